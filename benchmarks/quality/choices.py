"""Quality per second of other models and verifiers, on the development sources alone.

python -m benchmarks.quality.choices DATA CACHE
"""

import sys
import time
from pathlib import Path

from clintrace_batch.calibration.unlabelled import calibrate_on_corpus, corpus, trace_in_memory
from clintrace_batch.pipeline.worker import Worker
from clintrace_batch.settings import Settings

from .data import is_development
from .study import figures_of, sentences, show
from .tracing import CachedWorker, rows_of, trace_set

CHOICES = {}, {"verifier": "cross-encoder/nli-deberta-v3-small"}, {"model": "HuggingFaceTB/SmolLM2-360M-Instruct"}

if __name__ == "__main__":
    data, cache = map(Path, sys.argv[1:])
    for choice in CHOICES:
        worker = CachedWorker(Settings(dtype="float32", **choice), cache)
        profile = calibrate_on_corpus(worker)
        for name, verify in (("ragtruth_summary", True), ("sourcesum_cnn_reference", False)):
            worker.verifier = worker.verifier if verify else None
            rows = [row for row in rows_of(data, name) if is_development(row["group"])]
            traced = trace_set(worker, name, rows, profile.cite_heads)
            print(choice, name, show(figures_of(traced, sentences(traced, profile, verify), development=True)))
        plain = Worker(worker.spec)
        plain.load()
        started = time.perf_counter()
        trace_in_memory(plain, corpus(), profile.channels)
        print(choice, f"{time.perf_counter() - started:.1f} s for the packaged corpus", flush=True)

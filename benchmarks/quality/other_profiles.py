"""Rebuilds the shipped profiles of the models other than the default, from the packaged corpus and prior.

python -m benchmarks.quality.other_profiles CACHE [MODEL...]
"""

import sys
from pathlib import Path

from clintrace_batch.calibration.automatic import SHIPPED

from clintrace_batch.calibration.unlabelled import calibrate_on_corpus
from clintrace_batch.settings import Settings

from .tracing import CachedWorker

MODELS = [f"HuggingFaceTB/{name}-Instruct" for name in ("SmolVLM-256M", "SmolLM2-360M", "SmolLM2-1.7B")]

if __name__ == "__main__":
    cache, *models = sys.argv[1:]
    for model in models or MODELS:
        profile = calibrate_on_corpus(CachedWorker(Settings(model=model, dtype="float32"), Path(cache)))
        (SHIPPED / f"{Path(model).name}.json").write_text(profile.to_json())
        print(model, {name: figures for name, figures in profile.figures.items() if name != "head_scores"})

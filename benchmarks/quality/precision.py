"""What reduced precision costs on sets that the shipped weights never saw. It runs on any CPU with int8 products.

python -m benchmarks.quality.precision DATA CACHE [PRECISION ...]
"""

import sys
from pathlib import Path
from unittest import mock

from torch import Tensor

from clintrace_batch.calibration.packaged import SHIPPED
from clintrace_batch.models import deberta
from clintrace_batch.models.cpu import int8, int8_linear
from clintrace_batch.models.hub import find_model
from clintrace_batch.models.loading import load_verifier
from clintrace_batch.scoring.profile import load_profile
from clintrace_batch.settings import Settings
from clintrace_batch.verification.stage import judge_statements

from .study import NEVER_FITTED, figures_of, sentences, show
from .tracing import CachedTracer, rows_of, trace_set

PRECISIONS = {"float32": ("float32", None), "avx2": ("int8", 7), "avx512": ("bfloat16", 8)}
"""The reading model's dtype, and the bits of int8 weights."""


def in_two_halves(weight: Tensor) -> int8.Sums:
    """The sums of 8-bit weights, on a CPU that can multiply only 7 bits."""
    low, high = int8.SUMS[7](weight // 2), int8.SUMS[7](weight - weight // 2)
    return lambda rows: low(rows).add_(high(rows))


def measure(data: Path, cache: Path, precision: str) -> None:
    files, profile = find_model(Settings().verifier), load_profile(SHIPPED / f"{Path(Settings().model).name}.json")
    dtype, bits = PRECISIONS[precision]
    with (
        mock.patch.object(deberta, "has_int8", lambda: bool(bits)),
        mock.patch.object(int8_linear, "weight_bits", lambda: bits),
        mock.patch.dict(int8.SUMS, {8: in_two_halves} if int8.weight_bits() == 7 else {}),
    ):
        tracer, verifier = CachedTracer(cache / precision, dtype), load_verifier(files)
        for name in NEVER_FITTED:
            traced = trace_set(tracer, name, rows_of(data, name), profile.cite_heads)
            judge_statements([one for claim in traced.sampled() for one in claim.to_verify], verifier.judge)
            traced.claims()  # puts the verdicts into the signals
            for mode, revision in (("--no-verify", None), ("default", files.revision)):
                figures = figures_of(name, traced, sentences(traced, profile, revision))
                print(f"{name}, {precision}, {mode}: {show(figures)}", flush=True)


if __name__ == "__main__":
    for precision in sys.argv[3:] or PRECISIONS:
        measure(Path(sys.argv[1]), Path(sys.argv[2]), precision)

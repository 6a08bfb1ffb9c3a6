"""What this CPU's default precision costs against float32 in both models, on sets that the shipped weights never saw.

python -m benchmarks.quality.precision DATA CACHE
"""

import sys
from pathlib import Path
from unittest import mock

from clintrace_batch.calibration.packaged import SHIPPED
from clintrace_batch.models import deberta
from clintrace_batch.models.hardware import local_hardware
from clintrace_batch.models.hub import find_model
from clintrace_batch.models.loading import load_verifier
from clintrace_batch.scoring.profile import load_profile
from clintrace_batch.settings import Settings
from clintrace_batch.verification.stage import judge_statements

from .study import figures_of, sentences, show
from .tracing import CachedTracer, rows_of, trace_set

SETS = ("primock_notes", "written_unseen", "planted_aci_test")


def main(data: Path, cache: Path) -> None:
    files, profile = find_model(Settings().verifier), load_profile(SHIPPED / f"{Path(Settings().model).name}.json")
    with mock.patch.object(deberta, "has_int8", lambda: False):
        exact = CachedTracer(cache), load_verifier(files)
    fast = local_hardware().fast_dtype
    reduced = CachedTracer(cache / fast, fast) if fast else exact[0], load_verifier(files)
    for name in SETS:
        flags = []
        for precision, (tracer, verifier) in {"float32": exact, "reduced": reduced}.items():
            traced = trace_set(tracer, name, rows_of(data, name), profile.cite_heads)
            judge_statements([one for claim in traced.sampled() for one in claim.to_verify], verifier.judge)
            sampled = traced.claims().filter("is_sampled").select("doc_id", "sentence")
            for mode, revision in (("--no-verify", None), ("default", files.revision)):
                scored = sentences(traced, profile, revision)
                print(f"{name}, {precision}, {mode}: {show(figures_of(name, traced, scored))}")
            flags.append(sampled.join(scored.collect(), on=sampled.columns, maintain_order="left")["abstain"])
        print(f"  {(flags[0] != flags[1]).sum()} of {len(flags[0])} default verdicts differ")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

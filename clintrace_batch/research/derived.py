"""A run that shares another's trace and holds a baseline's sentences."""

import os
import shutil
from functools import partial

import polars as pl

from ..errors import UsageError
from ..paths import exists
from ..scoring import verdicts
from ..scoring.stage import DEFAULT_COVERAGE, write_scores
from ..settings import ChatSettings
from ..store.manifest import Scoring
from ..store.run import Run, Tables
from ..store.schemas import TRACED
from ..store.writer import RunWriter, writing
from .asking.cases import Cases
from .baselines import Baseline, load_baseline

_KEY = {"doc_id": pl.String, "sentence": pl.Int32}


def write_baseline(name: str, source: Run, target: Run, settings: ChatSettings) -> None:
    manifest = source.finished_manifest()
    derived_id = f"{manifest.run_id}-baseline"
    if exists(target.manifest_path) and target.manifest.run_id != derived_id:
        raise UsageError(f"{target.path} is another run. Give -o a new folder.")
    with writing(target, create=True) as writer:
        writer.save(manifest.model_copy(update={"run_id": derived_id, "score": None, "invocations": []}))
        baseline = load_baseline(name, manifest, settings, target.path / "replies")
        _share_trace(source, writer)
        writer.save(manifest.model_copy(update={"run_id": derived_id, "score": None}))
        is_prompted = name.startswith(("prompt", "captions"))
        scoring = (
            Scoring(method=name, threshold=0.5) if is_prompted else Scoring(method=name, coverage=DEFAULT_COVERAGE)
        )
        write_scores(writer, scoring, partial(_sentences, baseline, Cases(source), name not in ("random", "minilm")))


def _share_trace(source: Run, writer: RunWriter) -> None:
    """Parts are never changed in place, so a hard link is as safe as a copy."""
    for table in (*TRACED, "rejected"):
        staged = writer.staging / table
        try:
            shutil.copytree(source.path / table, staged, copy_function=os.link)
        except shutil.Error:  # another file system
            shutil.copytree(source.path / table, staged, dirs_exist_ok=True)
        writer.replace_table(table, staged)


def _sentences(baseline: Baseline, cases: Cases, needs_images: bool, table: Tables) -> pl.LazyFrame:
    own = list(cases.of(table, needs_images))
    keys = [(case.document["doc_id"], sentence) for case in own for sentence in case.claims]
    answers = list(zip(keys, baseline(own), strict=True))
    scores = pl.LazyFrame(
        [(*key, score) for key, (score, _) in answers], _KEY | {"groundedness": pl.Float64}, orient="row"
    )
    rows = [(*key, *citation) for key, (_, cited) in answers for citation in cited.items()]
    cited = pl.LazyFrame(rows, _KEY | {"unit": pl.Int32, "score": pl.Float64}, orient="row")
    return verdicts.sentence_rows(table("signals"), scores, cited, table("units"))

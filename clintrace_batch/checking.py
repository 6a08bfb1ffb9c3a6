"""`check`: one response against its source, in memory, with the models kept loaded."""

import os
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import polars as pl

from .api import console_for
from .documents.inputs.documents import documents_of
from .documents.inputs.records import Document, Rejection
from .errors import UsageError, command, showing_cause
from .paths import exists
from .pipeline.identity import Setup, begin
from .pipeline.in_process import InProcess
from .scoring import verdicts
from .scoring.methods import Scorer
from .scoring.stage import scoring_for
from .settings import ScoreSettings, Settings, load_settings
from .store.schemas import SENTENCES
from .tracing.contract import Recording, Tally

_NEEDS_NO_LOAD = ScoreSettings.model_fields.keys() - {"method", "profile"}
_lock = threading.Lock()
_loaded: dict[tuple[Settings, float | None], tuple[InProcess, Setup]] = {}


def check(
    source: str | Sequence[str | Mapping[str, Any]],
    response: str | None,
    question: str | None = None,
    *,
    config: str | os.PathLike[str] | None = None,
    **options: Any,
) -> pl.DataFrame:
    """The `sentences` rows of one document. Nothing is written. The options are those of `run`."""
    return _check({"source": source, "response": response, "question": question}, config=config, **options)


@command
def _check(row: dict[str, Any], config: str | os.PathLike[str] | None, **options: Any) -> pl.DataFrame:
    settings = load_settings(Settings, options, config)
    named = {getattr(settings, f"{role}_column"): value for role, value in row.items()}
    [document] = documents_of([named], settings)
    tally = Tally(rejections=[document] if isinstance(document, Rejection) else [])
    if isinstance(document, Document):
        with _lock:
            executor, setup = _models(settings)
            recording = Recording.of(setup.manifest.trace)
            tables = executor.call(lambda worker: worker.audit([document], recording, tally))
    if tally.rejections:
        raise UsageError(f"This pair cannot be checked: {tally.rejections[0].reason}.")
    scoring = scoring_for(setup.manifest, settings, setup.profile)
    table = lru_cache(None)(lambda name: pl.DataFrame(tables[name]).lazy())
    sentences = Scorer(table, setup.profile, setup.manifest.verify.verifier_revision).sentences(scoring)
    if scoring.coverage is not None:
        scoring.threshold = verdicts.cut_for_coverage(sentences, scoring.coverage)
    rows = verdicts.abstain(sentences, scoring.threshold).select(SENTENCES.names).collect()
    return pl.DataFrame(rows.to_arrow().cast(SENTENCES))


def _models(settings: Settings) -> tuple[InProcess, Setup]:
    """Only the last set is kept, and it is freed before another is loaded."""
    defaults = {name: Settings.model_fields[name].default for name in _NEEDS_NO_LOAD}
    changed = settings.profile.stat().st_mtime if settings.profile and exists(settings.profile) else None
    key = settings.model_copy(update=defaults), changed
    if key not in _loaded:
        _loaded.clear()
        executor = InProcess()
        with showing_cause("start the models"):
            _loaded[key] = executor, begin(settings, executor, console_for(False))
    return _loaded[key]

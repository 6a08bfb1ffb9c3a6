"""`clintrace calibrate`: from documents, through a worker; or from a run, with none."""

import heapq
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console

from ..calibration.evaluation.labels import LabelledDocument, read_labels
from ..calibration.site import adapt
from ..calibration.unlabelled import calibrate_on_documents, trace_in_memory
from ..documents.inputs.records import Document, Rejection
from ..errors import UsageError, showing_cause
from ..paths import exists
from ..scoring.profile import Profile, load_profile
from ..settings import Settings
from ..store.run import Run
from .executor import Executor
from .identity import chosen_verifier, with_dtype, worker_spec
from .profiles import completed

if TYPE_CHECKING:
    from .worker import Worker

HEAD_METHODS = ("mean-attention", "mediation", "both")


def calibrate_from_run(run: Run, labels: Path | None) -> Profile:
    verifier = run.finished_manifest().verify.verifier_revision
    return adapt(load_profile(run.traced_profile_path), run.table, read_labels(labels_of(run, labels)), verifier)


def labels_of(run: Run, labels: Path | None) -> Path:
    if not run.finished_manifest().trace.is_calibrated:
        raise UsageError("This run was traced for --method clintrace, so it holds no signals to calibrate on.")
    labels = labels or run.path / "review" / "labels.jsonl"
    if not exists(labels):
        raise UsageError(f"Calibrating from a run needs --labels, or a review's labels; {labels} does not exist.")
    return labels


def calibrate_from_documents(
    records: Iterable[Document | Rejection],
    settings: Settings,
    labels: Path | None,
    heads: str,
    count: int,
    executor: Executor,
    console: Console,
) -> Profile:
    if heads not in HEAD_METHODS:
        raise UsageError(f"--heads must be one of {', '.join(HEAD_METHODS)}.")
    labelled = read_labels(labels) if labels else []
    ids = {one.id for one in labelled}
    documents = (one for one in records if isinstance(one, Document) and (not ids or one.doc_id in ids))
    # Ordering by hash is a random sample that does not depend on the order of the input.
    chosen = heapq.nsmallest(max(count, len(ids)), documents, key=lambda one: one.content_hash)
    settings = with_dtype(settings, executor, console)
    console.print(f"Calibrating {settings.model} on {len(chosen):,} documents.")
    with showing_cause("start the models"):
        executor.start(spec := worker_spec(settings, chosen_verifier(settings), {}))
    profile = executor.call(partial(_calibrate, chosen[:count], heads, labelled))
    profile = completed(profile, spec.verifier, executor.call, console)
    return executor.call(partial(_adapt, profile, chosen, labelled)) if labelled else profile


def _calibrate(documents: list[Document], heads: str, labelled: list[LabelledDocument], worker: Worker) -> Profile:
    return calibrate_on_documents(worker.tracer, documents, "the given documents", heads, labelled)


def _adapt(profile: Profile, documents: list[Document], labelled: list[LabelledDocument], worker: Worker) -> Profile:
    table = trace_in_memory(worker.tracer, documents, profile.channels, worker.judge)
    adapted = adapt(profile, table, labelled, worker.spec.verifier.revision if worker.spec.verifier else None)
    seen = table("documents").select("source_hash").unique().collect().to_series()
    return adapted.model_copy(update={"fitted_sources": sorted(seen)})

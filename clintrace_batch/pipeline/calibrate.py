"""The two roads of `clintrace calibrate`: from documents, through a worker; and from a run, with none."""

import heapq
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console

from ..calibration.site import adapt
from ..channels import CITE
from ..errors import UsageError, showing_cause
from ..evaluation.labels import LabelledDocument, read_labels
from ..inputs.documents import read_documents
from ..inputs.files import InputFile
from ..inputs.records import Document
from ..profiles.profile import Profile, load_profile
from ..settings import Settings
from ..store.run import Run
from .executor import Executor
from .identity import worker_spec

if TYPE_CHECKING:
    from ..worker.worker import Worker

HEAD_METHODS = ("mean-attention", "mediation", "both")


def calibrate_from_run(run: Run, labels: Path | None) -> Profile:
    trace = run.finished_manifest().trace
    if CITE not in trace.head_channels:
        raise UsageError("This run was traced for --method clintrace, so it holds no signals to calibrate on.")
    labels = labels or run.path / "review" / "labels.jsonl"
    if not labels.exists():
        raise UsageError(f"Calibrating from a run needs --labels, or a review's labels; {labels} does not exist.")
    return adapt(load_profile(run.traced_profile_path), run.table, read_labels(labels), trace.verify)


def calibrate_from_files(
    files: Sequence[InputFile],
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
    documents = (
        one for one in read_documents(files, settings) if isinstance(one, Document) and (not ids or one.doc_id in ids)
    )
    # Ordering by hash is a random sample that does not depend on the order of the input.
    chosen = heapq.nsmallest(max(count, len(ids)), documents, key=lambda one: one.content_hash)
    if settings.dtype == "auto":
        settings = settings.model_copy(update={"dtype": executor.hardware().dtype})
    console.print(f"Calibrating {settings.model} on {len(chosen):,} documents.")
    with showing_cause("start the models"):
        executor.start(worker_spec(settings, settings.verifier if settings.verify else None, {}))
    return executor.call(partial(_on_worker, chosen, count, heads, labelled))


def _on_worker(
    documents: list[Document], count: int, heads: str, labelled: list[LabelledDocument], worker: "Worker"
) -> Profile:
    from ..calibration.unlabelled import calibrate_on_documents, trace_in_memory

    profile = calibrate_on_documents(worker, documents[:count], "the given documents", heads, labelled)
    if not labelled:
        return profile
    table = trace_in_memory(worker, documents, profile.channels)
    adapted = adapt(profile, table, labelled, worker.spec.settings.verify)
    seen = table("documents").select("source_hash").unique().collect().to_series()
    return adapted.model_copy(update={"fitted_sources": sorted(seen)})

"""The long-lived process around one worker."""

import os
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ...errors import ClinTraceError, UsageError, showing_cause
from ...models.contract import Hardware
from ...models.hub import ModelFiles, find_model
from ...paths import exists, is_dir
from ..job import Job, ShardResult, WorkerSpec
from ..model_thread import ModelThread


class WorkerFault(ClinTraceError):
    """An unexpected exception in a worker, less its message, which may quote a document."""


class Actor:
    def __init__(self, environment: Mapping[str, str], workers_per_gpu: int = 1) -> None:
        os.environ.update(environment)  # before torch and the tokenizers start their threads
        self._on_models, self._workers_per_gpu = ModelThread(), workers_per_gpu

    def hardware(self) -> Hardware:
        from ...models.hardware import local_hardware

        return local_hardware()

    def load(self, spec: WorkerSpec, marker: Path | None, worker_class: Callable[..., Any] | None) -> None:
        """`marker` is a file that the driver has just made in the run."""
        from ..worker import Worker

        if marker and not (exists(marker) and os.access(marker.parent, os.W_OK)):
            raise UsageError(
                f"The node {os.uname().nodename} cannot write to {marker.parent.parent}. "
                "RUN must be on a file system that every node mounts at the same path, as the same user."
            )
        if trace := spec.trace:
            trace = replace(trace, engine=replace(trace.engine, model=_found_here(trace.engine.model)))
        spec = WorkerSpec(trace, spec.verifier and _found_here(spec.verifier))
        self._worker = (worker_class or Worker)(spec, self._on_models)
        with showing_cause("load the models"):
            if self._workers_per_gpu > 1:
                from ...models.hardware import share_gpu

                share_gpu(self._workers_per_gpu)
            self._on_models(self._worker.load)

    def call(self, function: Callable[[Any], Any]) -> Any:
        return _without_text(partial(self._on_models, partial(function, self._worker)))

    def run(self, job: Job, shard: list[Any], folder: Path) -> ShardResult:
        """On one of Ray's threads, so that it is prepared and written while another shard has the models."""
        return _without_text(partial(job, self._worker, shard, folder))


def _without_text(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except ClinTraceError, OSError:
        raise
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        fault = WorkerFault(f"A worker met an unexpected {type(error).__name__} at {place.filename}:{place.lineno}.")
    raise fault  # outside the handler, so that Ray does not ship the original as its context


def _found_here(files: ModelFiles) -> ModelFiles:
    """Another node has its own model cache. It must hold the very same files."""
    found = find_model(str(files.folder) if is_dir(files.folder) else files.name, files.commit)
    if found.revision != files.revision:
        raise UsageError(f"The node {os.uname().nodename} holds another revision of {files.name} than the driver.")
    return replace(files, folder=found.folder)

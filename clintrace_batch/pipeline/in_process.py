"""The executor for one device: the worker lives in the driver's process."""

import operator
import threading
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..models.contract import Hardware
from .job import Job, ShardResult, WorkerSpec
from .model_thread import SHARDS_AT_ONCE, ModelThread
from .progress import Meter

if TYPE_CHECKING:
    from .worker import Worker


class InProcess:
    workers = 1

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._on_models: Callable = operator.call

    def hardware(self) -> Hardware:
        from ..models.hardware import local_hardware

        return local_hardware()

    def start(self, spec: WorkerSpec) -> None:
        from .worker import Worker

        if self._worker is None:
            if (
                spec.trace or spec.verifier
            ) and self.hardware().gpus:  # on a CPU, the model leaves no core for other work
                self._on_models = ModelThread()
            self._worker = Worker(spec, self._on_models)
            self.call(Worker.load)

    def call[T](self, function: Callable[..., T]) -> T:
        return self._on_models(partial(function, self._worker))

    def run(self, shards: Iterable[list[Any]], job: Job, staging: Path, meter: Meter) -> Iterator[ShardResult]:
        assert self._worker
        work = (partial(job, self._worker, shard, staging / uuid.uuid4().hex) for shard in shards)
        if isinstance(self._on_models, ModelThread):
            return _overlapped(work, meter)
        return (one(meter.advance) for one in work)

    def close(self) -> None:
        self._worker = None


def _overlapped(work: Iterable[Callable[..., ShardResult]], meter: Meter) -> Iterator[ShardResult]:
    """Shards in order, several under way at once. Once the caller stops, each ends at its next document."""
    stopped = threading.Event()

    def advance(documents: int, characters: int) -> None:
        if stopped.is_set():
            raise CancelledError
        meter.advance(documents, characters)

    running: deque[Future[ShardResult]] = deque()
    with ThreadPoolExecutor(SHARDS_AT_ONCE) as pool:
        try:
            for one in work:
                running.append(pool.submit(one, advance))
                if len(running) > SHARDS_AT_ONCE:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            stopped.set()
            pool.shutdown(cancel_futures=True)

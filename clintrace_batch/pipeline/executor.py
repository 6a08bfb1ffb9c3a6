"""Where shards run. Executors only schedule: the work is a `Job`."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol

from ..models.contract import Hardware
from .job import Job, ShardResult, WorkerSpec
from .progress import Meter


class Executor(Protocol):
    @property
    def workers(self) -> int: ...

    def hardware(self) -> Hardware:
        """What the workers run on."""
        ...

    def start(self, spec: WorkerSpec) -> None:
        """Load the models, or raise the reason why they cannot be used. Later calls do nothing."""
        ...

    def call[T](self, function: Callable[..., T]) -> T:
        """`function(worker)` on one worker."""
        ...

    def run(self, shards: Iterable[list[Any]], job: Job, staging: Path, meter: Meter) -> Iterator[ShardResult]:
        """Every item of a shard ends in exactly one result, as done or as rejected."""
        ...

    def close(self) -> None: ...

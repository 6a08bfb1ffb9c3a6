"""What passes between the driver and a worker. Importing this needs no torch."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from ..documents.inputs.records import Document
from ..models.hub import ModelFiles
from ..tracing.contract import Advance, Recording, Tally, TracePlan


@dataclass(frozen=True)
class WorkerSpec:
    """The models that a worker holds."""

    trace: TracePlan | None
    """None if it only verifies."""
    verifier: ModelFiles | None


@dataclass
class ShardResult(Tally):
    folder: Path = field(default_factory=Path)
    """What the worker wrote: one Parquet file per table."""
    part: str | None = None
    """The stored part that it is for, if it is not a new one."""


@dataclass(frozen=True)
class StoredPart:
    """A part to verify again. It is scheduled as a shard of one item."""

    run: Path
    location: str
    """Its name."""
    characters: int
    doc_id: None = None


class Job(Protocol):
    def __call__(
        self, worker: Any, shard: Sequence[Any], folder: Path, advance: Advance | None = None
    ) -> ShardResult: ...


@dataclass(frozen=True)
class TraceJob:
    recording: Recording

    def __call__(
        self, worker: Any, shard: Sequence[Document], folder: Path, advance: Advance | None = None
    ) -> ShardResult:
        return worker.run_shard(shard, self.recording, folder, advance)


def verify_job(worker: Any, shard: Sequence[StoredPart], folder: Path, advance: Advance | None = None) -> ShardResult:
    return worker.verify_part(*shard, folder, advance)

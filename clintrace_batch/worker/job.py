"""What passes between the driver and a worker. Importing this needs no torch."""

from dataclasses import dataclass, field
from pathlib import Path

from ..engine.hub import ModelFiles
from ..inputs.records import Rejection
from ..settings import Settings


@dataclass(frozen=True)
class Hardware:
    gpus: int
    dtype: str
    """What `--dtype auto` means there."""
    notice: str | None = None
    """Why a GPU that seems to be there is not used."""


@dataclass(frozen=True)
class WorkerSpec:
    settings: Settings
    """With `dtype` resolved."""
    model: ModelFiles
    verifier: ModelFiles | None

    @property
    def verifier_revision(self) -> str | None:
        return self.verifier.revision if self.verifier else None


@dataclass
class ShardResult:
    folder: Path
    """The staged part: one Parquet file per traced table."""
    documents: int = 0
    rejections: list[Rejection] = field(default_factory=list)
    prompt_tokens: int = 0
    response_tokens: int = 0
    seconds: dict[str, float] = field(default_factory=dict)

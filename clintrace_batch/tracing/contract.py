"""What the trace stage is told, and what it reports. Importing this needs no torch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..channels import Heads
from ..documents.inputs.records import Rejection
from ..models.contract import EnginePlan
from ..settings import TraceSettings
from ..store.manifest import TraceIdentity

Advance = Callable[[int, int], None]
"""Takes the documents and characters just finished."""


@dataclass(frozen=True)
class TracePlan:
    """Fixed before the model is loaded."""

    engine: EnginePlan
    reading: TraceSettings


@dataclass(frozen=True)
class Recording:
    """What to record of each document. It is known only once the model has a profile."""

    channels: Mapping[str, Heads]
    """Beside `mass`."""
    with_signals: bool = False
    """Whether to keep the log-probabilities and head statistics that a profile weighs."""
    may_retrieve: bool = False
    """Whether a source that does not fit is read in part, rather than rejected."""

    @classmethod
    def of(cls, trace: TraceIdentity) -> Recording:
        return cls(trace.head_channels, with_signals=trace.is_calibrated, may_retrieve=trace.is_calibrated)


@dataclass
class Tally:
    documents: int = 0
    rejections: list[Rejection] = field(default_factory=list)
    prompt_tokens: int = 0
    response_tokens: int = 0
    seconds: dict[str, float] = field(default_factory=dict)

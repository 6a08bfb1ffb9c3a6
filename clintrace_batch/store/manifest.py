"""RUN/manifest.json: what made a run, and how far it has come."""

import uuid
from importlib import metadata
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from ..channels import CITE
from ..documents.inputs.storage import is_remote
from ..errors import UsageError
from ..settings import Aggregate, TraceSettings, flag
from .parts import Sizes

FORMAT_VERSION = 2
LIBRARIES = (
    "clintrace-batch",
    "torch",
    "transformers",
    "tokenizers",
    "pystemmer",
    "polars",
    "pyarrow",
    "triton",
    "vllm",
    "ray",
)


class TraceIdentity(BaseModel):
    """Everything that a trace's numbers depend on. A run refuses a change to any of it but the segmenter."""

    model: str
    dtype: str
    generate: bool
    max_new_tokens: int | None
    task: str | None
    prompt: str | None
    head_sets: str | None
    retrieve: bool
    embedder: str
    pdf_as_text: bool
    model_revision: str
    segmenter_version: int
    head_channels: dict[str, list[tuple[int, int]]]

    @property
    def is_calibrated(self) -> bool:
        """Whether it was traced with a profile, as every method but the paper's needs."""
        return CITE in self.head_channels

    def check_unchanged(self, wanted: dict[str, Any]) -> None:
        """`wanted` holds some or all of the fields."""
        names = {name: flag(name) for name in TraceSettings.model_fields}
        changes = [
            f"{names.get(name, name.replace('_', ' '))} ({_show(getattr(self, name))} in the run, {_show(value)} now)"
            for name, value in wanted.items()
            if getattr(self, name) != value
        ]
        if changes:
            raise UsageError(
                f"This run was traced with other settings: {'; '.join(changes)}. Repeat them, or use a new -o."
            )


class VerifyIdentity(BaseModel):
    """What made the claims, evidence and signals. A change to it costs a `verify`, and no new trace."""

    verifier: str | None
    verifier_revision: str | None
    evidence_rule: int


class Invocation(BaseModel):
    """One call of `run` or `trace`. Once it is finished, input_rows = traced + reused + rejected."""

    started: str
    status: Literal["running", "finished", "stopped"] = "running"
    inputs: list[str]
    folder: str = ""
    """The working folder, against which `inputs` were named."""
    skipped: list[str] = Field(default_factory=list)
    """The files among the inputs that were not read, each with the reason."""
    settings: dict[str, Any]
    versions: dict[str, str]
    input_rows: int = 0
    traced: int = 0
    reused: int = 0
    rejected: int = 0
    pruned: int = 0
    prompt_tokens: int = 0
    response_tokens: int = 0
    tokens_per_second: float = 0
    seconds: dict[str, float] = Field(default_factory=dict)
    """Time per stage. Worker stages are summed over workers."""

    @property
    def input_paths(self) -> list[str]:
        """`inputs`, as they can be found from any folder."""
        return list(map(self._located, self.inputs))

    @property
    def paths_read(self) -> list[str]:
        named = filter(None, map(self.settings.get, ("profile", "responses")))
        return self.input_paths + [self._located(name) for name in named]

    def _located(self, name: str) -> str:
        return name if is_remote(name) else str(Path(self.folder) / Path(name).expanduser())


class Scoring(BaseModel):
    """The resolved score settings behind the scored tables."""

    method: str
    tau: float | None = None
    tau_image: float | None = None
    aggregate: Aggregate | None = None
    channel: str | None = None
    coverage: float | None = None
    """Set where the threshold was derived from it, which fixes the flag rate by construction."""
    threshold: float | None = None
    profile_hash: str | None = None
    seconds: float = 0


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    run_id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    trace: TraceIdentity
    verify: VerifyIdentity
    commits: dict[str, str] = Field(default_factory=dict)
    """The hub commit of each model that came from the hub."""
    profile_hash: str | None = None
    """Of RUN/profile.json, the profile that the run was traced and verified with."""
    invocations: list[Invocation] = Field(default_factory=list)
    score: Scoring | None = None
    """None while the scored tables are missing or older than the trace."""
    parts: Sizes | None = None
    """The size of each table's files, as of the last finished invocation or scoring. Early runs have no record."""

    @property
    def is_finished(self) -> bool:
        return bool(self.invocations) and self.invocations[-1].status == "finished"


def library_versions() -> dict[str, str]:
    return {name: found.version for name in LIBRARIES for found in metadata.distributions(name=name)}


def _show(value: Any) -> str:
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else "unset" if value is None else repr(value)

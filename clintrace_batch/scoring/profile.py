"""A profile ties a model to its citing heads, and to weights and thresholds for each verifier."""

import hashlib
import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from ..channels import CITE, CROSS, IMAGE
from ..errors import UsageError
from ..store.features import CANDIDATE_FEATURES, EVIDENCE_RULE, IMAGE_FEATURES, ONE_PASS_FEATURES, VERIFIER_FEATURES
from ..store.migrations import current_profile

FORMAT_VERSION = 2
REFIT = "To fit them to your labels again: clintrace calibrate RUN -o PROFILE, on the run that holds the labels."


class Linear(BaseModel):
    """sigmoid(bias + weights . features + head_weights . head_stats), and the cut on that probability."""

    model_config = ConfigDict(allow_inf_nan=False)

    bias: float
    weights: dict[str, float]
    head_weights: list[float] = Field(default_factory=list)
    threshold: float
    veto: float | None = None
    """From this chance of contradiction on, the probability is at most 1 less that chance."""


class Thresholds(BaseModel):
    """MultAttnAttrib's: the text window in sentences, and the least normalised score of each kind of citation."""

    window: int = Field(ge=1)
    text: float
    image: float


class Profile(BaseModel):
    format_version: int = FORMAT_VERSION
    model: str
    model_revision: str
    evidence_rule: int
    cite_heads: list[tuple[int, int]] = Field(min_length=1)
    image_heads: list[tuple[int, int]] = Field(default_factory=list)
    cross_heads: list[tuple[int, int]] = Field(default_factory=list)
    citations: Linear
    image_citations: Linear | None = None
    image_support: float | None = None
    """The image check's odds from which a claim is supported. None where labels have not shown it to be reliable."""
    multattn: Thresholds
    one_pass: Linear
    """Groundedness under --no-verify."""
    verified: dict[str, Linear] = Field(default_factory=dict)
    """Groundedness with a verifier, by its revision."""
    keeps_unverified: bool = False
    """Whether a scored claim that nothing could verify is kept. It is in a profile of format 1."""
    fitted_on: list[str]
    """In words: each step that made this profile, and on what labels."""
    fitted_sources: list[str] = Field(default_factory=list)
    """`source_hash` of the site's sources whose labels were fitted. No figure may be reported on them."""
    figures: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _weighs_known_signals(self) -> Profile:
        known = [
            (self.citations, CANDIDATE_FEATURES),
            (self.image_citations, IMAGE_FEATURES),
            (self.one_pass, ONE_PASS_FEATURES),
            *((linear, ONE_PASS_FEATURES + VERIFIER_FEATURES) for linear in self.verified.values()),
        ]
        if self.evidence_rule == EVIDENCE_RULE and any(own and own.weights.keys() - names for own, names in known):
            raise ValueError("unknown signal")
        return self

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:16]

    @property
    def is_of_format_1(self) -> bool:
        """Such a profile scores as it did, without the later rules for images. No other keeps what is unverified."""
        return self.keeps_unverified

    @property
    def channels(self) -> dict[str, list[tuple[int, int]]]:
        named = {CITE: self.cite_heads, IMAGE: self.image_heads, CROSS: self.cross_heads}
        return {name: heads for name, heads in named.items() if heads}

    @property
    def cross_channel(self) -> str:
        """In a model that reads no images, the citing heads serve."""
        return CROSS if self.cross_heads else CITE

    def groundedness(self, verifier: str | None) -> Linear:
        """`verifier` is a revision, or None under --no-verify."""
        if verifier is None:
            return self.one_pass
        if verifier not in self.verified:
            raise UsageError("The profile has no weights for this run's verifier. Give it to `clintrace verify`.")
        return self.verified[verifier]

    def to_json(self) -> str:
        """One line per field, so that a thousand weights do not bury the rest."""
        lines = (f" {json.dumps(name)}: {json.dumps(value)}" for name, value in self.model_dump().items())
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def check_model(self, revision: str) -> None:
        if self.model_revision != revision:
            raise UsageError(f"The profile is for {self.model} at revision {self.model_revision}, not this --model.")


def fused(one_pass: Linear, share: float, verifier: Linear) -> Linear:
    """`share` of a one-pass logit, plus what a verifier adds."""
    names = dict.fromkeys([*one_pass.weights, *verifier.weights])
    return Linear(
        bias=share * one_pass.bias + verifier.bias,
        weights={name: share * one_pass.weights.get(name, 0) + verifier.weights.get(name, 0) for name in names},
        head_weights=[round(share * weight, 6) for weight in one_pass.head_weights],
        threshold=verifier.threshold,
        veto=verifier.veto,
    )


def load_profile(path: Path) -> Profile:
    try:
        content = json.loads(path.read_bytes())
        if content["format_version"] > FORMAT_VERSION:
            raise UsageError(f"The profile {path} was written by a newer ClinTrace Batch. Upgrade to open it.")
        return Profile.model_validate(current_profile(content))
    except OSError as error:
        raise UsageError(f"Cannot read the profile {path}: {error.strerror}.") from None
    except ValueError, KeyError, TypeError, ValidationError:
        raise UsageError(f"{path} is not a profile from `clintrace calibrate`.") from None

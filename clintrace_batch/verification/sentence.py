"""A sentence of a response, its statements, and how their signals roll up to its row of `signals`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..documents.media.layout import Span
from ..store.features import REFUTING

SILENT, NOT_SILENT = 0.95, 0.05
"""The groundedness of "the source does not say...", where nothing in it seems to, and where something does."""


@dataclass(eq=False)
class Statement:
    """One thing that a claim says, which the verifier checks by itself."""

    span: Span
    text: str
    """As the verifier reads it."""
    evidence: list[int]
    passage: str
    findings: dict[str, list[str]] = field(default_factory=dict)
    features: dict[str, float] = field(default_factory=dict)
    """The verifier's. Empty if it was not asked, or could not read the pair whole."""

    narrower: Callable[[int], tuple[list[int], str]] | None = None
    """Gives evidence and a passage within so many characters."""
    denial: Statement | None = None
    """If this one only asks whether a denied thing came up: the denial itself."""

    @property
    def strength(self) -> tuple[float, int]:
        """Without a verifier, the statement with most findings is the weakest."""
        odds = self.features.get("support_odds", self.features.get("entailment_odds", float("-inf")))
        return odds, -sum(map(len, self.findings.values()))

    def row(self) -> dict[str, Any]:
        start, end = self.span
        return {"start": start, "end": end, "text": self.text, "evidence": self.evidence} | self.features


@dataclass(eq=False)
class Sentence:
    text: str
    is_claim: bool
    statements: list[Statement] = field(default_factory=list)
    signals: dict[str, Any] = field(default_factory=dict)
    is_mentioned: bool | None = None
    """For a claim that the source is silent on something: whether one unit holds all that thing's words."""

    @property
    def to_verify(self) -> list[Statement]:
        return [] if self.signals.get("is_foreign") else self.statements

    def row(self) -> dict[str, Any]:
        """A sentence is as well supported as its weakest statement."""
        row: dict[str, Any] = {"text": self.text, "is_claim": self.is_claim} | self.signals
        if not self.statements:
            return row
        weakest = min(self.statements, key=lambda one: (not any(map(one.findings.get, REFUTING)), one.strength))
        row |= {"evidence": weakest.evidence, "findings": weakest.findings}
        row["statements"] = [one.row() for one in self.statements]
        if self.is_mentioned is not None:  # the verifier was asked the opposite: whether the source mentions it
            is_mentioned = self.is_mentioned or weakest.features.get("entailment", 0) > 0.9
            return row | {"silence": NOT_SILENT if is_mentioned else SILENT}
        denial = weakest.denial.features if weakest.denial else {}  # NLI takes a denied thing for an unmentioned one
        return row | weakest.features | {name: own for name, own in denial.items() if name.startswith("contradiction")}

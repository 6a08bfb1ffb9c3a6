"""What a check of facts finds in one statement."""

from dataclasses import dataclass, field


@dataclass
class Facts:
    derived: list[str] = field(default_factory=list)
    """Sentences that are added to the verifier's evidence."""
    terms: list[str] = field(default_factory=list)
    """The source's terms that the facts rest on, which find the evidence."""
    borne_out: set[str] = field(default_factory=set)
    """The statement's terms that the facts bear out, so that they are not new."""
    wrong: dict[str, list[str]] = field(default_factory=dict)
    """The statement's words that the facts refute, by kind of finding."""

    def __or__(self, other: Facts) -> Facts:
        return Facts(
            self.derived + other.derived,
            self.terms + other.terms,
            self.borne_out | other.borne_out,
            self.wrong | other.wrong,
        )

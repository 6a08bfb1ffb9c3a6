"""Reviewers' answers on one item, and what they settle."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from ...errors import UsageError

FINAL = "final"
"""The reviewer whose answer settles a disagreement."""
NAME_CHARACTERS = 60
VERDICTS = {"yes": True, "no": False, "unsure": None}


class Answer(BaseModel):
    model_config = ConfigDict(frozen=True)

    answer: Literal["yes", "no", "unsure"]
    error_type: str | None = None
    severity: str | None = None
    reviewer: str = ""
    """Empty if nobody was named."""
    sheet: str = ""
    """The name of the file that it was read from."""

    @classmethod
    def of(cls, verdict: bool | None, reviewer: str = "") -> Answer:
        return cls(answer="unsure" if verdict is None else "yes" if verdict else "no", reviewer=reviewer)

    @property
    def who(self) -> str:
        return reviewer_key(self.reviewer)

    @property
    def content(self) -> tuple[str, str | None, str | None]:
        return self.answer, self.error_type, self.severity

    def after(self, earlier: Answer) -> Answer:
        """A blank type or severity keeps the earlier one, if the answer stands."""
        kept = {name: getattr(self, name) or getattr(earlier, name) for name in ("error_type", "severity")}
        return self.model_copy(update=kept) if self.answer == earlier.answer else self

    def __str__(self) -> str:
        return f"{self.reviewer or 'unnamed'}: {', '.join(filter(None, self.content))}"


def reviewer_name(text: str, place: str) -> str:
    name = " ".join(text.split())
    if not (name.isprintable() and reviewer_key(name) and len(name) <= NAME_CHARACTERS):
        raise UsageError(
            f"{place}: a reviewer's name has from 1 to {NAME_CHARACTERS} readable characters. "
            "A text sheet that is not UTF-8 needs --encoding."
        )
    return name


def reviewer_key(name: str) -> str:
    """Names match whatever their case and punctuation. The key is also a part of a file's name."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "-".join("".join(one if unicodedata.category(one)[0] in "LMN" else " " for one in letters).split())


def standing(answers: Sequence[Answer]) -> list[Answer]:
    """The answers that count: the final one, or else every yes and no. A majority settles nothing."""
    decided = [one for one in answers if one.answer != "unsure"]
    if final := next((one for one in answers if one.who == FINAL), None):
        alike = [one for one in decided if one.answer == final.answer and one is not final]
        return [final.after(settled(alike))] if final.answer != "unsure" else []
    return decided


def settled(answers: Sequence[Answer]) -> Answer:
    """What the standing answers agree on. It is unsure while they disagree."""
    own = standing(answers)
    word = _agreed(one.answer for one in own)
    details = {name: _agreed(getattr(one, name) for one in own) for name in ("error_type", "severity")}
    return Answer.model_validate({"answer": word, **details} if word else {"answer": "unsure"})


def is_disputed(answers: Sequence[Answer]) -> bool:
    """Whether the standing answers differ in their answer, type or severity."""
    return any(
        len(set(filter(None, given))) > 1 for given in zip(*(one.content for one in standing(answers)), strict=True)
    )


def _agreed[T](values: Iterable[T | None]) -> T | None:
    given = set(filter(None, values))
    return given.pop() if len(given) == 1 else None

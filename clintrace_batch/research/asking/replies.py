"""Reads a model's replies. What does not have the form that was asked for is None, and is never guessed."""

import json
import re
from collections.abc import Collection
from typing import Any

_THOUGHTS = re.compile(r"^.*</think>", re.DOTALL)
VERDICTS = "supported", "partial", "unsupported"


def json_object(reply: str | None) -> dict[str, Any]:
    """Models often wrap it in a code fence or a sentence. Empty if there is not exactly one."""
    text = _THOUGHTS.sub("", reply or "")
    try:
        return json.loads(text[text.index("{") : text.rindex("}") + 1])
    except ValueError, RecursionError:
        return {}


def unit_numbers(reply: str | None, shown: Collection[int]) -> list[int] | None:
    """From {"sources": [...]}, or from a reply that is nothing but numbers."""
    numbers = json_object(reply).get("sources")
    if numbers is None and re.fullmatch(r"[\d\s,.\[\]]{1,200}", reply or "") and re.search(r"\d|\[\]", reply or ""):
        numbers = [int(number) for number in re.findall(r"\d+", reply or "")]
    is_valid = isinstance(numbers, list) and all(type(number) is int and number in shown for number in numbers)
    return list(dict.fromkeys(numbers or ())) if is_valid else None


def verdict(reply: str | None) -> str | None:
    """From {"verdict": ...}, or from a reply of that word alone."""
    word = str(json_object(reply).get("verdict", _THOUGHTS.sub("", reply or ""))).strip(" \n.*\"'`").lower()
    word = "partial" if re.fullmatch(r"partial(ly)?[ _-]supported", word) else word
    return word if word in VERDICTS else None

"""Where the values of a JSON text lie, and under which keys."""

import json
import re
from dataclasses import dataclass

_FENCED = re.compile(r"\s*+(?:```\w*+\s*+)?+(?=[{\[])")
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"(\s*+:)?|[{}\[\]]|[^\s,{}\[\]"]++')
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_LITERALS = {"true": "yes", "false": "no", "null": "not stated"}
MOST_NAME_CHARACTERS = 40


@dataclass(frozen=True)
class Field:
    start: int
    end: int
    """Of the value, less a string's quotation marks."""
    keys: tuple[str, ...]
    """As words, from the outside in. An object in a list is also known by its first value, such as a drug's name."""


@dataclass
class _Container:
    is_list: bool
    keys: tuple[str, ...]
    is_item: bool
    key: str = ""


def json_fields(text: str) -> list[Field]:
    """Empty unless the whole text is one JSON object or list, perhaps in a code fence."""
    if not (opening := _FENCED.match(text)):
        return []
    end = len(text.rstrip().removesuffix("```"))
    try:
        json.loads(text[opening.end() : end], strict=False)
    except ValueError, RecursionError:
        return []
    fields, stack = [], [_Container(False, (), False)]
    for token in _TOKEN.finditer(text, opening.end(), end):
        inside = stack[-1]
        keys = (*inside.keys, inside.key) if inside.key else inside.keys
        if token[0] in "{[":
            stack.append(_Container(token[0] == "[", keys[-2:], inside.is_list))
        elif token[0] in "}]":
            stack.pop()
        elif token[1]:
            inside.key = _CAMEL.sub(" ", token[0].rpartition('"')[0][1:]).replace("_", " ")
        else:
            quoted = token[0].startswith('"')
            fields.append(Field(token.start() + quoted, token.end() - quoted, keys))
            if inside.is_item and not inside.is_list and quoted and len(token[0]) <= MOST_NAME_CHARACTERS:
                inside.keys = (*inside.keys, token[0][1:-1])
            inside.is_item = False
    return fields


def value_text(raw: str) -> str:
    """A value, or a part of a string, as a person would say it."""
    try:
        return _LITERALS.get(raw) or json.loads(f'"{raw}"', strict=False).encode(errors="replace").decode()
    except ValueError:  # cut inside an escape
        return raw

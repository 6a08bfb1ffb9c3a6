"""Lists and objects that a CSV file or a worksheet holds as text, in JSON's or Python's spelling."""

import ast
import re
import warnings
from datetime import datetime
from typing import Any

from .formats.json_lines import DECODER

_ANY_STRING = re.compile(r"""\s*+('[^'\\]*+(?:\\.[^'\\]*+)*+'|"[^"\\]*+(?:\\.[^"\\]*+)*+")\s*+,?""")
_SIMPLE_STRING = re.compile(r"""\s*+('[^']*+'|"[^"]*+")\s*+,?""")  # much faster, where no quotation mark is escaped
_DATE_OBJECT = re.compile(r"(?<='date': )(?:Timestamp\(('[^']*')[^)]*\)|datetime\.\w+\((\d+(?:, \d+){2,5})\)|NaT|nan)")


def spelled(cell: Any) -> Any:
    """The list or object that `cell` spells, or else `cell`."""
    if not isinstance(cell, str) or (text := cell.strip())[:1] + text[-1:] not in ("[]", "{}"):
        return cell
    if not text.startswith("['"):
        try:
            return DECODER.decode(text)
        except ValueError, RecursionError:
            pass
    try:
        return _strings(text) or _literal(_DATE_OBJECT.sub(_date_string, text))
    except ValueError, OverflowError, SyntaxError, TypeError, RecursionError, MemoryError:
        return cell


def split_at_bars(cell: str) -> list[str]:
    """DeepEval joins texts with a bare bar. A text with a table in it is left whole."""
    texts = cell.split("|")
    has_table = not texts[0] or any(text.endswith((" ", "\n", "\t")) for text in texts[:-1])
    return [cell] if has_table else texts


def _strings(text: str) -> list[str]:
    """NumPy leaves out the commas, so that Python would read its strings as one."""
    pattern = _ANY_STRING if "\\'" in text or '\\"' in text else _SIMPLE_STRING
    strings, at = [], 1
    while found := pattern.match(text, at):
        strings.append(found[1])
        at = found.end()
    if text[at:] != "]":
        return []
    return [_unescaped(one) for one in strings]


def _unescaped(string: str) -> str:
    plain = string[1:-1].replace("\\n", "\n")
    return _literal(string) if "\\" in plain else plain


def _date_string(found: re.Match[str]) -> str:
    """pandas writes a source's date as the object that it was."""
    if not found[2]:
        return found[1] or "None"
    numbers: list[Any] = [int(one) for one in found[2].split(",")]
    return repr(datetime(*numbers).isoformat())


def _literal(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"):  # a warning about an escape would quote the text
        return ast.literal_eval(text)

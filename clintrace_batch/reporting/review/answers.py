"""Reads reviewers' answers from the sheets that they saved."""

import warnings
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from zipfile import BadZipFile

from ...documents.inputs.columns import column_key
from ...documents.inputs.files import InputFile
from ...documents.inputs.formats import Row, read_rows
from ...errors import UsageError
from .labels import Answer
from .sheets import ANSWER, KEY

_SPELLINGS: dict[Answer, str] = {  # Excel saves TRUE and FALSE in the language of its menus
    True: "yes y true 1 1.0 1,0 supported faithful wahr vrai verdadero vero waar ja oui sí si",
    False: "no n false 0 0.0 0,0 unsupported unfaithful falsch faux falso onwaar nein nee non",
    None: "unsure ?",
}
WORDS = {word: answer for answer, words in _SPELLINGS.items() for word in words.split()}


class DelimitedFile(InputFile):
    """Excel gives its tab-separated text the suffix .txt."""

    @property
    def format(self) -> str:
        return "csv"


def read_answers(paths: Sequence[Path], known: Collection[str], encoding: str) -> dict[str, Answer]:
    """By item key. Blank answers are left out. Anything doubtful is an error that names the row alone."""
    answers: dict[str, Answer] = {}
    places: dict[str, str] = {}
    for path in paths:
        for location, key, word in _cells(path, encoding):
            if not word or (key, word) == (KEY, ANSWER):
                continue
            if key not in known:
                raise UsageError(f"{location}: its `{KEY}` is in no sample of this run. Is the sheet another run's?")
            if word not in WORDS:
                raise UsageError(f"{location}: `{ANSWER}` must be yes, no, unsure or blank. Nothing was stored.")
            if answers.get(key) is None:
                answers[key], places[key] = WORDS[word], location
            elif WORDS[word] not in (None, answers[key]):
                raise UsageError(f"{places[key]} and {location} disagree on {key}. Settle it, and read them again.")
    return answers


def _cells(path: Path, encoding: str) -> Iterator[tuple[str, str, str]]:
    """Each row's location, item and answer."""
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", ".xlsm", ".csv", ".tsv", ".txt"):
        raise UsageError(f"{path} is not a sheet that can be read. Save it as .xlsx or .csv.")
    is_workbook = suffix.startswith(".xls")
    rows = (
        _workbook_rows(path) if is_workbook else read_rows(DelimitedFile(str(path), path.name), encoding, (KEY, ANSWER))
    )
    has_rows = False
    for row in rows:
        if row.problem:
            raise UsageError(f"{row.location}: {row.problem}.")
        values = {column_key(name): value for name, value in row.values.items()}
        if not (has_rows := KEY in values and ANSWER in values):
            break
        key, word = (str(values[name]).strip().strip("'.").casefold() for name in (KEY, ANSWER))
        yield row.location, key, word
    if not has_rows:
        raise UsageError(f"{path} has no rows under the columns `{KEY}` and `{ANSWER}`. Keep the sheet's header.")


def _workbook_rows(path: Path) -> Iterator[Row]:
    """The rows under the header, on every worksheet that has one."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which do not matter here
            book = openpyxl.load_workbook(path, data_only=True)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror or 'it is damaged'}.") from None
    except (BadZipFile, KeyError, ValueError, SyntaxError):
        raise UsageError(f"{path} is not a readable workbook. If it has a password, save it without one.") from None
    for page, sheet in enumerate(book.worksheets, 1):
        header: list[str] = []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            location = f"{path}, worksheet {page}, row {number}"
            cells = ["" if value is None else str(value) for value in values]
            if header:
                yield Row(location, dict(zip(header, cells, strict=True)))
            elif {KEY, ANSWER} <= set(names := list(map(column_key, cells))):
                if names.count(KEY) + names.count(ANSWER) > 2:
                    raise UsageError(f"{location}: more than one column is named `{KEY}` or `{ANSWER}`.")
                header = names

"""The command that prints documents: their sentences, citations, omissions and defects."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

import typer

import clintrace_batch as api

from .options import RunFolder
from .terminal import console, plain

if TYPE_CHECKING:
    from rich.text import Text

INDENT = 16
Row = dict[str, Any]


def show(
    run: RunFolder,
    ids: Annotated[list[str] | None, typer.Option("--id", help="A document to show; may be repeated.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="Without --id: how many documents, the worst first.")] = 10,
) -> None:
    """Print each sentence with its score and citations, and what the note left out. This prints patient text."""
    import polars as pl
    from rich.text import Text

    from ..reporting.review.samples import rows_of
    from ..reporting.worst import known_ids, worst_first

    source = api.Run(run)
    ids = known_ids(source, ids) if ids else worst_first(source, limit)
    texts = dict(rows_of(source, "documents", ids, "source").iter_rows())
    responses, sentences, omissions = (
        rows_of(source, table, ids, pl.exclude("doc_id")) for table in ("responses", "sentences", "omissions")
    )
    for doc_id in ids:
        console.rule(Text(plain(doc_id)), align="left")
        response = responses.filter(doc_id=doc_id).row(0, named=True)
        for defect in response["defects"] or ():
            _print(Text("DEFECT", "bold red"), None, defect, [])
        for claim in sentences.filter("is_claim", doc_id=doc_id).sort("sentence").iter_rows(named=True):
            verdict = Text("WITHHOLD", "bold red") if claim["abstain"] else Text("keep", "green")
            _print(verdict, claim["groundedness"], claim["text"], _claim_notes(claim, texts[doc_id]))
        for unit in omissions.filter("flagged", doc_id=doc_id).sort(-pl.col("score"), "unit").iter_rows(named=True):
            note = _joined(unit["category"], ", ".join(unit["missing_words"] or ()))
            _print(Text("OMITTED", "bold yellow"), unit["score"], f"{_place(unit)} {unit['text']}", [note])
        console.print(Text(_completeness(response), "dim"))


def _claim_notes(claim: Row, source: str) -> Iterable[str]:
    if claim["abstain"]:
        kind = f"{claim['verdict']}, {claim['severity']} severity" if claim["severity"] else claim["verdict"]
        yield _joined(kind, claim["reason"], ", ".join(claim["reason_words"]))
    for citation in claim["citations"]:
        yield f"{_place(citation)} {source[citation['start'] : citation['end']]}"


def _completeness(response: Row) -> str:
    if response["completeness"] is not None:
        return f"Completeness: {response['completeness']:.0%}. Flagged omissions: {response['omitted']}."
    unknown = "Completeness, omissions and defects" if response["defects"] is None else "Completeness and omissions"
    return f"{unknown}: not measured."


def _place(unit: Row) -> str:
    return f"[{unit['unit']}, {unit['document']}]" if unit["document"] else f"[{unit['unit']}]"


def _joined(*parts: str | None) -> str:
    return ": ".join(filter(None, parts))


def _print(verdict: Text, score: float | None, text: str, notes: Iterable[str]) -> None:
    from rich.padding import Padding
    from rich.text import Text

    verdict.pad_right(len("WITHHOLD") - len(verdict))
    console.print(Text.assemble(verdict, "   -    " if score is None else f" {score:.3f}  ", plain(text)))
    for note in notes:
        console.print(Padding(Text(plain(note), "dim"), (0, 0, 0, INDENT), expand=False))

"""What the four commands print, as lines and tables of plain strings. None holds a document's text."""

from collections.abc import Iterator
from typing import Any

from .formatting import FIXED, counted, percent, points, review_notes, with_interval
from .groups import NAME_CHARACTERS

Block = str | list[list[str]]
"""A line, or a table whose first row is its header."""
MOST_ROWS = 12


def describe_summary(summary: dict[str, Any]) -> Iterator[Block]:
    documents, rates = summary["documents"], summary["flag_rate"]
    yield f"{counted(documents['scored'], 'document')} scored, {documents['rejected']:,} rejected."
    for reason, count in documents["rejected_by_reason"].items():
        yield f"  {count:,} rejected: {reason}"
    if documents["truncated"]:
        yield f"Responses cut off by --max-new-tokens: {documents['truncated']:,}."
    if summary["claims"]["unscored"]:
        yield f"Claims that could not be scored, and are flagged: {summary['claims']['unscored']:,}."
    if summary["claims"]["unverified"]:
        yield f"Claims that nothing could verify: {summary['claims']['unverified']:,}."
    yield [
        ["", "Flagged", "Of", "Flag rate (95% interval)"],
        ["Claims", *_rate_cells(rates["sentence"])],
        ["Documents", *_rate_cells(rates["document"])],
    ]
    for column, groups in summary["by"].items():
        rows = [[_short(group["group"]), *_rate_cells(group["sentence"])] for group in groups]
        yield from _first_rows([f"Claims by {column}", "Flagged", "Of", "Flag rate (95% interval)"], rows)
    if rates["fixed_by_coverage"]:
        yield FIXED
    for review in filter(None, (summary["review"], summary["model_labelled_review"])):
        yield from _findings(review)
    if not summary["review"]:
        yield "A flag is not a confirmed error. `clintrace review` draws a sample from which to estimate the true rate."


def describe_draw(draw: dict[str, Any], run: str) -> Iterator[Block]:
    verb = "Drew" if draw["is_new"] else "This draw exists already as"
    yield (
        f"{verb} {draw['sample']}: {draw['sampled']:,} of {counted(draw['claims'], 'claim')} in "
        f"{counted(draw['documents'], 'document')}, with {draw['to_label']:,} still to label."
    )
    if draw["files"]:
        yield "Label them in any one of these files, which hold patient text:"
        yield from (f"  {path}" for path in draw["files"].values())
        yield f"Then: clintrace review {run} --read FILE"


def describe_reading(reading: dict[str, Any], run: str) -> Iterator[Block]:
    counts = ", ".join(f"{reading[name]:,} {name}" for name in ("supported", "unsupported", "unsure"))
    yield f"Stored {counts} in {reading['labels']}."
    if reading["corrected"]:
        yield f"Answers that replace a different earlier one: {reading['corrected']:,}."
    if reading["lapsed"]:
        yield f"Answers that have lapsed, as their documents have changed: {reading['lapsed']:,}."
    if reading["review"]:
        yield from _findings(reading["review"])
        yield f"To put this in the report: clintrace report {run}"
    else:
        yield "There are too few labels for an estimate so far."


def describe_comparison(result: dict[str, Any]) -> Iterator[Block]:
    documents, shared = result["documents"], result["sources"]["shared"]
    pairing = (
        f"Paired on {counted(shared, 'shared source')}." if shared else "No source is shared, so nothing is paired."
    )
    yield f"A holds {counted(documents['a'], 'document')} and B {documents['b']:,}. {pairing}"
    header = ["A", "B", "Change in points (95% interval)"]
    rows = {
        "Flag rate, claims": result["flag_rate"]["sentence"],
        "Flag rate, documents": result["flag_rate"]["document"],
    }
    if result["shared_flag_rate"]:
        rows["Claims of shared sources"] = result["shared_flag_rate"]["sentence"]
    if reviewed := result["reviewed_rate"]:
        rows["Hallucination rate, by review"] = reviewed
    yield [["", *header], *([name, *_change_cells(change)] for name, change in rows.items())]
    if reviewed and reviewed["documents_not_covered"]:
        yield f"New or changed documents that the reviews do not cover: {reviewed['documents_not_covered']:,}."
    for column, groups in result["by"].items():
        changes = [[_short(group["group"]), *_change_cells(group["sentence"])] for group in groups]
        yield from _first_rows([f"Claims by {column}", *header], changes)
    if result["moved_most"]:
        yield [["Moved most", "Flagged in A", "Flagged in B"], *map(_moved_cells, result["moved_most"])]
    if result["fixed_by_coverage"]:
        yield FIXED


def _findings(review: dict[str, Any]) -> Iterator[Block]:
    by_people = review["labelled_by"] == "people"
    names = {
        "rate": "Hallucination rate" if by_people else "Unsupported claims",
        "precision": "Precision",
        "recall": "Recall",
    }
    header = ["From the review" if by_people else "Model-labelled", "Estimate (95% interval)"]
    yield [header, *([name, with_interval(review[key])] for key, name in names.items())]
    yield from review_notes(review)


def _first_rows(header: list[str], rows: list[list[str]]) -> Iterator[Block]:
    yield [header, *rows[:MOST_ROWS]]
    if len(rows) > MOST_ROWS:
        yield f"The JSON holds {counted(len(rows) - MOST_ROWS, 'more group')}."


def _rate_cells(rate: dict[str, Any]) -> list[str]:
    return [f"{rate['flagged']:,}", f"{rate['total']:,}", with_interval(rate)]


def _change_cells(rates: dict[str, Any]) -> list[str]:
    change = rates["change"]
    span = f" ({' to '.join(map(points, change['interval']))})" if change["interval"] else ""
    return [percent(rates["a"]["value"]), percent(rates["b"]["value"]), points(change["value"]) + span]


def _moved_cells(pair: dict[str, Any]) -> list[str]:
    sides = pair["a"], pair["b"]
    ids = " / ".join(dict.fromkeys(side["doc_id"] for side in sides))
    return [ids, *(f"{side['flagged']} of {side['claims']}" for side in sides)]


def _short(group: str) -> str:
    """A long value is free text, which may be a patient's."""
    return group if len(group) <= NAME_CHARACTERS else "(a long value)"

"""Writes report.html and summary.json, of one run or of several."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..paths import is_file
from ..store.files import write_text
from ..store.run import Run
from .charts import charts
from .distribution import describe_scores
from .formatting import json_text
from .groups import date_column, suggested_columns
from .movement import describe_movement
from .nights import Nights
from .pages import render
from .review.subjects import reviews_in
from .summary import summarise
from .tallies import Tallies
from .trend import describe_trend
from .trend_charts import group_charts, trend_charts
from .viewer import rejected_rows, select_documents

DEFAULT_LIMIT = 500
_NO_TEXT_BADGE = b'<span class="chip safe">No patient text</span>'


def write_report(
    run: Run,
    folder: Path | None = None,
    *,
    by: Sequence[str] = (),
    has_text: bool = True,
    ids: Sequence[str] = (),
    limit: int = DEFAULT_LIMIT,
) -> dict[str, Any]:
    """Write both files to `folder`, by default the run's, and return the summary. It takes no lock."""
    manifest = run.finished_manifest(scored=True)
    viewer = select_documents(run, ids, limit) if has_text else None
    dated_by = date_column(run)
    tallies = _tallies([run], by, has_text, dated_by)
    summary = summarise(tallies, has_trend=False)
    summary |= describe_scores(run, summary["claims"]["total"])
    inputs = ", ".join(manifest.invocations[-1].inputs[:20])
    private = {"Run": run.path.resolve().name, "Input": inputs, "Prompt": manifest.trace.prompt} if has_text else {}
    shown: dict[str, Any] = {
        "charts": charts(summary),
        "movement": describe_movement(tallies.rows, dated_by if has_text else "date"),
        "rejected": rejected_rows(run) if has_text else [],
    }
    page = render("report", viewer, summary=summary, viewer=viewer, private=private, **shown)
    return _write(folder or run.path, page, summary, by)


def write_pooled_report(nights: Nights, folder: Path, *, by: Sequence[str], has_text: bool) -> dict[str, Any]:
    """Its page shows no document: each run's own report does."""
    tallies = _tallies(nights.runs, by, has_text)
    summary = summarise(tallies, has_trend=True) | describe_trend(nights, tallies.rows, has_text)
    drawn = {"trends": trend_charts(summary), "group_trends": group_charts(summary)}
    page = render("pooled", None, styles="report", summary=summary, has_text=has_text, **drawn)
    return _write(folder, page, summary, by)


def holds_full_report(folder: Path) -> bool:
    page = folder / "report.html"
    return is_file(page) and _NO_TEXT_BADGE not in page.read_bytes()


def _tallies(runs: Sequence[Run], by: Sequence[str], has_text: bool, dated_by: str | None = None) -> Tallies:
    return Tallies(runs, by or suggested_columns(runs[-1], has_text), has_text, dated_by)


def _write(folder: Path, page: str, summary: dict[str, Any], by: Sequence[str]) -> dict[str, Any]:
    if not by:  # what the page breaks down unasked stays out of the summary
        summary["by"], summary["by_notes"] = {}, {}
        for _, review in reviews_in(summary):
            review.pop("by", None)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_text(folder / "report.html", page)
    write_text(folder / "summary.json", json_text(summary))
    return summary

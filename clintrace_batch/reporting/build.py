"""Writes report.html and summary.json."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..store.files import write_text
from ..store.run import Run
from .charts import charts
from .formatting import FIXED
from .groups import check_columns, document_rows, suggested_columns
from .pages import render
from .summary import breakdowns, summarise
from .viewer import select_documents

DEFAULT_LIMIT = 500


def write_report(
    run: Run,
    folder: Path | None = None,
    *,
    by: Sequence[str] = (),
    has_text: bool = True,
    ids: Sequence[str] = (),
    limit: int = DEFAULT_LIMIT,
) -> dict[str, Any]:
    """Write both files to `folder`, by default the run's, and return the summary. It takes no lock.

    Columns that nobody named are broken down only on a page with text, as their values may identify patients.
    """
    manifest = run.finished_manifest(scored=True)
    columns = list(by) or (suggested_columns(run) if has_text else [])
    rows = document_rows(run, columns)
    check_columns([run], rows, by)
    viewer = select_documents(run, rows, ids, limit) if has_text else None
    groups = breakdowns(rows, columns, has_text)
    summary = summarise(run, rows, groups if by else {})
    private = {"Run": run.path.resolve().name, "Input": ", ".join(manifest.invocations[-1].inputs[:20])}
    page = render(
        "report",
        viewer,
        summary=summary,
        groups=groups,
        charts=charts(summary),
        viewer=viewer,
        private=private | {"Prompt": manifest.trace.prompt} if has_text else {},
        fixed_note=FIXED,
    )
    folder = folder or run.path
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_text(folder / "report.html", page)
    write_text(folder / "summary.json", json.dumps(summary, indent=2, allow_nan=False) + "\n")
    return summary

"""A sweep's tidy table, and the Markdown and plots that are drawn from it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl
from matplotlib.figure import Figure

from .grid import Plot, Sweep

TRACE = dict.fromkeys(("dataset", "model", "task", "prompt"), pl.String)
SETTING = {
    "method": pl.String, "heads": pl.String, "tau": pl.Float64, "tau_image": pl.Float64, "aggregate": pl.String,
    "coverage": pl.Float64, "threshold": pl.Float64,
}  # fmt: skip
AXES = [*TRACE, *SETTING]
SCHEMA = {**TRACE, **SETTING, "split": pl.String, "metric": pl.String} | dict.fromkeys(
    ("value", "low", "high"), pl.Float64
)
LOWER_IS_BETTER = ["calibration_error", "false_flag_rate", "flag_rate"]
MOST_ROWS, MOST_LINES = 200, 12


def markdown(results: pl.DataFrame, sweep: Sweep) -> str:
    sections = ["# Sweep results", "Brackets are 95% intervals, by bootstrap over sources."]
    if len(best := chosen(results, sweep.choose)):
        sections += "## Chosen on half of the sources, reported on the other half", _table(_slim(best, results))
    for metric in sweep.metrics:
        if len(rows := results.filter(split="all", metric=metric)):
            sections += f"## {metric}, on all sources", _table(_slim(_relevant(rows), results).drop("metric"))
    return "\n\n".join(sections) + "\n"


def chosen(results: pl.DataFrame, metrics: Sequence[str]) -> pl.DataFrame:
    """For each data set, model, method and metric: the `report` row of the setting that was best on `choose`."""
    gain = pl.when(pl.col("metric").is_in(LOWER_IS_BETTER)).then(-pl.col("value")).otherwise("value")
    candidates = results.filter(pl.col("metric").is_in(list(metrics)), split="choose")
    best = candidates.group_by("dataset", "model", "method", "metric", maintain_order=True).agg(
        pl.all().get(gain.arg_max())
    )
    key = [*AXES, "metric"]
    return best.select(key).join(results.filter(split="report"), on=key, nulls_equal=True, maintain_order="left")


def draw(results: pl.DataFrame, plot: Plot, path: Path) -> bool:
    """One line for each combination of the other settings that matter. False if there is nothing to draw."""
    rows = results.filter(
        pl.col("metric").str.starts_with(plot.y) if plot.x == "metric" else pl.col("metric") == plot.y, split="all"
    )
    rows = _relevant(rows.drop_nulls(plot.x), keep=plot.x)
    if rows.is_empty():
        return False
    others = [axis for axis in AXES if axis != plot.x and axis in rows and rows[axis].n_unique() > 1] or ["dataset"]
    figure = Figure((8, 4.5), layout="constrained")
    axes = figure.subplots()
    for names, own in list(rows.group_by(others, maintain_order=True))[:MOST_LINES]:
        own = own.sort(plot.x) if own[plot.x].dtype.is_numeric() else own
        errors = own.select(below=pl.col("value") - pl.col("low"), above=pl.col("high") - pl.col("value")).fill_null(0)
        label = ", ".join(_short(name) for name in names if name is not None).replace("$", r"\$")
        style = "o-" if own[plot.x].dtype.is_numeric() else "o"
        axes.errorbar(
            own[plot.x].to_list(), own["value"], errors.to_numpy().T.clip(0), fmt=style, capsize=3, label=label
        )
    axes.set(xlabel=plot.x, ylabel=plot.y)
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper", fontsize="small")
    figure.savefig(path, dpi=110)
    return True


def _relevant(rows: pl.DataFrame, keep: str = "") -> pl.DataFrame:
    """Without the score settings that leave the metric as it is, and the repeats that they make."""
    for axis in ("threshold", "coverage", "aggregate", "tau_image", "tau"):
        others = [name for name in (*AXES, "metric") if name != axis and name in rows]
        if axis != keep and len(rows.unique(others)) == len(rows.unique([*others, "value"])):
            rows = rows.unique(others, keep="first", maintain_order=True).drop(axis)
    return rows


def _slim(rows: pl.DataFrame, results: pl.DataFrame) -> pl.DataFrame:
    varied = [
        axis
        for axis in AXES
        if axis in rows and (axis in ("dataset", "method") or results[axis].drop_nulls().n_unique() > 1)
    ]
    cells = [
        f"{v:.3f}" + ("" if low is None else f" [{low:.3f}, {high:.3f}]")
        for v, low, high in rows["value", "low", "high"].rows()
    ]
    return rows.select(*varied, "metric", value=pl.Series(cells, dtype=pl.String))


def _table(rows: pl.DataFrame) -> str:
    def lines() -> Iterator[Sequence[str]]:
        yield rows.columns
        yield ["---"] * rows.width
        for row in rows.head(MOST_ROWS).rows():
            yield [
                *(re.sub(r"[\\|`*<>\[\]&]", r"\\\g<0>", "" if one is None else _short(one)) for one in row[:-1]),
                row[-1],
            ]

    rest = f"\n\n{len(rows) - MOST_ROWS:,} more rows are in results.parquet." if len(rows) > MOST_ROWS else ""
    return "\n".join(f"| {' | '.join(line)} |" for line in lines()) + rest


def _short(value: object) -> str:
    return " ".join(str(value).split())[:60]

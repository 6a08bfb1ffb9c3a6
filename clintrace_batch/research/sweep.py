"""Measures many score settings on one trace. Each figure is computed once for the settings that it depends on."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from ..calibration.evaluation import metrics
from ..calibration.evaluation.figures import SCORE
from ..calibration.evaluation.labels import LABELLED_CLAIM, match_labels, read_labels
from ..calibration.evaluation.measures import Judged, Measures
from ..documents.inputs.records import digest
from ..scoring import verdicts
from ..scoring.methods import Scorer
from ..scoring.pooling import SENTENCE
from ..scoring.stage import resolve
from ..settings import ScoreSettings
from ..store.manifest import Scoring
from ..store.run import Run

Row = dict[str, Any]
Parts = dict[str, Measures]
"""By split: `all` sources, the half to `choose` a setting on, and the half to `report` it on."""


class Bench:
    """A run's claims and their labels."""

    def __init__(self, run: Run, labels: Path | None, fitted_sources: Sequence[str] = ()) -> None:
        self._units = run.table("units").select("doc_id", "unit", "kind").filter(kind="image").collect().lazy()
        documents = run.table("documents").select("doc_id", "source_hash")
        self._claims = (
            run.table("signals").filter("is_claim").select(*SENTENCE, "is_claim").join(documents, on="doc_id").collect()
        )
        self._by_source = metrics.Resampling(
            np.ones(len(self._claims)), self._claims["source_hash"].rank("dense").to_numpy()
        )
        labelled = (
            match_labels(read_labels(labels), run.table).claims if labels else pl.DataFrame(schema=LABELLED_CLAIM)
        )
        self._labelled = labelled.filter(~pl.col("source_hash").is_in(list(fitted_sources)))
        self._rows = self._labelled.join(self._claims.with_row_index(), on=SENTENCE, maintain_order="left")["index"]
        chooses = np.array([int(digest(group), 16) % 2 == 0 for group in self._labelled["group"]], bool)
        masks = {"all": np.ones(len(chooses), bool), "choose": chooses, "report": ~chooses}
        self._splits = {name: (mask, Judged(self._labelled.filter(mask))) for name, mask in masks.items()}

    def citations(self, cited: pl.LazyFrame) -> tuple[pl.Series, Parts]:
        """`cited` has a row for each cited unit. Also gives each labelled claim's text units."""
        ranked = cited.join(self._units, on=["doc_id", "unit"], how="left").sort(
            "score", "unit", descending=[True, False]
        )
        unit, is_text = pl.col("unit"), pl.col("kind").is_null()
        lists = ranked.group_by(SENTENCE).agg(text=unit.filter(is_text), images=unit.filter(~is_text))
        own = self._labelled.lazy().select(SENTENCE).join(lists, on=SENTENCE, how="left", maintain_order="left")
        text, images = own.select(pl.col("text", "images").fill_null([])).collect()
        return text, self._each(
            lambda judged, rows: judged.citations(text.filter(rows)) | judged.images(images.filter(rows))
        )

    def scores(self, scores: pl.LazyFrame, is_probability: bool) -> tuple[pl.DataFrame, Parts]:
        """Also gives every claim's score."""
        claims = verdicts.with_scores(self._claims.lazy(), scores).collect()
        own = self._labelled_scores(claims)
        return claims, self._each(lambda judged, rows: judged.detection(own[rows], is_probability))

    def verdicts(self, claims: pl.DataFrame, scoring: Scoring) -> Parts:
        threshold = scoring.threshold
        if scoring.coverage is not None:
            threshold = verdicts.threshold_for_coverage(
                claims["groundedness"].drop_nulls().to_numpy(), scoring.coverage
            )
        flags = claims.select(verdicts.is_withheld(threshold)).to_series()
        own = flags.gather(self._rows).to_numpy()
        parts = self._each(lambda judged, rows: judged.verdicts(own[rows]))
        parts["all"]["flag_rate"] = metrics.estimate(metrics.mean(flags.to_numpy(), self._by_source))
        return parts

    def by_attribution(self, text: pl.Series, claims: pl.DataFrame) -> Parts:
        return {"all": self._splits["all"][1].by_attribution(text, self._labelled_scores(claims))}

    def _labelled_scores(self, claims: pl.DataFrame) -> np.ndarray:
        return claims.select(SCORE.gather(self._rows)).to_series().to_numpy()

    def _each(self, measure: Callable[[Judged, np.ndarray], Measures]) -> Parts:
        return {name: measure(judged, rows) for name, (rows, judged) in self._splits.items()}


def sweep_run(run: Run, labels: Path | None, grid: Sequence[ScoreSettings], profile_path: Path | None) -> Iterator[Row]:
    verifier = run.finished_manifest().verify.verifier_revision
    resolved = [resolve(run, one.model_copy(update={"profile": profile_path})) for one in grid]
    profile = next((profile for _, profile in resolved if profile), None)
    scorer = Scorer(run.table, profile, verifier)
    bench_without = cache(lambda fitted: Bench(run, labels, fitted))
    memory: dict[tuple[Any, ...], Any] = {}

    def once(compute: Callable[[], Any], *key: Any) -> Any:
        if key not in memory:
            memory[key] = compute()
        return memory[key]

    def measure(scoring: Scoring, bench: Bench) -> list[Parts]:
        method = scoring.method, scoring.channel
        cites_from = scoring.threshold if scoring.method == "calibrated" else None
        rests_from = cites_from if scorer.has_images else None  # whether a claim rests on a figure
        citing, ranking = (
            (*method, scoring.tau, scoring.tau_image, cites_from),
            (*method, scoring.aggregate, rests_from),
        )
        text, cited = once(lambda: bench.citations(scorer.cited(scoring)), "cited", *citing)
        claims, ranked = once(
            lambda: bench.scores(scorer.scores(scoring), bool(scoring.profile_hash)), "ranked", *ranking
        )
        flagged = once(
            lambda: bench.verdicts(claims, scoring), "flagged", *ranking, scoring.coverage, scoring.threshold
        )
        return [cited, ranked, flagged, once(lambda: bench.by_attribution(text, claims), "both", *citing, *ranking)]

    for scoring, own in resolved:
        yield from _rows(scoring, measure(scoring, bench_without(tuple(own.fitted_sources if own else ()))))


def measure_baseline(run: Run, labels: Path | None) -> Iterator[Row]:
    scoring, bench = run.finished_manifest(scored=True).score, Bench(run, labels)
    assert scoring
    cited = run.table("sentences").select(*SENTENCE, "citations").explode("citations").drop_nulls().unnest("citations")
    text, citations = bench.citations(cited.select(*SENTENCE, "unit", "score"))
    claims, ranked = bench.scores(run.table("sentences").select(*SENTENCE, "groundedness"), False)
    return _rows(scoring, [citations, ranked, bench.verdicts(claims, scoring), bench.by_attribution(text, claims)])


def _rows(scoring: Scoring, groups: Sequence[Parts]) -> Iterator[Row]:
    setting = scoring.model_dump(include={"method", "tau", "tau_image", "aggregate", "coverage"})
    setting["heads"] = "all" if scoring.channel == "mass" else scoring.channel
    setting["threshold"] = scoring.threshold if scoring.coverage is None else None
    for split, measures in (item for parts in groups for item in parts.items()):
        for metric, (value, interval) in measures.items():
            if value is not None:
                low, high = interval or (None, None)
                yield setting | {"split": split, "metric": metric, "value": value, "low": low, "high": high}

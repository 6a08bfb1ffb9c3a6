"""How often a review's 95% interval holds the true rate, and how wide it is beside a simple random sample's.

    python benchmarks/review_coverage.py RUN LABELS

RUN is scored, and LABELS judges its claims in full. Each simulated review draws claims as `clintrace review` does and
takes their labels as the answers. Thinning drops unfaithful claims at random, anew for each review, until they are
the given share of the rest. The simple random sample gets Wilson's interval with the same corrections.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from clintrace_batch.calibration.evaluation.labels import match_labels, read_labels
from clintrace_batch.reporting.review.design import draw
from clintrace_batch.reporting.review.estimator import Labelled, error_rate, precision, recall
from clintrace_batch.store.run import Run


def labelled_claims(run: Run, labels: Path) -> pl.DataFrame:
    """score, flagged, wrong and document, for each judged claim."""
    judged = match_labels(read_labels(labels), run.table).claims.drop_nulls("faithful")
    claims = judged.join(run.table("sentences").collect(), on=["doc_id", "sentence"]).sort("doc_id", "sentence")
    return claims.select(
        score=pl.col("groundedness").fill_null(-np.inf),
        flagged="abstain",
        wrong=~pl.col("faithful"),
        document=pl.col("doc_id").rank("dense"),
    )


def thin(wrong: np.ndarray, rate: float | None, random: np.random.Generator) -> np.ndarray:
    """The claims that remain."""
    right, errors = np.flatnonzero(~wrong), np.flatnonzero(wrong)
    count = len(errors) if rate is None else round(len(right) * rate / (1 - rate))
    return np.sort(np.concatenate([right, random.permutation(errors)[:count]]))


def simulate(
    claims: pl.DataFrame, is_probability: bool, size: int, reviews: int, rate: float | None = None, seed: int = 0
) -> dict[str, Any]:
    random = np.random.default_rng(seed)
    columns = [claims[name].to_numpy() for name in ("score", "flagged", "wrong", "document")]
    results = []
    for _ in range(reviews):
        remaining = thin(columns[2], rate, random)
        scores, flagged, wrong, document = (column[remaining] for column in columns)
        chosen, strata, weights = draw(scores, flagged, is_probability, size, random)
        sample = Labelled(strata, weights, document[chosen], wrong[chosen])
        plain = random.choice(len(wrong), len(chosen), replace=False)
        even = np.full(len(plain), len(wrong) / len(plain))
        caught = (flagged & wrong).sum()
        for name, truth, estimate in (
            ("stratified", wrong.mean(), error_rate(sample)),
            ("simple_random", wrong.mean(), error_rate(Labelled(even, even, document[plain], wrong[plain]))),
            ("precision", caught / max(flagged.sum(), 1), precision(sample, flagged[chosen])),
            ("recall", caught / max(wrong.sum(), 1), recall(sample, flagged[chosen])),
        ):
            if estimate:
                holds = estimate.low - 1e-9 <= truth <= estimate.high + 1e-9
                results.append((name, truth, float(holds), estimate.high - estimate.low, estimate.value - truth))
    table = pl.DataFrame(results, schema=["name", "truth", "coverage", "width", "bias"], orient="row")
    means = table.group_by("name", maintain_order=True).agg(pl.all().mean().round(5), reviews=pl.len())
    figures = {row.pop("name"): row for row in means.to_dicts()}
    plain_width = figures["simple_random"]["width"]
    narrower = round(1 - figures["stratified"]["width"] / plain_width, 4) if plain_width else None
    return {"claims": len(remaining), **figures, "narrower_by": narrower}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Run)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--size", type=int, default=300)
    parser.add_argument("--reviews", type=int, default=1000)
    parser.add_argument("--thin-to", type=float, default=0.015)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    scoring = options.run.finished_manifest(scored=True).score
    claims = labelled_claims(options.run, options.labels)
    figures = {
        name: simulate(claims, scoring.method != "clintrace", options.size, options.reviews, rate, options.seed)
        for name, rate in (("as_labelled", None), ("thinned", options.thin_to))
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()

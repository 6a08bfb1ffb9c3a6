"""Gives the study's sampled claims the verifier's features, each from a head that never saw its source."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from clintrace_batch.models.support_head import SupportHead
from clintrace_batch.verification.stage import judge_statements

from .caches import CachedStates
from .fits import SHARES, weighted
from .head import Example, odds_of, train
from .tracing import TracedSet

FOLDS = 5
FOLD = pl.col("source_hash").str.head(6).str.to_integer(base=16) % FOLDS
HEAD_ERROR_SHARE = 0.35


def verify_out_of_fold(sets: Mapping[str, TracedSet], states: CachedStates) -> SupportHead:
    """Gives the head that was trained on every fold, which also judges the sets that nothing is fitted on."""

    def judge(pairs: Sequence[tuple[str, str]]) -> dict[str, np.ndarray]:
        features = [own["features"] if own else {} for own in states.read(pairs)]
        return {name: np.array([own.get(name, np.nan) for own in features]) for name in set().union(*features)}

    claims, examples, rows = [], [], []
    for name, traced in sets.items():
        judge_statements([one for claim in traced.sampled() for one in claim.to_verify], judge)
        for claim, label in zip(traced.sampled(), traced.labels.filter("is_sampled").to_dicts(), strict=True):
            if claim.to_verify and claim.is_mentioned is None and all(one.features for one in claim.statements):
                claims.append(claim)
                examples.append(Example.of(states.read([(one.passage, one.text) for one in claim.statements])))
                rows.append({"set": name, "faithful": label["faithful"], "source_hash": label["source_hash"]})
    frame = (
        pl.DataFrame(rows)
        .with_row_index()
        .with_columns(silence=None, fold=pl.when(pl.col("set").is_in(list(SHARES))).then(FOLD))
    )
    for fold in (*range(FOLDS), None):
        training = weighted(frame.filter(pl.col("fold").ne_missing(fold)), HEAD_ERROR_SHARE)
        head = train(
            [examples[at] for at in training["index"]], training["faithful"].to_numpy(), training["weight"].to_numpy()
        )
        for at in frame.filter(pl.col("fold").eq_missing(fold))["index"]:
            for statement, odds in zip(claims[at].statements, odds_of(head, examples[at]), strict=True):
                statement.features["support_odds"] = odds
    return head

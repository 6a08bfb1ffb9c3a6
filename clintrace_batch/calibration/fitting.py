"""Fits a profile's linear models: logistic regression, pulled toward a prior by a ridge penalty."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from ..documents.inputs.records import digest
from ..scoring.calibrated import candidate_rows, chosen_candidates
from ..scoring.pooling import SENTENCE
from ..scoring.profile import Linear
from ..store.features import CANDIDATE_FEATURES, CANDIDATE_SIGNS, SIGNS
from .evaluation.metrics import set_f1

FOLDS = 5
CATCH, MOST_FALSE_FLAGS = 0.95, 0.1
CITATION_CUTS = 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6
LEAST_SPREAD = 0.02  # a head that never moves must not be scaled up into noise


@dataclass(frozen=True)
class Examples:
    """Labelled claims, or labelled candidate citations."""

    names: Sequence[str]
    features: np.ndarray
    """[examples, names]"""
    head_stats: np.ndarray
    """[examples, statistics], or [examples, 0]."""
    target: np.ndarray
    weight: np.ndarray
    group: np.ndarray
    signs: Mapping[str, int] = field(default_factory=dict, kw_only=True)
    """The sign that a feature's weight must have, if any."""

    def __getitem__(self, rows: np.ndarray) -> Examples:
        arrays = self.features, self.head_stats, self.target, self.weight, self.group
        return Examples(self.names, *(array[rows] for array in arrays), signs=self.signs)

    def logits(self, model: Linear) -> np.ndarray:
        logits = model.bias + self.features @ [model.weights.get(name, 0) for name in self.names]
        return logits + self.head_stats @ model.head_weights if model.head_weights else logits

    def loss(self, logits: np.ndarray) -> float:
        return -float(np.average(log_expit(np.where(self.target, logits, -logits)), weights=self.weight))


def claim_examples(claims: pl.DataFrame, names: Sequence[str], signs: Mapping[str, int] = SIGNS) -> Examples:
    """`claims` are signal rows joined with their labels."""
    rows = claims.drop_nulls(["faithful", *names]).filter(pl.col("silence").is_null())
    stats = rows["head_stats"].explode().to_numpy().reshape(len(rows), -1) if len(rows) else np.empty((0, 0))
    columns = (rows[name].to_numpy() for name in ("faithful", "weight", "group"))
    return Examples(names, rows.select(names).to_numpy().astype(float), stats.astype(float), *columns, signs=signs)


def fit(examples: Examples, ridge: float, head_ridge: float | None, prior: Linear | None = None) -> Linear:
    """The penalties are on standardised changes from `prior`. With no `head_ridge`, head weights stay as they are."""
    prior = prior or Linear(bias=0, weights={}, threshold=0.5)
    named = len(examples.names)
    columns = examples.features if head_ridge is None else np.hstack((examples.features, examples.head_stats))
    centre = columns.mean(0)
    spread = np.maximum(columns.std(0), np.where(np.arange(len(centre)) < named, 0.1, LEAST_SPREAD))
    design = np.hstack(((columns - centre) / spread, np.ones((len(columns), 1))))
    penalty = np.array([ridge] * named + [head_ridge] * (len(centre) - named) + [0.1])
    weight, offset = examples.weight / examples.weight.mean(), examples.logits(prior)

    def objective(change: np.ndarray) -> tuple[float, np.ndarray]:
        logits = offset + design @ change
        loss = examples.loss(logits) * len(weight) + penalty @ change**2 / 2
        return loss, design.T @ (weight * (expit(logits) - examples.target)) + penalty * change

    bounds: list[tuple[float | None, float | None]] = [(None, None)] * len(penalty)
    for at, name in enumerate(examples.names):
        if sign := examples.signs.get(name):
            to_zero = -prior.weights.get(name, 0) * spread[at]
            bounds[at] = (to_zero, None) if sign > 0 else (None, to_zero)
    change = minimize(objective, np.zeros(len(penalty)), jac=True, method="L-BFGS-B", bounds=bounds).x
    slopes = change[:-1] / spread
    heads = prior.head_weights if head_ridge is None else slopes[named:] + (prior.head_weights or 0)
    return Linear(
        bias=_short(prior.bias + change[-1] - slopes @ centre),
        weights={name: _short(prior.weights.get(name, 0) + slopes[at]) for at, name in enumerate(examples.names)},
        head_weights=[_short(weight) for weight in heads],
        threshold=prior.threshold,
        veto=prior.veto,
    )


def folds(groups: np.ndarray, count: int = FOLDS) -> Iterator[np.ndarray]:
    """Masks of held-out rows. A source's rows stay together."""
    order = {group: rank % count for rank, group in enumerate(sorted(set(groups), key=digest))}
    fold = np.array([order[group] for group in groups])
    return (fold == number for number in range(min(count, len(order))))


def fit_best(
    examples: Examples, penalties: Sequence[tuple[float, float | None]], prior: Linear | None = None
) -> tuple[Linear, np.ndarray]:
    """The fit whose penalties do best on held-out sources, and the held-out logits that it gave."""
    held_out = np.zeros((len(penalties), len(examples.target)))
    for test in folds(examples.group):
        for logits, penalty in zip(held_out, penalties, strict=True):
            logits[test] = examples[test].logits(fit(examples[~test], *penalty, prior))
    best = int(np.argmin([examples.loss(logits) for logits in held_out]))
    return fit(examples, *penalties[best], prior), held_out[best]


def choose_threshold(logits: np.ndarray, examples: Examples) -> float:
    """High enough to catch CATCH of the errors, unless that flags over MOST_FALSE_FLAGS of the faithful claims."""

    def quantile(rows: np.ndarray, share: float) -> float:
        return float(np.quantile(logits[rows], share, weights=examples.weight[rows], method="inverted_cdf"))

    catching, sparing = quantile(~examples.target, CATCH), quantile(examples.target, MOST_FALSE_FLAGS)
    return _short(expit(min(sparing, (catching + sparing) / 2)))


def fit_citations(claims: pl.DataFrame, ridge: float, prior: Linear | None = None) -> Linear:
    """Fit on each claim's candidates, then set the cut that gives the best F1. Every claim must have evidence."""
    labels = claims.select(*SENTENCE, "gold", "weight", "group")
    rows = candidate_rows(claims.lazy()).collect().join(labels, on=SENTENCE, maintain_order="left")
    features = rows.select(CANDIDATE_FEATURES).to_numpy().astype(float)
    columns = rows.select(pl.col("gold").list.contains(pl.col("unit")), "weight", "group")
    arrays = (column.to_numpy() for column in columns)
    examples = Examples(CANDIDATE_FEATURES, features, features[:, :0], *arrays, signs=CANDIDATE_SIGNS)
    model = fit(examples, ridge, None, prior)
    options = (model.model_copy(update={"threshold": cut}) for cut in CITATION_CUTS)
    return max(options, key=lambda option: summed_f1(option, claims))


def summed_f1(model: Linear, claims: pl.DataFrame) -> float:
    cited = chosen_candidates(claims.lazy(), model).group_by(SENTENCE).agg("unit").collect()
    rows = claims.join(cited, on=SENTENCE, maintain_order="left").select("unit", "gold", "weight")
    return sum(weight * set_f1(units, gold) for units, gold, weight in rows.iter_rows())


def _short(number: float) -> float:
    return round(float(f"{number:.5g}"), 9) + 0.0

import numpy as np
import polars as pl
import pytest
from scipy.stats import binomtest

from benchmarks.review_coverage import simulate
from clintrace_batch.reporting.review.design import draw
from clintrace_batch.reporting.review.estimator import Labelled, error_rate, precision, recall


def sample(strata, document=None):
    """`strata` holds (labelled, wrong, weight)."""
    rows = [(h, weight, i < wrong) for h, (count, wrong, weight) in enumerate(strata) for i in range(count)]
    stratum, weight, wrong = map(np.array, zip(*rows, strict=True))
    return Labelled(stratum, weight, np.arange(len(rows)) if document is None else document, wrong)


@pytest.mark.parametrize("wrong", [0, 1, 17, 100])
def test_one_stratum_gives_wilsons_interval(wrong):
    estimate = error_rate(sample([(100, wrong, 1e9)]))
    wilson = binomtest(wrong, 100).proportion_ci(method="wilson")
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((wrong / 100, *wilson), abs=1e-6)


def test_strata_count_by_their_weight():
    labelled = sample([(50, 25, 2.0), (50, 1, 18.0)])
    flagged = labelled.stratum == 0
    assert error_rate(labelled).value == pytest.approx(68 / 1000)
    assert precision(labelled, flagged).value == pytest.approx(0.5)
    assert recall(labelled, flagged).value == pytest.approx(50 / 68)


def test_a_large_stratum_without_errors_still_widens_the_interval():
    estimate = error_rate(sample([(50, 10, 1.0), (50, 0, 1000.0)]))
    assert estimate.value < 0.001
    assert estimate.high > 0.06


def test_a_census_is_exact():
    estimate = error_rate(sample([(10, 3, 1.0), (30, 1, 1.0)]))
    assert estimate.low == estimate.value == estimate.high == pytest.approx(0.1)


def test_errors_that_share_documents_widen_the_interval():
    apart, together = (error_rate(sample([(100, 20, 50.0)], np.arange(100) // size)) for size in (1, 10))
    assert together.high - together.low > 2 * (apart.high - apart.low)


@pytest.mark.parametrize("scores", [np.linspace(0, 1, 200), np.repeat([-np.inf, 0.2, 0.9, 0.9], 50), np.ones(200)])
def test_claims_are_drawn_as_often_as_their_weights_say(scores):
    random, totals = np.random.default_rng(0), np.zeros(200)
    for _ in range(400):
        chosen, _, weights = draw(scores, scores < 0.3, True, 60, random)
        assert len(set(chosen)) == 60
        assert weights.sum() == pytest.approx(200)
        totals[chosen] += weights
    assert totals / 400 == pytest.approx(1, abs=0.5)


@pytest.mark.parametrize("thinned_to", [None, 0.015])
def test_intervals_cover_the_truth(thinned_to):
    random, document = np.random.default_rng(0), np.arange(4000) // 8
    wrong = random.random(4000) < random.beta(0.3, 2.7, 500)[document]
    score = 1 / (1 + np.exp(1.5 * (random.normal(size=4000) + 1.5 * wrong) - 3.3))
    claims = pl.DataFrame({"score": score, "flagged": score < 0.8, "wrong": wrong, "document": document})
    figures = simulate(claims, True, 300, 300, thinned_to)
    assert min(figures[name]["coverage"] for name in ("stratified", "precision", "recall")) >= 0.92
    assert abs(figures["stratified"]["bias"]) < 0.003
    assert thinned_to or figures["narrower_by"] > 0.1

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, roc_auc_score

from clintrace_batch.calibration.evaluation import metrics
from clintrace_batch.calibration.evaluation.labels import Label, judge_span
from clintrace_batch.calibration.evaluation.quotes import item_scores, quote_match
from clintrace_batch.scoring import multattn
from clintrace_batch.scoring.profile import Thresholds


@given(st.lists(st.tuples(st.integers(0, 6), st.booleans(), st.integers(1, 5)), max_size=40))
def test_rankings_equal_scikit_learns_with_ties_and_weights(items):
    scores, wrong, weight = map(np.array, zip(*items, (3, True, 1), (2, False, 1), strict=True))
    ranking = metrics.Ranking(scores, wrong, metrics.Resampling(weight))
    assert ranking.auroc()[0] == pytest.approx(roc_auc_score(wrong, -scores, sample_weight=weight))
    assert ranking.average_precision()[0] == pytest.approx(
        average_precision_score(wrong, -scores, sample_weight=weight)
    )


def test_precision_among_the_lowest_shares_out_a_tie():
    ranking = metrics.Ranking(
        np.array([0, 1, 2, 2, 3]), np.array([1, 0, 1, 0, 1], bool), metrics.Resampling(np.ones(5))
    )
    assert ranking.wrong_among_lowest(3)[0] == pytest.approx(1.5 / 3)


def test_copies_within_a_source_do_not_narrow_the_interval():
    values = np.random.default_rng(0).random(200)

    def interval(copies):
        sample = metrics.Resampling(np.ones(200 * copies), np.repeat(np.arange(200), copies))
        return metrics.estimate(metrics.mean(np.repeat(values, copies), sample))[1]

    assert interval(10) == pytest.approx(interval(1), abs=1e-5)
    assert np.diff(interval(1))[0] == pytest.approx(2 * 1.96 * values.std() / 200**0.5, rel=0.15)


def test_labels_match_by_overlap_and_may_name_images():
    units = {0: (0, 10), 1: (11, 18), 2: (19, 40)}
    labels = [Label(start=0, end=5, faithful=True, evidence=[(2, 20)]), Label(start=8, end=30, faithful=False)]
    verdict = judge_span((0, 9), labels, units, [1])
    assert (verdict["faithful"], verdict["gold"], verdict["gold_images"]) == (False, [0], [1])
    assert judge_span((40, 50), labels, units, [1]) is None


def test_quotations_earn_credit_by_tier_and_length():
    gold = "The dose was doubled on the second day."
    assert (quote_match(gold.upper(), gold), quote_match("Nothing alike here, really, at any point.", gold)) == (1, 0)
    assert quote_match(gold * 4, gold) == 0.5
    assert item_scores([gold, 3], [gold, 4, 5]) == pytest.approx((1 / 2, 1 / 3, 0.4))


@pytest.mark.parametrize(
    ("window", "text", "image", "cited"),
    [(1, 0.6, 0.3, [1, 2, 3]), (1, 0.9, 0.9, [1]), (2, 0.9, 0.9, [1, 2]), (1, 2, 2, [1])],
)
def test_multattn_thresholds_windows_and_fallback(window, text, image, cited):
    mass = pl.LazyFrame({"mass": [0.0, 0.4, 0.3, 0.2, 0.1], "kind": ["text", "text", "text", "image", "text"]})
    mass = mass.with_columns(doc_id=pl.lit("a"), sentence=0, unit=pl.int_range(5, dtype=pl.Int32))
    found = multattn.attribution(mass, Thresholds(window=window, text=text, image=image)).collect()
    assert found.sort("score", descending=True)["unit"].to_list() == cited

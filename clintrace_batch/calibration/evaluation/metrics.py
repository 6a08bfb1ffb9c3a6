"""Metrics over weighted items. Each gives one value for the sample, then one for each bootstrap resample."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

RESAMPLES = 1000
CALIBRATION_BINS = 10
Figure = tuple[float | None, list[float] | None]


class Resampling:
    """Items with weights. With `groups` it is also resampled, whole groups at a time."""

    def __init__(self, weight: np.ndarray, groups: np.ndarray | None = None) -> None:
        self.weight = weight
        self._group = np.zeros(len(weight), int) if groups is None else np.unique(groups, return_inverse=True)[1]
        self._counts = _draws(int(self._group.max(initial=0)) + 1)

    def sums(self, values: np.ndarray, bins: np.ndarray | None = None) -> np.ndarray:
        """[bins, draws] the weighted sum of `values` in each bin."""
        bins = np.zeros(len(values), int) if bins is None else bins
        shape = int(bins.max(initial=0)) + 1, len(self._counts)
        cells = csr_array((self.weight * values.astype(float), (bins, self._group)), shape)
        sums = (cells.astype(np.float32) @ self._counts).astype(float)
        sums[:, 0] = cells.sum(1)  # the sample itself, in full precision
        return sums


def estimate(values: np.ndarray) -> Figure:
    """The metric and its 95% interval. None where it is undefined."""
    if np.isnan(values[0]):
        return None, None
    return float(values[0]), np.nanquantile(values[1:], [0.025, 0.975]).tolist() if len(values) > 1 else None


class Ranking:
    """Items by score, lowest first. The right items between two wrong ones share a bin, which changes no metric."""

    def __init__(self, scores: np.ndarray, wrong: np.ndarray, sample: Resampling) -> None:
        edges = np.unique(scores[wrong])
        bins = np.searchsorted(edges, scores, "left") + np.searchsorted(edges, scores, "right")
        self._bad, self._good = sample.sums(wrong, bins), sample.sums(~wrong, bins)
        self._bad_so_far = self._bad.cumsum(0)
        self._size = self._bad + self._good
        self._so_far = self._size.cumsum(0)

    def auroc(self) -> np.ndarray:
        """The chance that a wrong item scores below a right one; ties count half."""
        pairs = np.einsum("bd,bd->d", self._good, self._bad_so_far - self._bad / 2)
        return _ratio(pairs, self._bad_so_far[-1] * self._good.sum(0))

    def average_precision(self) -> np.ndarray:
        precision = self._bad_so_far / self._so_far.clip(1e-30)
        return _ratio(np.einsum("bd,bd->d", self._bad, precision), self._bad_so_far[-1])

    def wrong_among_lowest(self, count: float) -> np.ndarray:
        """A tie at the edge counts in proportion."""
        reach = slice(int((self._so_far.min(1) < count).sum()) + 1)
        size = self._size[reach]
        taken = (count - (self._so_far[reach] - size)).clip(0, size)
        return _ratio((taken * self._bad[reach] / size.clip(1e-30)).sum(0), taken.sum(0))


def calibration_error(chances: np.ndarray, wrong: np.ndarray, sample: Resampling) -> np.ndarray:
    """The mean gap between groundedness and the faithful share, over equal-width bins."""
    bins = (chances * CALIBRATION_BINS).astype(int).clip(0, CALIBRATION_BINS - 1)
    return _ratio(np.abs(sample.sums(chances - ~wrong, bins)).sum(0), sample.sums(np.ones(len(bins)))[0])


def mean(values: np.ndarray, sample: Resampling, among: np.ndarray | None = None) -> np.ndarray:
    among = np.ones(len(values), bool) if among is None else among
    return _ratio(sample.sums(np.where(among, values, 0))[0], sample.sums(among)[0])


def set_f1(found: Collection[int], gold: Collection[int]) -> float:
    return 2 * len(set(found) & set(gold)) / (len(found) + len(gold)) if found or gold else 1.0


@lru_cache(4)
def _draws(groups: int) -> np.ndarray:
    """[groups, draws] how often each group is drawn. The first draw is the sample itself."""
    counts = np.ones((groups, 1 + RESAMPLES * (groups > 1)), np.float32)
    draw = np.random.default_rng(0)
    for column in counts.T[1:]:
        column[:] = np.bincount(draw.integers(groups, size=groups), minlength=groups)
    return counts


def _ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    return np.divide(top, bottom, out=np.full(top.shape, np.nan), where=bottom > 0)

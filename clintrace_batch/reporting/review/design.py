"""The sampling design: strata by score, and how many claims to draw from each."""

import numpy as np

EDGES = (0.05, 0.15, 0.3, 0.5, 0.75)
"""Strata end at these quantiles of the score. They are narrow among low scores, where errors are densest."""
LEAST_SIZE = 10
CLAIMS_PER_STRATUM = 10
PROPORTIONAL_SHARE = 0.3
"""This much of the sample is spread evenly, which bounds the weights where the scores mislead."""


def stratify(scores: np.ndarray, flagged: np.ndarray, size: int) -> np.ndarray:
    """Each claim's stratum, the lowest scores first. Unscored claims are -inf. No stratum straddles the flags' edge."""
    edges = np.array(EDGES if size >= CLAIMS_PER_STRATUM * (len(EDGES) + 1) else EDGES[2:3])
    cuts = np.quantile(scores, edges, method="higher")
    if flagged.any() and not flagged.all():
        cuts[np.abs(edges - flagged.mean()).argmin()] = scores[~flagged].min()
    strata = np.searchsorted(np.sort(cuts), scores, side="right")
    is_used = np.bincount(strata) > 0
    return (is_used.cumsum() - 1).astype(np.int8)[strata]


def allocate(sizes: np.ndarray, risk: np.ndarray, size: int) -> np.ndarray:
    """Neyman's allocation for the guessed error rates `risk`, blended with a proportional one. Two each at least."""
    if size >= sizes.sum():
        return sizes
    neyman = sizes * np.sqrt(risk * (1 - risk))
    share = PROPORTIONAL_SHARE * sizes / sizes.sum() + (1 - PROPORTIONAL_SHARE) * neyman / neyman.sum()
    counts = np.minimum(sizes, 2)
    for _ in range(size - counts.sum()):
        counts[np.where(counts < sizes, share / (counts + 0.5), -1).argmax()] += 1
    return counts


def draw(
    scores: np.ndarray, flagged: np.ndarray, is_probability: bool, size: int, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The chosen claims in a random order, the stratum of each, and its weight: 1 / its probability of inclusion.

    From the same generator and strata, a larger sample holds the smaller one.
    """
    strata = stratify(scores, flagged, size)
    sizes = np.bincount(strata)
    guess = np.where(np.isfinite(scores), 1 - scores, 0.5) if is_probability else np.where(flagged, 0.2, 0.1)
    counts = allocate(sizes, (np.bincount(strata, guess) / sizes).clip(0.01, 0.5), size)
    keys = random.random(len(scores))
    chosen = []
    for stratum, count in enumerate(counts):
        members = np.flatnonzero(strata == stratum)
        chosen.append(np.sort(members[np.argpartition(keys[members], count - 1)[:count]]))
    order = random.permutation(np.concatenate(chosen))
    return order, strata[order], (sizes / counts)[strata[order]]

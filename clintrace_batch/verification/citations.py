"""Candidate citations for a claim."""

import numpy as np

from ..documents.text.source_index import SourceIndex

ATTENDED_CANDIDATES, MATCHED_CANDIDATES = 6, 2
SHORT_CHARACTERS, LONG_CHARACTERS, LEAST_MATCH = 3_000, 15_000, 0.02
"""The longer a source, the more attention strays to look-alike lines, and the more it needs words to match."""


def candidates(
    index: SourceIndex, mass: np.ndarray, terms: set[str], kind: np.ndarray | float = 1.0
) -> list[dict[str, float]]:
    """The text units most attended or best matched, by relevance, with their features. `mass` is [tokens, units].

    `kind` is a factor on each unit's relevance.
    """
    match = index.tfidf(sorted(terms)) * kind / np.max(kind)
    summed = mass.sum(0, dtype=np.float64) * index.is_text * kind
    relative_match = match / max(match.max(), 1e-12)
    power = np.interp(len(index.source), (SHORT_CHARACTERS, LONG_CHARACTERS), (0, 2)) * match.any()
    trust = relative_match.clip(LEAST_MATCH) ** power
    summed *= trust
    share = summed / max(summed.sum(), 1e-12)
    by_match = [unit for unit in np.argsort(-match, kind="stable")[:MATCHED_CANDIDATES] if match[unit] > 0]
    attended = [unit for unit in np.argsort(-share, kind="stable")[:ATTENDED_CANDIDATES] if summed[unit] > 0]
    units = sorted({*attended, *by_match})
    relative = share / max(share.max(), 1e-12)
    units.sort(key=lambda unit: -(relative[unit] + relative_match[unit] / 2))
    total = sum(index.idf(term) for term in sorted(terms)) or 1
    missing, found = set(terms), []
    for rank, unit in enumerate(units):
        gained = missing & index.terms[unit]
        missing -= gained
        found.append({
            "unit": int(unit),
            "share": share[unit],
            "relative": relative[unit],
            "peak": float(mass[:, unit].max()) * trust[unit],
            "match": match[unit],
            "relative_match": relative_match[unit],
            "covers": sum(index.idf(term) for term in sorted(terms & index.terms[unit])) / total,
            "adds": sum(index.idf(term) for term in sorted(gained)) / total,
            "is_best": float(rank == 0),
            "log_words": np.log1p(len(index.terms[unit])),
        })  # fmt: skip
    return found

"""What the reading model's attention and log-probabilities say about a claim."""

from collections.abc import Sequence

import numpy as np

from ..documents.text.source_index import SourceIndex
from ..documents.text.words import Word
from .traced import Rows

LEAST_LOGPROB = -20.0


def attention_signals(index: SourceIndex, words: Sequence[Word], rows: Rows) -> dict[str, float]:
    """`words` are the claim's, at their places in the response. Do the citing heads look where each stands?"""
    mass, logprobs, (starts, ends) = rows.mass, rows.logprobs.clip(LEAST_LOGPROB), rows.offsets.T
    supports, totals, seen, unseen = [], [], [0.0], [0.0]
    for word in (word for word in words if word.is_content):
        own = np.flatnonzero((starts < word.end) & (ends > word.start))
        if len(own):
            on_units = mass[own[0] : own[-1] + 2].mean(0)  # with the next row, whose query is the word itself
            totals.append(on_units.sum())
            if holders := index.holders.get(word.term):
                supports.append(on_units[holders].sum() / max(totals[-1], 1e-9))
            (seen if holders else unseen).append(-logprobs[own].sum())
    return {
        "word_support": float(sum(supports) / max(1, len(totals))),
        "least_word_support": float(min(supports, default=0)),
        "seen_surprise": float(np.log1p(max(seen))),
        "unseen_surprise": float(np.log1p(max(unseen))),
        "attention_jumps": float(np.count_nonzero(np.diff(mass.argmax(1))) / len(mass)),
        "least_cite_mass": float(min(totals, default=0)),
        "cite_mass": float(mass.sum(1).mean()),
        "mean_logprob": float(logprobs.mean()),
        "least_logprob": float(logprobs.min()),
    }

"""How a sentence's words compare with its source's: what is new, and what was changed."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import log1p

from ..documents.text.source_index import SourceIndex
from ..documents.text.words import NEGATIONS, SIDES, UNITS, Word
from .polarity import denials, stances

Findings = dict[str, list[Word]]
"""The words behind each kind of fault."""

_UNITS = frozenset(UNITS.values())


def compare_wording(
    text: str, words: Sequence[Word], index: SourceIndex, near: Sequence[int], asked: set[str]
) -> tuple[dict[str, float], Findings]:
    """`near` are the units that the sentence seems to draw on; `asked` the question's terms, which are not new."""
    content = [word for word in words if word.is_content]
    near_words = [word for unit in near for word in index.words[unit]]
    near_terms = {word.term for word in near_words} | asked
    near_pairs = set(pairwise(word.term for word in near_words))
    unseen = [word for word in content if word.term not in index.holders and word.term not in asked]
    distant = [word for word in content if word.term not in near_terms]
    pairs = list(pairwise(word.term for word in words))
    measured = {a.term for a, b in pairwise(near_words) if a.is_number and b.term in _UNITS}
    stance = stances(index, near)
    judged = [
        (word, is_denied not in stance[word.term])
        for word, is_denied in zip(words, denials(text, words), strict=True)
        if word.is_content and word.term in stance and word.text not in NEGATIONS
    ]
    clashing = [word for word, clashes in judged if clashes]
    changed_numbers = _changed_numbers(words, near_words)
    findings = {
        "number": changed_numbers or [word for word in distant if word.is_number],
        "unit": [
            unit
            for number, unit in pairwise(words)
            if unit.term in _UNITS and number.term in measured and (number.term, unit.term) not in index.pairs
        ],
        "side": _wrong_sides(words, near_terms, index),
        "negation": clashing if 2 * len(clashing) > len(judged) else [],
        "name": [word for word in unseen if word is not words[0] and text[word.start].isupper()],
        "unseen": unseen,
    }
    new = set(unseen)
    runs = [len(list(run)) for is_new, run in groupby(content, new.__contains__) if is_new]
    size = max(1, len(content))
    features = {
        "log_words": log1p(len(content)),
        "unseen_words": log1p(len(unseen)),
        "unseen_share": len(unseen) / size,
        "unseen_run": log1p(max(runs, default=0)),
        "unseen_numbers": float(any(word.is_number for word in unseen)),
        "unseen_names": float(bool(findings["name"])),
        "distant_words": log1p(len(distant)),
        "distant_share": len(distant) / size,
        "distant_numbers": float(bool(findings["number"])),
        "pairs_in_source": sum(pair in index.pairs for pair in pairs) / max(1, len(pairs)),
        "pairs_in_evidence": sum(pair in near_pairs for pair in pairs) / max(1, len(pairs)),
        "changed_number": float(bool(changed_numbers)),
        "negation_share": len(clashing) / (len(judged) + 1),
        "changed_unit": float(bool(findings["unit"])),
        "changed_side": float(bool(findings["side"])),
        "changed_negation": float(bool(findings["negation"])),
    }
    return features, findings


def _wrong_sides(words: Sequence[Word], near_terms: set[str], index: SourceIndex) -> list[Word]:
    """ "Left knee" where the source has only "right knee", or "left" where the evidence has only "right"."""
    wrong = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        other, part = SIDES.get(word.term), following.term if following else ""
        if other and (word.term, part) not in index.pairs:
            if (other, part) in index.pairs or (other in near_terms and word.term not in near_terms):
                wrong.append(word)
        elif other and other in near_terms and word.term not in near_terms:
            wrong.append(word)
    return wrong


def _changed_numbers(words: Sequence[Word], near_words: Sequence[Word]) -> list[Word]:
    """Numbers that the evidence lacks, while it has another beside the same word."""
    known = {word.term for word in near_words}
    before = {a.term for a, b in pairwise(near_words) if b.is_number and a.is_content}
    after = {b.term for a, b in pairwise(near_words) if a.is_number and b.is_content}
    changed = [b for a, b in pairwise(words) if a.term in before] + [a for a, b in pairwise(words) if b.term in after]
    return [word for word in changed if word.is_number and word.term not in known]

"""How a statement's words compare with its source's: what is new, and what was changed."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import log1p

from ..documents.text.drugs import generic_name
from ..documents.text.lay_terms import lay_wordings
from ..documents.text.source_index import SourceIndex
from ..documents.text.words import NEGATIONS, SIDES, Word, content_terms, split_words
from .polarity import denials, stances
from .quantities import changed_numbers, changed_units
from .source import Source

Findings = dict[str, list[Word]]
"""The words behind each kind of fault."""


def compare_wording(
    text: str, source: Source, near: Sequence[int], given: set[str]
) -> tuple[dict[str, float], Findings]:
    """`near` are the units that the text seems to draw on. The `given` terms, such as a question's, are not new."""
    index, words = source.index, split_words(text)
    content = [word for word in words if word.is_content]
    near_words = [word for unit in near for word in index.words[unit]]
    near_terms = {word.term for word in near_words} | given
    near_pairs = set(pairwise(word.term for word in near_words))
    meant = {word: [{word.term}, *map(set, map(content_terms, lay_wordings(word.text)))] for word in content}
    unseen = [
        word
        for word in content
        if word.term not in given and not any(own <= index.holders.keys() for own in meant[word] if own)
    ]
    distant = [word for word in content if not any(own <= near_terms for own in meant[word] if own)]
    pairs = list(pairwise(word.term for word in words))
    stance = stances(source, near)
    denied = {word: own for word, own in zip(words, denials(text, words), strict=True) if word.text not in NEGATIONS}
    judged = [word for word in content if word in denied and word.term in stance]
    clashing = [word for word in judged if denied[word] not in stance[word.term]]
    changed = [word for word in changed_numbers(text, words, index, near) if word.term not in given]
    findings = {
        "number": changed or [word for word in distant if word.is_number],
        "unit": changed_units(words, index, near),
        "side": _wrong_sides(words, near_terms, index),
        "negation": [word for word in clashing if not word.is_number],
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
        "unseen_names": float(any(word.start and text[word.start].isupper() for word in unseen)),
        "unseen_drugs": float(any(generic_name(word.text) for word in unseen)),
        "unseen_denial": float(any(denied.get(word) for word in unseen) and not any(map(denied.get, judged))),
        "unseen_side": float(any(word.term in SIDES for word in distant)),
        "distant_words": log1p(len(distant)),
        "distant_share": len(distant) / size,
        "distant_numbers": float(any(word.is_number for word in distant)),
        "pairs_in_source": sum(pair in index.pairs for pair in pairs) / max(1, len(pairs)),
        "pairs_in_evidence": sum(pair in near_pairs for pair in pairs) / max(1, len(pairs)),
        "changed_number": float(bool(changed)),
        "changed_unit": float(bool(findings["unit"])),
        "changed_side": float(bool(findings["side"])),
        "negation_share": len(clashing) / (len(judged) + 1),
    }
    return features, findings


def _wrong_sides(words: Sequence[Word], near_terms: set[str], index: SourceIndex) -> list[Word]:
    """ "Left knee" where the source has only "right knee", or "left" where the evidence has only "right"."""
    wrong = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        other, part = SIDES.get(word.term), following.term if following else ""
        if other and (word.term, part) not in index.pairs:
            if (other, part) in index.pairs or ({other, part} <= near_terms and word.term not in near_terms):
                wrong.append(word)
        elif other and other in near_terms and word.term not in near_terms:
            wrong.append(word)
    return wrong

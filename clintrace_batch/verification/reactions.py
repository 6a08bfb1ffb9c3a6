"""Finds the reaction that a note writes beside an allergen. Left there, the verifier reads it as a gloss."""

import re
from typing import NamedTuple

_REACTION = (
    r"anaphyla|angio-?o?edema|o?edema|swell|swollen|rash|hives|urticaria|itch|prurit|dermatitis|eczema|blister|flush"
    r"|erythema|stevens|sjs\b|dress\b|necrolysis|wheez|bronchospasm|breath|dyspn|throat|cough(?! (?:syrup|med|mix))|sob\b|sneez|rhinitis|nause|vomit"
    r"|emesis|diarrh|upset|cramp|constipat|ulcer|bleed|headache|dizz|faint|syncope|collapse|confus|delirium|hallucinat"
    r"|drows|sedation|seizure|dystonia|myalgia|myopathy|pain(?! ?(?:kill|med|reliev))|ache|rupture|hepatitis|jaundice|pancreatitis|nephritis"
    r"|penia|hypotension|shock|arrest|palpitation|fever"
)
_TOLD = rf"(?=[^,;()]{{0,40}}?(?:{_REACTION}))"
_ALLERGEN = r"(?P<allergen>(?:(?!(?:an?|and|to|is|has|allergy|allergic)\b)[a-z][\w/'-]* ){0,2}[a-z][\w/'-]*)"
_BESIDE = re.compile(
    rf"\b{_ALLERGEN}(?: allergy)?(?P<aside> ?\((?:reaction: |causes )?{_TOLD}(?P<inside>[^()]{{1,80}})\)"
    rf"|(?: [-–—] |:? ?(?:->|→) ?|, reaction: |: |, (?![^,;]*(?:,|\band\b))){_TOLD}(?P<after>[^,;:().]{{1,80}}))",
    re.IGNORECASE,
)


_NO_ALLERGEN = re.compile(rf"allerg|reaction|intoleran|\b(?:(?:denie[sd]|no|not)\b|{_REACTION})", re.IGNORECASE)


class Reaction(NamedTuple):
    allergen: str
    words: str


def split_reactions(text: str) -> tuple[str, list[Reaction]]:
    """`text` without its reactions, and those."""
    reactions = []

    def take(found: re.Match[str]) -> str:
        allergen, words = found["allergen"].removesuffix(" allergy"), (found["inside"] or found["after"]).strip()
        if _NO_ALLERGEN.search(allergen) or re.match(r"(?i)no\b|never\b", words):
            return found[0]
        reactions.append(Reaction(allergen, words))
        return found[0].removesuffix(found["aside"])

    return _BESIDE.sub(take, text), reactions

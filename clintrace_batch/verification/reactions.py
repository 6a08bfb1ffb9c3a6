"""Finds the reaction that a note writes beside an allergen. There, the verifier takes it for a gloss."""

import re
from typing import NamedTuple

_REACTION = (
    r"anaphyla|angio-?o?edema|o?edema|swell|swollen|rash|hives|urticaria|itch|prurit|dermatitis|eczema|blister|flush"
    r"|erythema|stevens|sjs\b|dress\b|necrolysis|wheez|bronchospasm|breath|dyspn|throat|sob\b|sneez|rhinitis|nause"
    r"|vomit|emesis|diarrh|upset|cramp|constipat|ulcer|bleed|headache|dizz|faint|syncope|collapse|confus|delirium"
    r"|hallucinat|drows|sedation|seizure|dystonia|myalgia|myopathy|ache|rupture|hepatitis|jaundice|pancreatitis"
    r"|nephritis|penia|hypotension|shock|arrest|palpitation|fever"
    r"|cough(?! (?:syrup|med|mix))|pain(?! ?(?:kill|med|reliev))"
)
_TOLD = rf"(?=[^,;()]{{0,40}}?(?:{_REACTION}))"
_ALLERGEN = r"(?P<allergen>(?:(?!(?:an?|and|to|is|has|allergy|allergic)\b)[a-z][\w/'-]* ){0,2}[a-z][\w/'-]*)"
_BESIDE = re.compile(
    rf"\b{_ALLERGEN}(?: allergy)?(?: ?\((?:reaction: |causes )?{_TOLD}(?P<inside>[^()]{{1,80}})\)"
    rf"|(?: [-–—] |:? ?(?:->|→) ?|, reaction: |: |, (?![^,;]*(?:,|\band\b))){_TOLD}(?P<after>[^,;:().]{{1,80}}))",
    re.IGNORECASE,
)


_NO_ALLERGEN = re.compile(rf"allerg|reaction|intoleran|\b(?:(?:denie[sd]|no|not)\b|{_REACTION})", re.IGNORECASE)
_DENIED = re.compile(r"no\b|never\b", re.IGNORECASE)


class Reaction(NamedTuple):
    allergen: str
    words: str


def reactions_in(text: str) -> list[Reaction]:
    found = (
        Reaction(one["allergen"].removesuffix(" allergy"), (one["inside"] or one["after"]).strip())
        for one in _BESIDE.finditer(text)
    )
    return [one for one in found if not (_NO_ALLERGEN.search(one.allergen) or _DENIED.match(one.words))]

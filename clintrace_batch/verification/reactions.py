"""Finds the reaction that a note writes beside an allergen. There, the verifier takes it for a gloss."""

import re
from collections.abc import Iterable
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


# In prose, what follows the allergen may be the next clause: "allergic to penicillin, presenting with fever".
_OF_AN_ALLERGY = re.compile(r"\ballergic to |(?=\b[\w-]+ allergy \()", re.IGNORECASE)
_NAME = r"(?!(?:an?|the|and|is|was|has|had|with|for|of|in|on|after|who|but|now)\b)[a-z][\w/'-]*"
_OTHERS = rf"(?:,? and |, )?(?:{_NAME}(?: {_NAME}){{0,2}}(?:,? and |, )){{0,8}}?"
_CAUSING = r"(?:(?:which|that) )?(?:caus(?:es?|ed|ing)|g[ai]ves? (?:her|him|them)|result(?:s|ed|ing) in|reaction:) "
_TOLD_OF = re.compile(
    rf"{_OTHERS}(?P<allergen>{_NAME}(?: {_NAME}){{0,2}}?)(?: allergy)?"
    rf"(?: ?\((?:{_CAUSING})?{_TOLD}(?P<inside>[^()]{{1,80}})\)"
    rf"|(?:,? {_CAUSING}{_TOLD}|(?:[,:]| [-–—]) (?=(?:{_NAME} )?(?:{_REACTION})\w*\.?$))(?P<after>[^,;:().]{{1,80}}))",
    re.IGNORECASE,
)


class Reaction(NamedTuple):
    allergen: str
    words: str


def reactions_listed(text: str) -> list[Reaction]:
    """In a line of an allergy list."""
    return _reactions(_BESIDE.finditer(text))


def reactions_told(text: str) -> list[Reaction]:
    """In any other sentence. They must follow the word of an allergy, with nothing between but more allergens."""
    found = []
    for lead in _OF_AN_ALLERGY.finditer(text):
        at = lead.end()
        while one := _TOLD_OF.match(text, at):
            found.append(one)
            at = one.end() if lead[0] else len(text)
    return _reactions(found)


def _reactions(matches: Iterable[re.Match[str]]) -> list[Reaction]:
    found = (
        Reaction(one["allergen"].removesuffix(" allergy"), (one["inside"] or one["after"]).strip()) for one in matches
    )
    return [one for one in found if not (_NO_ALLERGEN.search(one.allergen) or _DENIED.match(one.words))]

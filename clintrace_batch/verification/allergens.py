"""What a source says that the patient is allergic to."""

import re
from collections.abc import Collection

from ..documents.text.drugs import generic_name
from ..documents.text.headings import section_of
from ..documents.text.lexicon import words
from ..documents.text.words import content_terms
from .people import names_a_relative
from .polarity import denials
from .source import Source

_ALLERGEN = re.compile(
    r"\ballerg(?:ic|y|ies)(?: reactions?)? to ((?:[\w-]+(?:,? and |, )){0,5}[\w-]+)|\b(?:an?|has) ([\w-]+) allergy\b",
    re.IGNORECASE,
)
_NO_ALLERGENS = words(
    "know drug drugs medicine medicines medication medications anything many lots certain food several"
)
_KNOWN_ALLERGENS = words("""
    latex nut nuts peanut peanuts shellfish seafood egg eggs contrast dye iodine sulfa sulpha bee bees wasp wasps tape
    nickel gluten
""")
_TAKEN = re.compile(r"\b(?:takes?|taking|uses?|using|prescribe|start|give you|tolerat\w+|instead|try)\b", re.IGNORECASE)
_LISTS_DRUGS_TOO = re.compile(
    r"\b(?:med|drug|prescri)\w* ?(?:and|[&/,])|(?:\band|[&/,]) ?(?:current )?med", re.IGNORECASE
)


def allergens(source: Source, unit: int) -> Collection[str]:
    """The terms of what a unit on allergies says that the patient is allergic to."""
    line, words = source.lines[unit], source.index.words[unit]
    if line.text.endswith("?") or (names_a_relative(line.text) and not re.search(r"\bI\b", line.text)):
        return ()
    said = content_terms(" ".join(one for found in _ALLERGEN.findall(line.text) for one in found))
    named = {term for term in said if len(term) > 2}
    if not named and not _TAKEN.search(line.text):
        named = {word.term for word in words if generic_name(word.text) or word.text in _KNOWN_ALLERGENS}
    affirmed = (word for word, denied in zip(words, denials(source.index.source, words), strict=True) if not denied)
    return {word.term for word in affirmed if word.text not in _NO_ALLERGENS} & named


def is_on_allergies(source: Source, unit: int) -> bool:
    """By its own words, or by a label or heading that is of allergies alone."""
    line = source.lines[unit]
    title = line.label or "".join(line.headings[-1:])
    return bool(_ALLERGEN.search(line.text)) or (
        section_of(title) == "allergies" and not _LISTS_DRUGS_TOO.search(title)
    )

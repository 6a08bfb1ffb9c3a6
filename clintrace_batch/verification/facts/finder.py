"""Runs each check of facts on a statement. A source is read for a check only when a statement needs it."""

from functools import reduce
from operator import or_

from ..source import Source
from .allergies import Allergies
from .amounts import Amounts
from .confusions import Confusions
from .found import Facts
from .levels import Levels
from .medicines import Medicines


class FactFinder:
    def __init__(self, source: Source) -> None:
        self.amounts = Amounts(source)
        self._checks = self.amounts, Levels(source), Medicines(source), Allergies(source), Confusions(source)

    def facts_of(self, text: str) -> Facts:
        return reduce(or_, (one.check(text) for one in self._checks))

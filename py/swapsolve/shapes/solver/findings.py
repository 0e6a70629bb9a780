"""What the lab finds out about a set of equations."""

from collections.abc import Collection
from typing import NamedTuple

from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import Verdict


class Survey(NamedTuple):
    pairs: dict[str, Verdict]
    triples: dict[str, Verdict]

    @property
    def every_row(self) -> Verdict:
        return worst(self.pairs.values())


class Fixes(NamedTuple):
    #: Each pair card that, added alone, makes every row winnable.
    cards: tuple[Equation, ...]
    #: Whether every other pair card is proved not to.
    is_complete: bool


def worst(verdicts: Collection[Verdict]) -> Verdict:
    failures = (each for each in (Verdict.UNWINNABLE, Verdict.UNKNOWN) if each in verdicts)
    return next(failures, Verdict.WINNABLE)

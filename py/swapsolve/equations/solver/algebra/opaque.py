"""A sign of which the solver knows nothing, and so assumes nothing."""

from fractions import Fraction

from swapsolve.equations.numbers.errors import TooLarge, Undefined
from swapsolve.equations.numbers.wholes import OnWholes
from swapsolve.equations.rules.meanings import Operator, Place
from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.numbers.nature import ANY_PRIMES, Kind, Nature
from swapsolve.equations.solver.numbers.number import (
    EVERY_NUMBER,
    Enclosure,
    Number,
    Numbers,
    is_too_large,
    number_of,
)


class Opaque(Algebra):
    """Of fractions it gives what the referee gives. Of anything else, it may give anything."""

    work = 20
    shrinks = True

    def __init__(self, operator: Operator) -> None:
        self._operator = operator

    def apply(self, first: Number, second: Number, /) -> Numbers:
        fractions = []
        for side in (first, second) if self._operator.place is Place.BETWEEN else (first,):
            if type(side) is Enclosure or is_too_large(side):
                return EVERY_NUMBER
            fractions.append(Fraction(side[0], side[1]))
        try:
            return number_of(self._operator.apply(*fractions))
        except (Undefined, TooLarge):
            return ()

    def firsts(self, result: Number, second: Number, /) -> None:
        return None

    def nature(self, first: Nature, second: Nature) -> Nature:
        is_whole = isinstance(self._operator.apply, OnWholes)
        return Nature(Kind.INTEGER if is_whole else Kind.REAL, ANY_PRIMES)

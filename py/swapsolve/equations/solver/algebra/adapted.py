"""Signs that are a usual sign with a twist: a scaled result, or whole numbers only."""

from math import lcm

from swapsolve.equations.solver.algebra.base import Algebra, Growth
from swapsolve.equations.solver.numbers.arithmetic import multiply
from swapsolve.equations.solver.numbers.nature import Kind, Nature
from swapsolve.equations.solver.numbers.number import Number, Numbers, Ratio, may_be_whole


class Scaled(Algebra):
    """An average is half of a sum, and "percent of" a hundredth of a product."""

    def __init__(self, plain: Algebra, scale: Ratio) -> None:
        self._plain, self._scale, self._unscale = plain, scale, scale[::-1]
        self.commutes, self.worth = plain.commutes, plain.worth
        self.dumps = plain.dumps  # their result is 0 at any scale
        self.line = plain.line and plain.line._replace(factor=self._unscale)

    def apply(self, first: Number, second: Number) -> Numbers:
        return tuple(multiply(result, self._scale) for result in self._plain.apply(first, second))

    def firsts(self, result: Number, second: Number) -> Numbers | None:
        return self._plain.firsts(multiply(result, self._unscale), second)

    def nature(self, first: Nature, second: Nature) -> Nature:
        kind, primes, *_ = self._plain.nature(first, second)
        return Nature(max(kind, Kind.RATIONAL), lcm(primes, *self._scale))


class WholesOnly(Algebra):
    """A power or root whose sides and result must all be whole numbers."""

    def __init__(self, plain: Algebra, growth: Growth = Growth.ANY) -> None:
        self._plain, self.growth = plain, growth
        self.dumps, self.line = plain.dumps, plain.line

    def apply(self, first: Number, second: Number) -> Numbers:
        if may_be_natural(first) and may_be_natural(second):
            return _naturals(self._plain.apply(first, second))
        return ()

    def firsts(self, result: Number, second: Number) -> Numbers:
        if may_be_natural(result) and may_be_natural(second):
            return _naturals(self._plain.firsts(result, second))
        return ()

    def seconds(self, result: Number, first: Number) -> Numbers:
        if may_be_natural(result) and may_be_natural(first):
            return _naturals(self._plain.seconds(result, first))
        return ()

    def nature(self, first: Nature, second: Nature) -> Nature:
        sides = (side._replace(kind=Kind.NATURAL) for side in (first, second))
        return Nature(Kind.NATURAL, self._plain.nature(*sides).primes)


def may_be_natural(number: Number) -> bool:
    return number[0] >= 0 and may_be_whole(number)


def _naturals(numbers: Numbers | None) -> Numbers:
    assert numbers is not None, "only a negative base has too many exponents to list"
    return tuple(filter(may_be_natural, numbers))

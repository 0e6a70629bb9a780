"""The usual signs, on real numbers."""

from math import lcm

from swapsolve.equations.solver.algebra.base import Algebra, Dump, Growth
from swapsolve.equations.solver.numbers.arithmetic import (
    add,
    divide,
    multiply,
    reciprocal,
    subtract,
)
from swapsolve.equations.solver.numbers.nature import ANY_PRIMES, Kind, Nature
from swapsolve.equations.solver.numbers.number import (
    HALF,
    MINUS_ONE,
    ONE,
    ZERO,
    Number,
    Numbers,
    may_equal,
)
from swapsolve.equations.solver.numbers.powers import bases, exponents, power
from swapsolve.equations.solver.numbers.scales import Line, Scale

LINEAR, LOG, LOGLOG = Scale


class Add(Algebra):
    growth = Growth.SUM
    worth = 3
    line = Line(LINEAR, (LINEAR, 1), (LINEAR, 1))
    commutes = True
    apply = staticmethod(add)
    firsts = staticmethod(subtract)

    def nature(self, first: Nature, second: Nature) -> Nature:
        both = _nature_of_sum(first, second)
        return both if first.unsigned and second.unsigned else both._replace(sizable=False)


class Subtract(Algebra):
    growth = Growth.SUM
    worth = 3
    line = Line(LINEAR, (LINEAR, 1), (LINEAR, -1))
    apply = staticmethod(subtract)
    firsts = staticmethod(add)

    def seconds(self, result: Number, first: Number) -> Numbers:
        return subtract(first, result)

    def nature(self, first: Nature, second: Nature) -> Nature:
        both = _nature_of_sum(first, second)
        return both._replace(kind=max(both.kind, Kind.INTEGER), sizable=False)


class Multiply(Algebra):
    growth = Growth.PRODUCT
    worth = 2
    line = Line(LOG, (LOG, 1), (LOG, 1))
    commutes = True
    dumps = (Dump(True, ZERO, ZERO), Dump(False, ZERO, ZERO))

    def apply(self, first: Number, second: Number) -> Numbers:
        return (multiply(first, second),)

    def firsts(self, result: Number, second: Number) -> Numbers:
        return () if result == ZERO else divide(result, second)

    def nature(self, first: Nature, second: Nature) -> Nature:
        return first.union(second)


class Divide(Algebra):
    growth = Growth.PRODUCT
    line = Line(LOG, (LOG, 1), (LOG, -1))
    dumps = (Dump(True, ZERO, ZERO),)
    apply = staticmethod(divide)

    def firsts(self, result: Number, second: Number) -> Numbers:
        return () if result == ZERO or second == ZERO else (multiply(result, second),)

    def seconds(self, result: Number, first: Number) -> Numbers:
        return () if first == ZERO else divide(first, result)

    def nature(self, first: Nature, second: Nature) -> Nature:
        both = first.union(second)
        return Nature(max(both.kind, Kind.RATIONAL), both.primes, lcm(first.bottoms, second.tops))


class Power(Algebra):
    line = Line(LOGLOG, (LOGLOG, 1), (LOG, 1))
    dumps = (Dump(True, ONE, ONE), Dump(False, ZERO, ONE), Dump(True, ZERO, ZERO))
    apply = staticmethod(power)

    def firsts(self, result: Number, second: Number) -> Numbers:
        return () if second == ZERO else bases(result, second)

    def seconds(self, result: Number, first: Number) -> Numbers | None:
        return _exponents(result, first)

    def nature(self, first: Nature, second: Nature) -> Nature:
        return _nature_of_power(first, second.kind, second.unsigned)


class Root(Algebra):
    """The index comes first, and a√b is b to the power 1÷a."""

    line = Line(LOGLOG, (LOG, -1), (LOGLOG, 1))
    dumps = (Dump(False, ONE, ONE), Dump(False, ZERO, ZERO))

    def apply(self, first: Number, second: Number) -> Numbers:
        return () if first == ZERO else power(second, reciprocal(first))

    def firsts(self, result: Number, second: Number) -> Numbers | None:
        found = _exponents(result, second)
        return found and tuple(reciprocal(exponent) for exponent in found if exponent != ZERO)

    def seconds(self, result: Number, first: Number) -> Numbers:
        return () if first == ZERO else bases(result, reciprocal(first))

    def nature(self, first: Nature, second: Nature) -> Nature:
        return _nature_of_power(second, max(first.kind, Kind.RATIONAL), first.unsigned)


class SquareRoot(Algebra):
    line = Line(LOGLOG, (LOGLOG, 1), (LOG, -1))  # the missing side is always 2

    def apply(self, first: Number, second: Number) -> Numbers:
        return power(first, HALF)

    def firsts(self, result: Number, second: Number) -> Numbers:
        return bases(result, HALF)

    def nature(self, first: Nature, second: Nature) -> Nature:
        return _nature_of_power(first, Kind.RATIONAL, unsigned=True)


def _exponents(result: Number, base: Number) -> Numbers | None:
    if base in (ZERO, ONE):
        return ()
    if base[0] < 0 and may_equal(base, MINUS_ONE):
        if may_equal(result, ONE) or may_equal(result, MINUS_ONE):
            return None
        if base == MINUS_ONE:
            return ()
    return exponents(result, base)


def _nature_of_sum(first: Nature, second: Nature) -> Nature:
    """A sum brings new primes, unless one side is zero."""
    both = first.union(second)
    return both if first.zero or second.zero else both._replace(primes=ANY_PRIMES)


_KIND_OF_POWER = {
    Kind.NATURAL: Kind.NATURAL,
    Kind.INTEGER: Kind.RATIONAL,
    Kind.RATIONAL: Kind.ALGEBRAIC,
    Kind.ALGEBRAIC: Kind.REAL,
    Kind.REAL: Kind.REAL,
}


def _nature_of_power(base: Nature, exponent: Kind, unsigned: bool) -> Nature:
    primes = base.primes if exponent <= Kind.ALGEBRAIC else ANY_PRIMES
    bottoms = base.bottoms if unsigned else lcm(base.bottoms, base.tops)
    bottoms = bottoms if exponent <= Kind.RATIONAL else ANY_PRIMES
    kind = max(base.kind, _KIND_OF_POWER[exponent])
    return Nature(kind, primes, bottoms, sizable=base.sizable and unsigned)

"""Signs on whole numbers, about which divisibility says enough to spare most of the trying."""

from abc import abstractmethod
from math import isqrt, lcm

from swapsolve.equations.solver.algebra.adapted import may_be_natural
from swapsolve.equations.solver.algebra.whole_numbers import OnWholeNumbers
from swapsolve.equations.solver.numbers.nature import Kind, Nature
from swapsolve.equations.solver.numbers.number import Enclosure, Number, Numbers

_MOST_TO_FACTOR = 10**5


class _OnDivisors(OnWholeNumbers):
    def firsts(self, result: Number, second: Number, /) -> Numbers | None:
        return self._undo(result, second, known_first=False)

    def seconds(self, result: Number, first: Number, /) -> Numbers | None:
        return self._undo(result, first, known_first=True)

    def _undo(self, result: Number, known: Number, known_first: bool) -> Numbers | None:
        if not (may_be_natural(result) and may_be_natural(known)):
            return ()
        if isinstance(result, Enclosure) or isinstance(known, Enclosure):
            return None
        found = self.others(result[0], known[0], known_first)
        return None if found is None else tuple((number, 1) for number in found)

    @abstractmethod
    def others(self, result: int, known: int, known_first: bool) -> list[int] | None:
        """Every whole number that gives `result` beside `known`, or None if they are too many."""


class Remainder(_OnDivisors):
    def others(self, result: int, known: int, known_first: bool) -> list[int] | None:
        if not known_first:
            return None if result < known else []
        if known < result:
            return []
        divisors = divisors_of(known - result)
        return divisors and [divisor for divisor in divisors if divisor > result]


class LeastCommonMultiple(_OnDivisors):
    commutes = True

    def others(self, result: int, known: int, known_first: bool) -> list[int] | None:
        if 0 in (result, known) or result % known:
            return []
        # The other side holds all of result ÷ known, and perhaps a part of known too.
        divisors = divisors_of(known)
        least = result // known
        return divisors and [least * d for d in divisors if lcm(least * d, known) == result]

    def nature(self, first: Nature, second: Nature) -> Nature:
        return Nature(Kind.NATURAL, lcm(first.primes, second.primes))


class GreatestCommonFactor(_OnDivisors):
    commutes = True

    def others(self, result: int, known: int, known_first: bool) -> list[int] | None:
        if result == 0 or known % result:
            return []
        return None if known else [result]

    def nature(self, first: Nature, second: Nature) -> Nature:
        return Nature(Kind.NATURAL, lcm(first.primes, second.primes))


def divisors_of(number: int) -> list[int] | None:
    if not 0 < number <= _MOST_TO_FACTOR:
        return None
    small = [divisor for divisor in range(1, isqrt(number) + 1) if number % divisor == 0]
    return sorted({*small, *(number // divisor for divisor in small)})

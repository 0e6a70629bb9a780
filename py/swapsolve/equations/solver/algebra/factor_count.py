"""The number of factors. It cannot be undone, but many factors need a large number."""

from functools import lru_cache
from math import inf, log, prod

from swapsolve.equations.numbers.primes import coprime_powers, small_primes
from swapsolve.equations.rules.meanings import Operator
from swapsolve.equations.solver.algebra.divisibility import divisors_of
from swapsolve.equations.solver.algebra.whole_numbers import OnWholeNumbers
from swapsolve.equations.solver.numbers.nature import without_primes
from swapsolve.equations.solver.numbers.number import (
    ONE,
    UNGRADED,
    ZERO,
    Enclosure,
    Number,
    Numbers,
    enclose,
    widened,
)

_QUICK_TO_SPLIT = 10**9
_SMALL_PRIMES = prod(small_primes())
#: No n has more factors than 2√n, or than 3.53∛n; 2520 comes nearest to that. As logarithms.
_MOST_FACTORS = ((log(2), 1 / 2), (log(3.53), 1 / 3))


class FactorCount(OnWholeNumbers):
    work = 3

    def __init__(self, operator: Operator) -> None:
        super().__init__(operator)
        self.shrinks = operator.largest_operand is None

    def apply(self, first: Number, second: Number, /) -> Numbers:
        """Splitting a large number can take longer than a whole search, so that is left undone."""
        if isinstance(first, Enclosure) or first[0] < _QUICK_TO_SPLIT or first[1] > 1:
            return super().apply(first, second)
        quick = without_primes(first[0], _SMALL_PRIMES) < _QUICK_TO_SPLIT
        return super().apply(first, second) if quick else self._untried(first)

    def firsts(self, result: Number, second: Number, /) -> Numbers | None:
        if result in (ZERO, ONE):
            return (ONE,) if result == ONE else ()
        return super().firsts(result, second)

    def hole_bounds(self, result: Number, /) -> Number | None:
        if isinstance(result, Enclosure) or divisors_of(result[0]) is None:
            return None
        return widened(1, _least_log(result[0]), inf, UNGRADED)

    def _untried(self, first: Number) -> Numbers:
        size = min(enclose(first).high, log(self.largest_first or inf))
        most = min(factor + size * power for factor, power in _MOST_FACTORS)
        return (widened(1, 0.0, most, UNGRADED),)


def power_with_factors(base: int, factors: int) -> int | None:
    """The exponent of the power of the base that has this many factors, if there is one."""

    def count(exponent: int) -> int:
        return prod(times * exponent + 1 for _prime, times in coprime_powers(base))

    exponent = 0
    for bit in reversed(range(factors.bit_length())):
        if count(exponent + (1 << bit)) <= factors:
            exponent += 1 << bit
    return exponent if count(exponent) == factors else None


@lru_cache(maxsize=1 << 12)
def _least_log(factors: int, primes_used: int = 0) -> float:
    """The logarithm of the least number with this many factors, made of the later primes."""
    size = log(small_primes()[primes_used])
    return min(
        (
            (part - 1) * size + _least_log(factors // part, primes_used + 1)
            for part in (divisors_of(factors) or [])[1:]
        ),
        default=0.0,
    )

"""A sign that takes whole numbers and gives one, and is mostly undone by trying them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import ceil, floor, inf, lcm, log
from operator import lt

from swapsolve.equations.numbers.arithmetic import Value
from swapsolve.equations.numbers.errors import TooLarge, Undefined
from swapsolve.equations.numbers.wholes import OnWholes
from swapsolve.equations.rules.meanings import Operator, Place
from swapsolve.equations.solver.algebra.adapted import may_be_natural
from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.numbers.nature import ANY_PRIMES, Kind, Nature
from swapsolve.equations.solver.numbers.number import (
    ANY_NEGATIVE,
    TOO_LARGE_LOG,
    UNGRADED,
    ZERO,
    Enclosure,
    Number,
    Numbers,
    enclose,
    may_equal,
    sizes,
    widened,
)

_ANY_NATURAL: Numbers = (ZERO, widened(1, 0.0, inf, UNGRADED))
#: Stands for a result that the referee does not write out, whatever its real size.
_TOO_LARGE = Enclosure(1, TOO_LARGE_LOG, inf)
_MOST_TO_TRY = 4


class OnWholeNumbers(Algebra):
    work = 2

    def __init__(
        self,
        operator: Operator,
        undo: Callable[[int, int, bool], list[int] | None] | None = None,
        *,
        commutes: bool = False,
        keeps_primes: bool = False,
    ) -> None:
        """`undo` is for a sign with two sides: see divisibility.py."""
        self._operator, self._undo = operator, undo
        self.commutes, self._keeps_primes = commutes, keeps_primes
        self._sides = 2 if operator.place is Place.BETWEEN else 1
        largest = operator.largest_operand
        #: Past its largest operand its results are too large, as factorials are, not undefined.
        self._goes_on = largest is not None and self._sides == 1 and bool(self._of(largest + 1))
        self.largest_first = None if self._goes_on or operator.rounds_down else largest

    def apply(self, first: Number, second: Number) -> Numbers:
        if self.largest_first and first[0] > 0 and enclose(first).low > log(self.largest_first + 1):
            return ()
        choices = []
        for side in (first, second)[: self._sides]:
            integers = self._integers(side)
            if integers is not None and not integers:
                return ()
            choices.append(integers)
        listed = [integers for integers in choices if integers is not None]
        if len(listed) < len(choices):
            return self._untried(first)
        return tuple([result for sides in product(*listed) for result in self._of(*sides)])

    def firsts(self, result: Number, second: Number) -> Numbers | None:
        if self._sides == 2:
            return self._others(result, second, known_first=False)
        if not may_be_natural(result):
            return ()
        if self._operator.largest_operand is None:
            return None
        if type(result) is not Enclosure:
            found = self._operands.get(result, [])
        else:
            first = bisect_left(self._ordered, result.low, key=lambda one: enclose(one).high)
            last = bisect_right(self._ordered, result.high, key=lambda one: enclose(one).low)
            found = [one for value in self._ordered[first:last] for one in self._operands[value]]
        if self._goes_on and may_equal(result, _TOO_LARGE):
            return (*found, widened(1, log(self._operator.largest_operand + 1), inf, UNGRADED))
        return tuple(found)

    def seconds(self, result: Number, first: Number) -> Numbers | None:
        return self._others(result, first, known_first=True)

    def nature(self, first: Nature, second: Nature) -> Nature:
        primes = lcm(first.primes, second.primes) if self._keeps_primes else ANY_PRIMES
        return Nature(Kind.NATURAL, primes)

    def _others(self, result: Number, known: Number, known_first: bool) -> Numbers | None:
        if not may_be_natural(result) or (self._undo and not may_be_natural(known)):
            return ()
        if not self._undo or isinstance(result, Enclosure) or isinstance(known, Enclosure):
            return None
        found = self._undo(result[0], known[0], known_first)
        return None if found is None else tuple((number, 1) for number in found)

    def _untried(self, first: Number) -> Numbers:
        """What the result may be where the operands are not tried."""
        return _ANY_NATURAL

    def _of(self, *sides: int) -> Numbers:
        return _result(self._operator.apply, *sides)

    @cached_property
    def _ordered(self) -> list[Number]:
        return sorted(result for result in self._operands if result != ZERO)

    @cached_property
    def _operands(self) -> dict[Number, list[Number]]:
        """For a sign with one bounded operand: all that give each result."""
        operands: dict[Number, list[Number]] = defaultdict(list)
        for number in range(-1, (self._operator.largest_operand or 0) + 1):
            for result in self._of(number):
                operands[result].append((number, 1))
                if self._operator.rounds_down:
                    operands[result].append(_rounding_down_to(number))
        return operands

    def _integers(self, side: Number) -> range | None:
        """The whole numbers that `side` may count as; None if there are too many to try."""
        rounds_down = self._operator.rounds_down
        if side[0] < 0:
            return range(-1, 0) if rounds_down else range(0)
        if not isinstance(side, Enclosure):
            whole = side[0] // side[1]
            return range(whole, whole + (rounds_down or side[1] == 1))
        if side.grade and not rounds_down:
            return range(0)
        low, high = sizes(side)
        if high - low > _MOST_TO_TRY:
            return None
        return range(floor(low) if rounds_down else max(ceil(low), 1), floor(high) + 1)


def _rounding_down_to(number: int) -> Enclosure:
    """Here −1 stands for every negative, as no such sign tells them apart."""
    if number < 0:
        return ANY_NEGATIVE
    return widened(1, log(number) if number else -inf, log(number + 1), UNGRADED)


@lru_cache(maxsize=1 << 14)
def _result(sign: Callable[..., Value], *sides: int) -> Numbers:
    value: Value | int
    if isinstance(sign, OnWholes):  # far quicker without the referee's fractions
        if any(map(lt, sides, sign.least)) or (sign.most is not None and sides[0] > sign.most):
            return ()
        value = sign.function(*sides)
    else:
        try:
            value = sign(*map(Fraction, sides))
        except (Undefined, TooLarge):
            return ()
    return ((int(value), 1) if isinstance(value, int | Fraction) else _TOO_LARGE,)

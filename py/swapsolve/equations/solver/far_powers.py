"""Powers of the base have no end, so a search lists only the near ones.

One enclosure stands for all that are larger, and one for all that are smaller. An expression
that may be right with such a stand-in is worked back here to the exponents that it would need.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice, product
from math import ceil, floor, inf, log

from swapsolve.equations.notation.numerals import power_numerals
from swapsolve.equations.notation.tree import Node, Numeral, Operation, parts
from swapsolve.equations.numbers import arithmetic
from swapsolve.equations.rules.cubes import Turn
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.algebra.factor_count import FactorCount, power_with_factors
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.leaves import NEAR_POWERS, Leaf, is_far, leaf_number
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.number import (
    TOO_LARGE_LOG,
    TWO,
    UNGRADED,
    Enclosure,
    Number,
    Ratio,
    enclose,
    may_equal,
    widened,
)
from swapsolve.equations.solver.outlines import Outline, combined, outline_of_leaf
from swapsolve.equations.solver.scopes import Everything
from swapsolve.equations.solver.undoing import ANYTHING, Target

#: Where there is no size limit to end the list of exponents, this many are tried.
_MOST_TRIED = 30
#: For one expression: enough to try every exponent of one power, and work back to the other's.
_MOST_PINNED = 6000
_MOST_HELD = 10_000
_DUMPS_TRIED = 3
_FURTHEST = 1e6
#: Powers of the base repeat after this many, when only remainders of base^this − 1 count.
_CYCLE = 7
_WORK_PER_POWER = 5

_Pinned = tuple[Node, Number]


def count_far(node: Node) -> int:
    return sum(isinstance(part, Numeral) and is_far(part) for part in parts(node))


class FarPowers:
    def __init__(self, vocabulary: Vocabulary, scope: Everything, meter: Meter) -> None:
        self._vocabulary, self._scope, self._meter = vocabulary, scope, meter
        self._base = vocabulary.effect.base
        self._modulus = self._base**_CYCLE - 1
        #: Set once some exponents have been left untried, so that finding nothing is no proof.
        self.gave_up = False
        self._tried = 0
        #: Parts with far powers on both sides, and a target that each is known to miss.
        self._missing: set[tuple[Node, Number]] = set()

    def choices(self, node: Node, target: Number) -> Iterator[_Pinned]:
        """The expression with each choice of exponents that may give the target, and its value."""
        self._tried = 0
        if len(self._missing) > _MOST_HELD:
            self._missing.clear()
        return self._pinned(node, target)

    def _pinned(self, node: Node, target: Target) -> Iterator[_Pinned]:
        found = self._powers(node, target) if isinstance(node, Numeral) else self._of(node, target)
        for pinned, value in found:
            if target is ANYTHING or (may_equal(value, target) and self._scope.admit(value)):
                yield pinned, value

    def _powers(self, numeral: Numeral, target: Target) -> Iterator[_Pinned]:
        if not is_far(numeral):
            yield numeral, leaf_number(numeral)
            return
        far, size = enclose(leaf_number(numeral)), log(self._base)
        if target is not ANYTHING and not may_equal(far, target):
            return
        way, low, high = (1 if far.low > 0 else -1), -inf, inf
        if target is not ANYTHING:
            low, high = sorted(way * bound / size for bound in enclose(target)[1:3])
        if low > _FURTHEST:
            self.gave_up |= self._scope.any_size
            return
        first = ceil(max(NEAR_POWERS + 1, low - 1e-6))
        last = first + _MOST_TRIED if self._scope.any_size else (TOO_LARGE_LOG - 0.01) / size
        self.gave_up |= self._scope.any_size and high > last
        for exponent in range(first, floor(min(last, high + 1e-6)) + 1):
            self._meter.tick(_WORK_PER_POWER)
            self._tried += 1
            if self._tried > _MOST_PINNED:
                self.gave_up = True
                return
            yield _power(self._vocabulary, way * exponent, far.sign)

    def _of(self, node: Node, target: Target) -> Iterator[_Pinned]:
        """With far powers on both sides, listing one side is dear, so it is first ruled out."""
        assert isinstance(node, Operation)
        counts = list(map(count_far, node.operands))
        self._meter.tick(5)
        hole_first = counts[0] >= counts[-1]
        if len(counts) == 1 or not min(counts) or target is ANYTHING:
            yield from self._joined(node, hole_first, target, is_bounded=False)
            return
        is_too_dear = sum(counts) > 2 and self.gave_up  # no proof can come of it
        if is_too_dear or (node, target) in self._missing or self._is_ruled_out(node, target):
            return
        is_dump = any(may_equal(target, dump.result) for dump in algebra_of(node.operator).dumps)
        misses = True
        for pinned, value in self._joined(node, hole_first, target, is_bounded=not is_dump):
            misses = misses and not may_equal(value, target)
            yield pinned, value
        if misses:
            self._missing.add((node, target))

    def _joined(
        self, node: Operation, hole_first: bool, target: Target, is_bounded: bool
    ) -> Iterator[_Pinned]:
        """Lists one side, as far as the hole's bounds allow, and works back to the hole."""
        operator, operands = node
        algebra = algebra_of(operator)
        hole, *rest = operands if hole_first else operands[::-1]
        knowns: Iterable[_Pinned] = self._pinned(rest[0], ANYTHING) if rest else [(hole, TWO)]
        if is_bounded:
            knowns = (
                known
                for beside in self._bounds(hole)
                for known in self._holes(algebra, rest[0], not hole_first, beside, target)
            )
        for known, beside in knowns:
            for filled, value in self._holes(algebra, hole, hole_first, beside, target):
                sides = (filled, known) if hole_first else (known, filled)
                results = algebra.apply(*((value, beside) if hole_first else (beside, value)))
                for result in filter(self._scope.allows, results):
                    yield Operation(operator, sides[: len(operands)]), result

    def _bounds(self, node: Node) -> set[Number]:
        """They cover its value whatever its exponents are, unless it is too large."""
        if isinstance(node, Numeral):
            values = {leaf_number(node)}
        else:
            assert isinstance(node, Operation)
            firsts, seconds, *_rest = *map(self._bounds, node.operands), {TWO}
            algebra = algebra_of(node.operator)
            self._meter.tick(3 + len(firsts) * len(seconds))
            values = {value for pair in product(firsts, seconds) for value in algebra.apply(*pair)}
            for kept_first, kept, result in algebra.dumps:
                if any(may_equal(side, kept) for side in (firsts if kept_first else seconds)):
                    values.add(result)
        return set(filter(None, map(self._scope.admit, values)))

    def _holes(
        self, algebra: Algebra, hole: Node, hole_first: bool, beside: Number, target: Target
    ) -> Iterable[_Pinned]:
        dumps = [dump for dump in algebra.dumps if dump.kept_first != hole_first]
        if any(beside == dump.kept for dump in dumps):
            return self._dumped(algebra, hole, hole_first, beside)
        if target is ANYTHING or any(may_equal(beside, dump.kept) for dump in dumps):
            return self._pinned(hole, ANYTHING)
        counts = isinstance(algebra, FactorCount) and type(target) is not Enclosure
        if counts and isinstance(hole, Numeral) and is_far(hole):
            exponent = hole.value > 1 and power_with_factors(self._base, target[0])
            return [_power(self._vocabulary, exponent, 1)] if exponent else []
        wanted = (algebra.firsts if hole_first else algebra.seconds)(target, beside)
        if wanted is None:
            return self._pinned(hole, ANYTHING)
        dumps = [dump for dump in algebra.dumps if dump.kept_first == hole_first]
        kept = [dump.kept for dump in dumps if may_equal(target, dump.result)]
        return (pair for each in (*wanted, *kept) for pair in self._pinned(hole, each))

    def _dumped(
        self, algebra: Algebra, hole: Node, hole_first: bool, beside: Number
    ) -> list[_Pinned]:
        """Any exponents will do that leave the whole with a value."""
        gave_up = self.gave_up
        for filled, value in islice(self._pinned(hole, ANYTHING), _DUMPS_TRIED):
            if algebra.apply(*((value, beside) if hole_first else (beside, value))):
                self.gave_up = gave_up
                return [(filled, value)]
        self.gave_up = True
        return []

    def _is_ruled_out(self, node: Operation, target: Number) -> bool:
        if not _outline(node).admits(target):
            return True
        if type(target) is Enclosure or (remainders := self._remainders(node)) is None:
            return False
        modulus = self._modulus
        return all((top * target[1] - bottom * target[0]) % modulus for top, bottom in remainders)

    def _remainders(self, node: Node) -> set[Ratio] | None:
        """A top and bottom for each place in the cycle. None unless it is surely a fraction."""
        if not count_far(node):
            values = [value for _node, value in self._pinned(node, ANYTHING)]
            exact = {(value[0], value[1]) for value in values if type(value) is not Enclosure}
            return exact if len(exact) == len(values) else None
        if isinstance(node, Numeral):
            return {((1 if node.value > 0 else -1) * self._base**n, 1) for n in range(_CYCLE)}
        assert isinstance(node, Operation)
        if node.operator.apply is arithmetic.power and not count_far(node.operands[1]):
            firsts, seconds = map(self._remainders, node.operands)
            if firsts is None or seconds is None or any(bottom > 1 for _top, bottom in seconds):
                return None
            return {_raised(first, n, self._modulus) for first in firsts for n, _one in seconds}
        if (rule := _UNREDUCED.get(node.operator.apply)) is None:
            return None
        firsts, seconds = map(self._remainders, node.operands)
        if firsts is None or seconds is None or len(firsts) * len(seconds) > _CYCLE**4:
            return None
        self._meter.tick(len(firsts) * len(seconds) / 4)
        return {rule(*first, *second) for first in firsts for second in seconds}


@lru_cache(maxsize=4096)
def _power(vocabulary: Vocabulary, exponent: int, sign: int) -> _Pinned:
    turn = Turn.UPRIGHT if sign > 0 else Turn.UPSIDE_DOWN
    numeral = next(one for one in power_numerals(vocabulary, exponent) if one.uses[0].turn is turn)
    if numeral.huge:
        size = exponent * log(vocabulary.effect.base)
        return numeral, widened(sign, size, size, UNGRADED)
    return numeral, leaf_number(numeral)


def _raised(fraction: Ratio, exponent: int, modulus: int) -> Ratio:
    top, bottom = fraction if exponent >= 0 else fraction[::-1]
    return pow(top, abs(exponent), modulus), pow(bottom, abs(exponent), modulus)


#: a÷b and c÷d joined by each sign, with nothing cancelled, so that remainders carry through.
_UNREDUCED: dict[object, Callable[[int, int, int, int], Ratio]] = {
    arithmetic.add: lambda a, b, c, d: (a * d + c * b, b * d),
    arithmetic.subtract: lambda a, b, c, d: (a * d - c * b, b * d),
    arithmetic.multiply: lambda a, b, c, d: (a * c, b * d),
    arithmetic.divide: lambda a, b, c, d: (a * d, b * c),
    arithmetic.average: lambda a, b, c, d: (a * d + c * b, 2 * b * d),
    arithmetic.percent_of: lambda a, b, c, d: (a * c, 100 * b * d),
}


def _outline(node: Node) -> Outline:
    if isinstance(node, Numeral):
        return outline_of_leaf(Leaf(node, leaf_number(node), 0))
    assert isinstance(node, Operation)
    first, second, *_rest = *map(_outline, node.operands), outline_of_leaf(Leaf(None, TWO, 0))
    return combined(algebra_of(node.operator), first, second)

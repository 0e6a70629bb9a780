"""Bounds on the sign, size and nature of all that a kit can be worth, found without listing it.

An outline is worked out like a value: each sign is applied to the widest enclosures of its two
sides. So it rules out, for instance, a Goal above the largest product, a negative with no − cube,
a fraction with no ÷, and a foreign prime with no + or − (see `Nature`).
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, reduce
from math import inf
from typing import NamedTuple

from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.grammar import Kit, Split
from swapsolve.equations.solver.leaves import Leaves
from swapsolve.equations.solver.numbers.nature import Kind, Nature
from swapsolve.equations.solver.numbers.number import (
    ZERO,
    Enclosure,
    Number,
    Numbers,
    Ratio,
    enclose,
)
from swapsolve.equations.solver.supply import zeros_in

_WORK_PER_SPLIT = 5
#: Looser bounds than e^±this are dropped, which makes most large kits' outlines the same.
_WIDEST_LOG = 60


class Outline(NamedTuple):
    #: At most three numbers, which cover zero, the positives and the negatives, in that order.
    hull: Numbers
    nature: Nature

    def admits(self, number: Number) -> bool:
        """False only if `number` covers no value within the outline."""
        hull, nature = self
        if number == ZERO:
            return ZERO in hull
        for part in hull:
            if type(part) is Enclosure and part.sign * number[0] > 0:
                # Most large kits are bounded on neither side, and a logarithm is dear.
                if part.low > -inf or part.high < inf:
                    _, low, high, _ = enclose(number)
                    if low > part.high or high < part.low:
                        return False
                return nature.admits(number)
        return False


class Outlines(dict[Kit | Split, Outline]):
    """The outline of each kit and split, worked out when first asked for."""

    def __init__(self, leaves: Leaves) -> None:
        self.leaves = leaves
        self.with_zero = _OutlinesWithZero(self)

    def __missing__(self, key: Kit | Split) -> Outline:
        grammar, meter = self.leaves.grammar, self.leaves.meter
        if isinstance(key, Split):
            first, second = key.in_order(self[key.hole], self[key.known])
            meter.ask(_WORK_PER_SPLIT)
            meter.tick(_WORK_PER_SPLIT + key.sign.algebra.work)
            outline = _combined(key.sign.algebra, first, second)
        elif key in grammar.leaves:
            outline = _union(map(_outline_of, meter.each(self.leaves[key])))
        else:
            outline = _union(self[split] for split in grammar.splits(key))
        self[key] = outline
        return outline


def outline_of_all(numerals: Iterable[Ratio], algebras: list[Algebra]) -> Outline:
    """All that these numerals can make, with each of them and each sign used without limit."""
    return _widened(numerals, lambda both: (_combined(each, both, both) for each in algebras))


def outline_with_one_of(
    needed: Iterable[Ratio], everything: Outline, algebras: list[Algebra], joins: list[Algebra]
) -> Outline:
    """The part of `everything` that holds a needed numeral. `joins` are the two-sided signs."""

    def results(holding: Outline) -> Iterator[Outline]:
        yield from (_combined(algebra, holding, everything) for algebra in algebras)
        yield from (_combined(algebra, everything, holding) for algebra in joins)

    return _widened(needed, results)


def _widened(numerals: Iterable[Ratio], results: Callable[[Outline], Iterable[Outline]]) -> Outline:
    outline = _unbounded(_union(map(_outline_of, numerals)))
    while True:
        wider = _unbounded(_union([outline, *results(outline)]))
        if wider == outline:
            return outline
        outline = wider


def _unbounded(outline: Outline) -> Outline:
    """Only signs and nature are kept, so that an outline can widen just a few times."""
    hull = (part if part == ZERO else Enclosure(part[0], -inf, inf) for part in outline.hull)
    return outline._replace(hull=tuple(hull))


class _OutlinesWithZero(dict[Kit, Outline]):
    """The outlines of just those expressions that use a 0 cube.

    A 0 that must be used spoils a product, or wastes the + that could have brought a new prime.
    """

    def __init__(self, plain: Outlines) -> None:
        self._plain = plain

    def __missing__(self, kit: Kit) -> Outline:
        leaves = self._plain.leaves
        if kit in leaves.grammar.leaves:
            outlines = [
                _outline_of(value)
                for value, spellings in leaves.meter.each(leaves[kit].items())
                if any(zeros_in(leaf.usage) for leaf in spellings)
            ]
        else:
            outlines = [each for split in leaves.grammar.splits(kit) for each in self._ways(split)]
        self[kit] = _union(outlines)
        return self[kit]

    def _ways(self, split: Split) -> Iterator[Outline]:
        """The 0 is on one side or the other."""
        plain, algebra = self._plain, split.sign.algebra
        for hole, known in ((self, plain), (plain, self)):
            plain.leaves.meter.tick(algebra.work + 1)
            yield _combined(algebra, *split.in_order(hole[split.hole], known[split.known]))


def _outline_of(value: Ratio) -> Outline:
    top, bottom = value
    kind = Kind.RATIONAL if bottom > 1 else Kind.INTEGER if top < 0 else Kind.NATURAL
    return Outline((value,), Nature(kind, abs(top * bottom) or 1, integral=bottom == 1))


@lru_cache(maxsize=1 << 12)
def _combined(algebra: Algebra, first: Outline, second: Outline) -> Outline:
    results = [
        result
        for one in first.hull
        for other in second.hull
        for result in algebra.apply(one, other)
    ]
    return _outline(results, algebra.nature(first.nature, second.nature))


def _union(outlines: Iterable[Outline]) -> Outline:
    parts = [outline for outline in set(outlines) if outline.hull]
    nature = reduce(Nature.union, {part.nature for part in parts}, Nature(Kind.NATURAL, 1, True))
    return _outline([number for part in parts for number in part.hull], nature)


def _outline(numbers: list[Number], nature: Nature) -> Outline:
    """Each half sharpens the other: an integer with no negative in its hull is a natural number."""
    kind, primes, integral, *_ = nature
    hull = _hull(numbers, kind)
    if hull == (ZERO,):
        return Outline(hull, Nature(Kind.NATURAL, 1, integral=True, unsigned=True, zero=True))
    unsigned = not hull or hull[-1][0] >= 0
    if unsigned and kind is Kind.INTEGER:
        kind = Kind.NATURAL
    return Outline(hull, Nature(kind, primes, integral or kind <= Kind.INTEGER, unsigned))


def _hull(numbers: list[Number], kind: Kind) -> Numbers:
    hull: list[Number] = [ZERO] if ZERO in numbers else []
    for sign in (1,) if kind is Kind.NATURAL else (1, -1):
        side = [enclose(number) for number in numbers if number[0] * sign > 0]
        if side:
            low, high = min(part.low for part in side), max(part.high for part in side)
            if kind <= Kind.INTEGER:
                low = max(low, 0.0)  # an integer other than zero is at least 1 in size
            if low <= high:
                low = low if low > -_WIDEST_LOG else -inf
                hull.append(Enclosure(sign, low, high if high < _WIDEST_LOG else inf))
    return tuple(hull)

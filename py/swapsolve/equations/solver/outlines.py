"""Bounds on the sign, size and nature of all that a kit can be worth, found without listing it.

An outline is worked out like a value: each sign is applied to the widest enclosures of its two
sides. So it rules out, for instance, a Goal above the largest product, a negative with no − cube,
a fraction with no ÷, and a foreign prime with no + or − (see `Nature`).
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, reduce
from math import ceil, gcd, inf, prod

from swapsolve.equations.numbers.primes import coprime_powers
from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.grammar import Kit, Split
from swapsolve.equations.solver.leaves import Leaf, Leaves
from swapsolve.equations.solver.numbers.nature import Kind, Nature
from swapsolve.equations.solver.numbers.number import (
    ZERO,
    Enclosure,
    Number,
    Numbers,
    enclose,
    enclose_ratio,
)
from swapsolve.equations.solver.supply import zeros_in

#: Looser bounds than e^±this are dropped, and the rest rounded outward to this many places in a
#: length of 1. That makes many kits' outlines the same, so that few need working out.
_WIDEST_LOG, _PLACES = 40, 4


class Outline:
    """Equal outlines are nearly always one object, so they are compared by identity."""

    __slots__ = ("_negative", "_positive", "_zero", "hull", "nature")

    def __init__(self, hull: Numbers, nature: Nature) -> None:
        #: At most three numbers, which cover zero, the positives and the negatives, in that order.
        self.hull, self.nature = hull, nature
        bounds = {part.sign: (part.low, part.high) for part in hull if type(part) is Enclosure}
        self._zero, self._positive, self._negative = ZERO in hull, bounds.get(1), bounds.get(-1)

    def admits(self, number: Number) -> bool:
        """False only if `number` covers no value within the outline."""
        if not number[0]:
            return self._zero
        bounds = self._positive if number[0] > 0 else self._negative
        if bounds is None or not self.nature.admits(number):
            return False
        enclosed = number if type(number) is Enclosure else enclose_ratio(number)
        return enclosed[1] <= bounds[1] and bounds[0] <= enclosed[2]


_shared = lru_cache(maxsize=1 << 13)(Outline)


class Outlines(dict[Kit, Outline]):
    """The outline of each kit, worked out when first asked for."""

    def __init__(self, leaves: Leaves) -> None:
        self.leaves = leaves
        self._with_zero: dict[Kit, Outline] = {}

    def __missing__(self, kit: Kit) -> Outline:
        grammar, meter = self.leaves.grammar, self.leaves.meter
        if kit in grammar.leaves:
            outlines = set(map(outline_of_leaf, meter.each(self.leaves.every(kit))))
        else:
            outlines = {self.of_split(split) for split in grammar.splits(kit)}
            meter.ask(1)
        outline = self[kit] = _union(frozenset(outlines))
        return outline

    def of_split(self, split: Split) -> Outline:
        sign, known, hole, hole_first = split
        first, second = (self[hole], self[known]) if hole_first else (self[known], self[hole])
        self.leaves.meter.tick(2 + sign.algebra.work)
        return combined(sign.algebra, first, second)

    def with_zero(self, kit: Kit) -> Outline:
        """The outline of just those expressions that use a 0 cube.

        A 0 that must be used spoils a product, or wastes the + that could have brought a new prime.
        """
        if kit in self._with_zero:
            return self._with_zero[kit]
        leaves, outlines = self.leaves, set[Outline]()
        if kit in leaves.grammar.leaves:
            every = leaves.meter.each(leaves.every(kit))
            outlines.update(outline_of_leaf(leaf) for leaf in every if zeros_in(leaf.usage))
        else:
            for sign, known, hole, hole_first in leaves.grammar.splits(kit):
                first, second = (hole, known) if hole_first else (known, hole)
                leaves.meter.tick(2 + sign.algebra.work)
                outlines.add(combined(sign.algebra, self.with_zero(first), self[second]))
                outlines.add(combined(sign.algebra, self[first], self.with_zero(second)))
        outline = self._with_zero[kit] = _union(frozenset(outlines))
        return outline


def outline_of_all(leaves: Iterable[Leaf], algebras: list[Algebra]) -> Outline:
    """All that these numerals can make, with each of them and each sign used without limit."""
    return _widened(leaves, lambda both: (combined(each, both, both) for each in algebras))


def outline_with_one_of(
    needed: Iterable[Leaf], everything: Outline, algebras: list[Algebra], joins: list[Algebra]
) -> Outline:
    """The part of `everything` that holds a needed numeral. `joins` are the two-sided signs."""

    def results(holding: Outline) -> Iterator[Outline]:
        yield from (combined(algebra, holding, everything) for algebra in algebras)
        yield from (combined(algebra, everything, holding) for algebra in joins)

    return _widened(needed, results)


def _widened(leaves: Iterable[Leaf], results: Callable[[Outline], Iterable[Outline]]) -> Outline:
    outline = _unbounded(_union(frozenset(map(outline_of_leaf, leaves))))
    while True:
        wider = _unbounded(_union(frozenset([outline, *results(outline)])))
        if (wider.hull, wider.nature) == (outline.hull, outline.nature):
            return outline
        outline = wider


def _unbounded(outline: Outline) -> Outline:
    """Only signs and nature are kept, so that an outline can widen just a few times."""
    hull = [part if part == ZERO else Enclosure(part[0], -inf, inf) for part in outline.hull]
    return _outline(hull, outline.nature)


def outline_of_leaf(leaf: Leaf) -> Outline:
    """An enclosure stands for far powers of the base, which have the nature of the nearest one."""
    sample = leaf.numeral.value.as_integer_ratio() if leaf.numeral else (2, 1)
    return _outline_of(leaf.number, *sample)


@lru_cache(maxsize=1 << 12)
def _outline_of(number: Number, top: int, bottom: int) -> Outline:
    kind = Kind.RATIONAL if bottom > 1 else Kind.INTEGER if top < 0 else Kind.NATURAL
    primes = prod(base for base, _times in coprime_powers(abs(top * bottom) or 1))
    return _outline([number], Nature(kind, primes, gcd(primes, bottom), sizable=abs(top) >= bottom))


@lru_cache(maxsize=1 << 14)
def combined(algebra: Algebra, first: Outline, second: Outline) -> Outline:
    results = [
        result
        for one in first.hull
        for other in second.hull
        for result in algebra.apply(one, other)
    ]
    return _outline(results, algebra.nature(first.nature, second.nature))


@lru_cache(maxsize=1 << 12)
def _union(outlines: frozenset[Outline]) -> Outline:
    parts = [outline for outline in outlines if outline.hull]
    nature = reduce(Nature.union, {part.nature for part in parts}, _OF_NOTHING)
    return _outline(list({number for part in parts for number in part.hull}), nature)


_OF_NOTHING = Nature(Kind.NATURAL, 1, bottoms=1, sizable=True, unsigned=True, zero=True)


def _outline(numbers: list[Number], nature: Nature) -> Outline:
    """Each half sharpens the other: an integer with no negative in its hull is a natural number."""
    kind, primes, bottoms, sizable, *_rest = nature
    whole = kind <= Kind.INTEGER
    hull = _hull(numbers, (1,) if kind is Kind.NATURAL else (1, -1), sizable or whole)
    if hull == (ZERO,):
        return _shared(hull, _OF_NOTHING)
    unsigned = not hull or hull[-1][0] >= 0
    if unsigned and whole:
        kind = Kind.NATURAL
    return _shared(hull, Nature(kind, primes, 1 if whole else bottoms, sizable or whole, unsigned))


def _hull(numbers: list[Number], signs: tuple[int, ...], sizable: bool) -> Numbers:
    hull: list[Number] = [ZERO] if ZERO in numbers else []
    for sign in signs:
        if side := [enclose(number) for number in numbers if number[0] * sign > 0]:
            _signs, lows, highs, _grades = zip(*side, strict=True)
            low, high = max(min(lows), 0.0) if sizable else min(lows), max(highs)
            if low <= high:
                hull.append(Enclosure(sign, -_rounded_up(-low), _rounded_up(high)))
    return tuple(hull)


def _rounded_up(bound: float) -> float:
    return ceil(max(bound, -_WIDEST_LOG) * _PLACES) / _PLACES if bound < _WIDEST_LOG else inf

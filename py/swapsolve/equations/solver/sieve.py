"""Passes over the known values that cannot lead to a target, many at a time, by their marks.

This is the solver's inner loop. It only ever lets too much through: a value is passed over when
its mark and the target's leave the hole at a place that is near no value of the hole's table.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import compress
from math import inf
from operator import neg, not_
from typing import Generic, TypeVar

from swapsolve.equations.solver.numbers.arithmetic import multiply
from swapsolve.equations.solver.numbers.number import ONE, Number
from swapsolve.equations.solver.numbers.scales import Line, Marks, Scale, blur, is_off, marks

_Item = TypeVar("_Item")
_BEYOND = 1 << 4000  # further out than any mark


class Ruler:
    """A table's numbers on one scale."""

    def __init__(self, numbers: list[Number], places: list[int | None], scale: Scale) -> None:
        self.marks = [place for place in places if place is not None]
        has_mark = [place is not None for place in places]
        self.marked = list(compress(numbers, has_mark))
        unmarked = compress(numbers, map(not_, has_mark))
        self.blurred = [number for number in unmarked if not is_off(number, scale)]
        below, above = -inf, inf
        for number in self.blurred:
            low, high = blur(number, scale)
            if -low > high:
                below = max(below, high)
            else:
                above = min(above, low)
        self.ends = min(self.marks, default=0), max(self.marks, default=0)
        #: Blurred numbers lie far out. None of them is strictly between these places.
        self.clear = _whole(below), _whole(above)

    @cached_property
    def negated(self) -> list[int]:
        return list(map(neg, self.marks))

    @cached_property
    def near(self) -> set[int]:
        return {*self.marks, *map((1).__add__, self.marks), *map((-1).__add__, self.marks)}


_Quick = tuple[int, int, int, int, Callable[[Iterable[int]], bool], list[int]]


class Sieve:
    def __init__(self, line: Line, hole_first: bool, known: Ruler, hole: Ruler) -> None:
        self._scale, self._factor = int(line.result), line.factor
        self._direction = line.first[1] if hole_first else line.second[1]
        self._known, self._near, self._clear = known, hole.near, hole.clear
        same = line.first[1] == line.second[1]
        self._offsets = known.marks if same else known.negated
        least, most = known.ends if same else (-known.ends[1], -known.ends[0])
        # For a target between these, no hole is as far out as the blurred ones.
        self._lowest, self._highest = hole.clear[0] + most, hole.clear[1] + least
        #: What `Sieves` needs to see that nothing passes; None where something always may.
        self.quick: _Quick | None = None
        if self._factor is ONE and not known.blurred:
            bounds = self._lowest, self._highest
            self.quick = self._scale, self._direction, *bounds, hole.near.isdisjoint, self._offsets
        #: The work of one use.
        self.work = 0.4 + len(known.marks) / 40

    def passed(self, target: Number, places: Marks) -> list[Number] | None:
        """The known values that are worth trying, or None if the target has no mark."""
        if self._factor is not ONE:
            places = marks(multiply(target, self._factor))
        place = places[self._scale]
        if place is None:
            return None
        place *= self._direction
        near, known = self._near, self._known
        lefts = map(place.__sub__, self._offsets)
        if self._lowest < place < self._highest:
            return [*known.blurred, *compress(known.marked, map(near.__contains__, lefts))]
        below, above = self._clear
        passing = [left in near or not below < left < above for left in lefts]
        return [*known.blurred, *compress(known.marked, passing)]


class Sieves(Generic[_Item]):
    """The sieves of all of a kit's splits, in one loop. For most targets, most let nothing by."""

    def __init__(self, sieves: dict[_Item, Sieve | None]) -> None:
        self._always = [item for item, sieve in sieves.items() if not (sieve and sieve.quick)]
        self._quick = [
            (item, *sieve.quick) for item, sieve in sieves.items() if sieve and sieve.quick
        ]
        self.work = sum(0.15 + len(quick[-1]) / 80 for quick in self._quick)

    def worth_trying(self, places: Marks) -> list[_Item]:
        found = self._always.copy()
        for item, scale, direction, lowest, highest, misses, offsets in self._quick:
            place = places[scale]
            if (
                place is None
                or not lowest < (place := place * direction) < highest
                or not misses(map(place.__sub__, offsets))
            ):
                found.append(item)
        return found


def _whole(place: float) -> int:
    if place in (inf, -inf):
        return _BEYOND if place > 0 else -_BEYOND
    return round(place)

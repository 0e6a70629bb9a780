"""Passes over the known values that cannot lead to a target, many at a time, by their marks.

This is the solver's inner loop. It only ever lets too much through: a value is passed over when
its mark and the target's leave the hole at a place that is near no value of the hole's table.
"""

from functools import cached_property
from itertools import compress
from math import inf
from operator import neg, not_

from swapsolve.equations.solver.numbers.arithmetic import multiply
from swapsolve.equations.solver.numbers.number import ONE, Number
from swapsolve.equations.solver.numbers.scales import Line, Marks, Scale, blur, is_off, marks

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


def _whole(place: float) -> int:
    if place in (inf, -inf):
        return _BEYOND if place > 0 else -_BEYOND
    return round(place)

"""Passes over the known values that cannot lead to a target, many at a time, by their marks.

This is the solver's inner loop. It only ever lets too much through: a value is passed over when
its mark and the target's leave the hole at a place that is near no value of the hole's table.
"""

from math import inf

from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.arithmetic import multiply
from swapsolve.equations.solver.numbers.number import ONE, Number
from swapsolve.equations.solver.numbers.scales import Line, Marks, Scale, blur, is_off, mark, marks

_BEYOND = 1 << 4000  # further out than any mark


class Ruler:
    """A table's numbers on one scale."""

    def __init__(self, numbers: list[Number], scale: Scale, meter: Meter) -> None:
        self.marked: list[Number] = []
        self.marks: list[int] = []
        self.blurred: list[Number] = []
        below, above = -inf, inf
        for number in meter.each(numbers, 0.75):
            place = mark(number, scale)
            if place is not None:
                self.marked.append(number)
                self.marks.append(place)
            elif not is_off(number, scale):
                self.blurred.append(number)
                low, high = blur(number, scale)
                if -low > high:
                    below = max(below, high)
                else:
                    above = min(above, low)
        self.negated = [-place for place in self.marks]
        self.ends = min(self.marks, default=0), max(self.marks, default=0)
        self.near = {place + nudge for place in self.marks for nudge in (-1, 0, 1)}
        #: Blurred numbers lie far out. None of them is strictly between these places.
        self.clear = _whole(below), _whole(above)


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
        self.work = 0.4 + len(known.marks) / 60

    def passed(self, target: Number, places: Marks) -> list[Number] | None:
        """The known values that are worth trying, or None if the target has no mark."""
        if self._factor is not ONE:
            places = marks(multiply(target, self._factor))
        place = places[self._scale]
        if place is None:
            return None
        place *= self._direction
        near, known = self._near, self._known
        if self._lowest < place < self._highest and near.isdisjoint(
            [place - offset for offset in self._offsets]
        ):
            return known.blurred
        below, above = self._clear
        return known.blurred + [
            number
            for number, offset in zip(known.marked, self._offsets, strict=True)
            if (left := place - offset) in near or not below < left < above
        ]


def _whole(place: float) -> int:
    if place in (inf, -inf):
        return _BEYOND if place > 0 else -_BEYOND
    return round(place)

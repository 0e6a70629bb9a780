"""A set of numbers that can say quickly whether it may hold a given value."""

from bisect import bisect_left
from functools import cached_property
from operator import attrgetter

from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.number import (
    ZERO,
    Enclosure,
    Number,
    complexity,
    enclose,
)
from swapsolve.equations.solver.numbers.scales import Scale
from swapsolve.equations.solver.sieve import Ruler

_MOST_WIDENING = 16


class NumberSet:
    def __init__(self, numbers: set[Number], meter: Meter) -> None:
        self._ratios = {number for number in numbers if type(number) is not Enclosure}
        self._enclosures = _merged([n for n in numbers if type(n) is Enclosure], meter)
        self._meter = meter
        self._rulers: dict[Scale, Ruler] = {}
        meter.tick(len(numbers) / 2)
        #: Simplest first.
        self.numbers: list[Number] = [*sorted(self._ratios, key=complexity), *self._enclosures]

    def ruler(self, scale: Scale) -> Ruler:
        if scale not in self._rulers:
            self._rulers[scale] = Ruler(self.numbers, scale, self._meter)
        return self._rulers[scale]

    def may_hold(self, number: Number) -> bool:
        """False only if `number` covers no value that the table covers."""
        if type(number) is not Enclosure:
            if number in self._ratios:
                return True
            return (
                bool(self._enclosures) and number != ZERO and self._ungraded.touch(enclose(number))
            )
        return self._enclosed.touch(number) or (not number.grade and self._exact.touch(number))

    @cached_property
    def _enclosed(self) -> "_Stretches":
        return _Stretches(self._enclosures, self._meter)

    @cached_property
    def _ungraded(self) -> "_Stretches":
        return _Stretches([number for number in self._enclosures if not number.grade], self._meter)

    @cached_property
    def _exact(self) -> "_Stretches":
        return _Stretches([*map(enclose, self._meter.each(self._ratios - {ZERO}))], self._meter)


class _Stretches:
    """The union of some enclosures: for each sign, the ends of its separate stretches, in order."""

    def __init__(self, enclosures: list[Enclosure], meter: Meter) -> None:
        self._lows: dict[int, list[float]] = {1: [], -1: []}
        self._highs: dict[int, list[float]] = {1: [], -1: []}
        for sign, low, high, _ in meter.each(sorted(enclosures, key=attrgetter("low")), 0.25):
            highs = self._highs[sign]
            if not highs or low > highs[-1]:
                self._lows[sign].append(low)
                highs.append(high)
            elif high > highs[-1]:
                highs[-1] = high

    def touch(self, number: Enclosure) -> bool:
        highs = self._highs[number.sign]
        index = bisect_left(highs, number.low)
        return index < len(highs) and self._lows[number.sign][index] <= number.high


def _merged(enclosures: list[Enclosure], meter: Meter) -> list[Enclosure]:
    """A value reached in several ways has several enclosures. Widened a little, they are one."""
    merged: list[Enclosure] = []
    latest: dict[tuple[int, int], int] = {}
    for enclosure in meter.each(sorted(enclosures, key=attrgetter("low")), 0.5):
        sign, low, high, grade = enclosure
        index = latest.get((sign, grade))
        if index is not None and low <= merged[index].high:
            last = merged[index]
            joined = Enclosure(sign, last.low, max(last.high, high), grade)
            if joined.high - joined.low <= _MOST_WIDENING * min(high - low, last.high - last.low):
                merged[index] = joined
                continue
        latest[sign, grade] = len(merged)
        merged.append(enclosure)
    return merged

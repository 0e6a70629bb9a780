"""The values of one kit, each with the digits that make it, laid out for quick looking up."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.number import Enclosure, Number, enclose_ratio
from swapsolve.equations.solver.numbers.scales import Marks, Scale, marks
from swapsolve.equations.solver.sieve import Ruler
from swapsolve.equations.solver.supply import Usage, Usages

Found = dict[Number, frozenset[Usage]]

#: Wider enclosures are kept apart, so that they do not join the narrow ones into one stretch.
_NARROW = 1e-6
_MOST_STRETCHES = 8


class Values:
    def __init__(self, found: Found, meter: Meter) -> None:
        self._meter = meter
        shared = {each: tuple(sorted(each)) for each in set(found.values())}
        self.usages: dict[Number, Usages] = {number: shared[each] for number, each in found.items()}
        self.numbers = list(found)
        self.every_usage: Usages = tuple(sorted(set(chain.from_iterable(shared))))
        #: The length of all the usages together.
        self.weight = sum(map(len, found.values()))
        self.enclosures = [number for number in found if type(number) is Enclosure]
        self._marks: list[Marks] = []
        self._rulers: dict[Scale, Ruler] = {}
        meter.spent += 4 + len(found) / 4

    @cached_property
    def groups(self) -> dict[Usages, list[Number]]:
        """The numbers, by the digits that make them."""
        groups: dict[Usages, list[Number]] = {}
        for number, usages in self.usages.items():
            groups.setdefault(usages, []).append(number)
        return groups

    def ruler(self, scale: Scale) -> Ruler:
        if scale not in self._rulers:
            self._meter.extend(self._marks, marks, self.numbers, 0.75)
            self._rulers[scale] = Ruler(self.numbers, [each[scale] for each in self._marks], scale)
            self._meter.tick(2 + len(self.numbers) / 6)
        return self._rulers[scale]

    def making(self, number: Number) -> Usages:
        """The usages of every value here that `number` may cover."""
        if type(number) is Enclosure:
            enclosed, stretches = number, self._enclosed if number.grade else self._everything
            found: Usages = ()
        else:
            found = self.usages.get(number, ())
            if not (self.enclosures and number[0]) or not (stretches := self._ungraded):
                return found
            enclosed = enclose_ratio(number)
        sign, low, high, _grade = enclosed
        for side, lows, highs, usages in stretches:
            if side == sign:
                first, end = bisect_left(highs, low), bisect_right(lows, high)
                if end - first > _MOST_STRETCHES:
                    return self.every_usage
                for more in usages[first:end]:
                    found = _united(found, more) if found else more
        return found

    @cached_property
    def _enclosed(self) -> list["_Stretches"]:
        return self._stretches((number, self.usages[number]) for number in self.enclosures)

    @cached_property
    def _ungraded(self) -> list["_Stretches"]:
        ungraded = (number for number in self.enclosures if not number.grade)
        return self._stretches((number, self.usages[number]) for number in ungraded)

    @cached_property
    def _everything(self) -> list["_Stretches"]:
        return self._enclosed + self._stretches(
            (enclose_ratio(number), usages)
            for number, usages in self.usages.items()
            if type(number) is not Enclosure and number[0]
        )

    def _stretches(self, entries: Iterable[tuple[Enclosure, Usages]]) -> list["_Stretches"]:
        found: dict[tuple[int, bool], _Stretches] = {}
        ordered = sorted(entries, key=lambda entry: entry[0][1])
        self._meter.spent += len(ordered) / 2
        for (sign, low, high, _grade), more in ordered:
            key = sign, high - low < _NARROW
            _sign, lows, highs, usages = found.get(key) or found.setdefault(key, (sign, [], [], []))
            if not highs or low > highs[-1]:
                lows.append(low)
                highs.append(high)
                usages.append(more)
            else:
                highs[-1], usages[-1] = max(highs[-1], high), _united(usages[-1], more)
        return list(found.values())


#: The union of some enclosures of one sign: the ends of its separate stretches, and their usages.
_Stretches = tuple[int, list[float], list[float], list[Usages]]


def _united(one: Usages, other: Usages) -> Usages:
    return one if one is other else tuple(sorted({*one, *other}))

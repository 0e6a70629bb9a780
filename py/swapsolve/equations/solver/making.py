"""Makes one table from those of its splits' sides, as a job that can be left and resumed."""

from collections.abc import Sequence
from itertools import product
from operator import itemgetter

from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.meter import Job
from swapsolve.equations.solver.numbers.number import Enclosure, enclosure
from swapsolve.equations.solver.scopes import Scope
from swapsolve.equations.solver.supply import USAGES_PER_WORK, Fitting
from swapsolve.equations.solver.values import Found, Values

#: A sign, and the values of its first and second sides.
Pairing = tuple[Algebra, Values, Values]

_WORK_PER_BATCH = 100
_MOST_WIDENING = 16


def work_of(pairing: Pairing) -> float:
    algebra, first, second = pairing
    pairs = len(first.numbers) * len(second.numbers)
    return pairs * algebra.work + first.weight * second.weight / USAGES_PER_WORK


def filling(found: Found, pairings: Sequence[Pairing], scope: Scope, fitting: Fitting) -> Job:
    for pairing in pairings:
        yield from _adding(found, pairing, scope, fitting)
    yield from _merging(found)


def _adding(found: Found, pairing: Pairing, scope: Scope, fitting: Fitting) -> Job:
    algebra, left, right = pairing
    apply, admit, each, work = algebra.apply, scope.admit, algebra.work, 0.0
    for (one, firsts), (other, seconds) in product(left.groups.items(), right.groups.items()):
        work += 0.5 + len(one) * len(other) / USAGES_PER_WORK
        for first in firsts if (usages := fitting.joined(one, other)) else ():
            for second in seconds:
                for result in apply(first, second):
                    if number := admit(result):
                        before = found.setdefault(number, usages)
                        if before is not usages:
                            found[number] = before | usages
                if (work := work + each) > _WORK_PER_BATCH:
                    yield work
                    work = 0
        if work > _WORK_PER_BATCH:
            yield work
            work = 0
    yield work


def _merging(found: Found) -> Job:
    """A value reached in several ways has several enclosures. Widened a little, they are one."""
    latest: dict[tuple[int, int], Enclosure] = {}
    enclosures = sorted(
        (number for number in found if type(number) is Enclosure), key=itemgetter(1)
    )
    for start in range(0, len(enclosures), 200):
        batch = enclosures[start : start + 200]
        for number in batch:
            sign, low, high, grade = number
            last = latest.get((sign, grade))
            if last and low <= last.high:
                top = max(last.high, high)
                if top - last.low <= _MOST_WIDENING * min(high - low, last.high - last.low):
                    usages = found.pop(last, frozenset()) | found.pop(number, frozenset())
                    number = enclosure((sign, last.low, top, grade))
                    found[number] = usages.union(found.get(number, ()))
            latest[sign, grade] = number
        yield len(batch) / 2

"""Which kit is searched next, and for how long.

Each kit is searched twice: among simple values, which finds most Solutions at once, and among all
values, which proves the kit empty. The searches take ever longer turns, so that no hard kit keeps
an easy Solution waiting. Small kits of plain signs get the most work.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from swapsolve.equations.solver.counts import total
from swapsolve.equations.solver.grammar import Kit
from swapsolve.equations.solver.kits import Task
from swapsolve.equations.solver.meter import Meter

_FIRST_TURN = 600
_GROWTH = 3
#: A kit with one more cube gets this many times less of the work.
_SHARE_PER_CUBE = 1.2
#: In sharing work, a sign that seldom helps counts as this many more cubes.
_AWKWARD_SIGN = 3
#: So does a search among all values.
_PROVING = 5
#: Where a proof is unlikely to end, such a search can do little more than find odd Solutions.
_LONG_SHOT = 10
#: A Solution with fractions, roots or large values is no better than one this much longer.
_ODD_VALUES = 3
_MOST_WAITING = 20_000


class Attempt(NamedTuple):
    task: Task
    proving: bool
    work: int = _FIRST_TURN

    @property
    def length(self) -> int:
        """Of two Solutions, the one from the shorter attempt is preferred."""
        return total(self.task.kit) + _ODD_VALUES * self.proving


class Turns:
    def __init__(
        self, tasks: Iterator[Task | None], meter: Meter, proving: bool, is_long_shot: bool
    ) -> None:
        #: The kits taken up so far that may hold a Solution.
        self.unproved: set[Kit] = set()
        self._tasks, self._meter, self._proving = tasks, meter, proving
        self._queue: list[tuple[float, int, Attempt]] = []
        self._proof_cubes = _LONG_SHOT if is_long_shot else _PROVING
        self._tickets = count()
        self._least_awkward = inf
        self._admitted_until = 0.0

    def next(self, shortest: float) -> Attempt | None:
        """The attempt that is due, of those that could beat the `shortest` Solution so far."""
        while True:
            if shortest == inf:
                self._admit()
            if not self._queue:
                return None
            *_, attempt = heappop(self._queue)
            if attempt.length < shortest and attempt.task.kit in self.unproved:
                return attempt

    def again(self, attempt: Attempt, wanted: int) -> None:
        self._enqueue(attempt._replace(work=max(_GROWTH * attempt.work, 2 * wanted)))

    def cut_short(self, attempt: Attempt) -> None:
        """The budget ended it. It goes on next time, but cannot hold up the others for ever."""
        self._enqueue(attempt._replace(work=attempt.work + attempt.work // 8))

    def _admit(self) -> None:
        """Takes up kits, which come smallest first, until no later one could be due sooner."""
        queue = self._queue
        while not queue or (self._admitted_until <= queue[0][0] and len(queue) < _MOST_WAITING):
            self._meter.tick(2)
            try:
                task = next(self._tasks)
            except StopIteration:
                self._admitted_until = inf
                return
            if task:
                self.unproved.add(task.kit)
                self._enqueue(Attempt(task, proving=False))
                if self._proving:
                    self._enqueue(Attempt(task, proving=True))
                self._least_awkward = min(self._least_awkward, task.awkward_signs)
                self._admitted_until = _FIRST_TURN * _weight(task.kit, self._least_awkward, 0)

    def _enqueue(self, attempt: Attempt) -> None:
        (kit, _supply, awkward_signs), proving, work = attempt
        due = work * _weight(kit, awkward_signs, proving * self._proof_cubes)
        heappush(self._queue, (due, next(self._tickets), attempt))


def _weight(kit: Kit, awkward_signs: float, extra: int) -> float:
    cubes = total(kit) + _AWKWARD_SIGN * awkward_signs + extra
    return float(_SHARE_PER_CUBE**cubes)

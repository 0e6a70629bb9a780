"""Is there a Solution? Gives one, proves that there is none, or says why it does not know."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from heapq import heappop, heappush
from math import inf

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import (
    IMPOSSIBLE,
    NO_LIMITS,
    OUT_OF_TIME,
    Answer,
    Limits,
    Verdict,
    Why,
)
from swapsolve.equations.solver.case import Case, cases
from swapsolve.equations.solver.hunt import Found
from swapsolve.equations.solver.inquiry import Inquiry
from swapsolve.equations.solver.memory import Memory

#: The most work spent on looking for a shorter Solution, once one is known.
_POLISH = 3000
#: The nth case gets an nth as much work as the first, which starts with this much.
_HEAD_START = 500
_WORK_PER_READING = 50
_WORK_BETWEEN_TRIMS = 20_000


def solve(
    position: Position,
    challenge: Challenge,
    budget: Budget,
    *,
    limits: Limits = NO_LIMITS,
    memory: Memory | None = None,
) -> Answer:
    """Raises a Refusal only if the Goal cannot be read; an illegal Goal has no Solution.

    Under a budget in work, the same calls with a new `memory`, or none, give the same answers.
    """
    with no_collecting():  # until the tables have been let go
        return Solver(position, challenge, limits, memory).run(budget)


class Solver:
    """One question. Each `run` goes on from where the last one stopped, unless it was refused."""

    def __init__(
        self,
        position: Position,
        challenge: Challenge,
        limits: Limits = NO_LIMITS,
        memory: Memory | None = None,
    ) -> None:
        self._limits, self._memory = limits, memory or Memory()
        self._cases: Iterator[Case | None] | None = cases(position, challenge)
        self._taken_up, self._next_due = 0, _HEAD_START
        #: When each is due, its rank, and the inquiry.
        self._queue: list[tuple[float, int, Inquiry]] = []
        self._obstacle: Why | None = None
        self._best: Found | None = None

    def run(self, budget: Budget) -> Answer:
        meter = self._memory.meter
        meter.start(budget)
        with suppress(OutOfBudget), no_collecting():
            self._search()
            meter.settle()
        self._memory.trim()
        if self._best:
            return Answer(Verdict.SOLVED, self._best.solution)
        if self._cases or self._queue:
            return OUT_OF_TIME
        why = self._obstacle if self._limits == NO_LIMITS else Why.NARROWED
        return Answer(Verdict.UNKNOWN, why=why) if why else IMPOSSIBLE

    def _search(self) -> None:
        meter, queue = self._memory.meter, self._queue
        stop, trim_at = 0 if self._best else inf, float(_WORK_BETWEEN_TRIMS)
        while meter.spent < stop and (self._cases or queue):
            if self._cases and not (queue and queue[0][0] < self._next_due):
                self._take_up_case()
                continue
            inquiry = queue[0][2]
            found = inquiry.take_turn(self._best.length if self._best else inf, stop)
            _due, rank, _inquiry = heappop(queue)
            if not inquiry.is_over:
                heappush(queue, (rank * (inquiry.spent + _HEAD_START), rank, inquiry))
            elif not inquiry.is_proved:
                self._obstacle = inquiry.obstacle
            if found:
                self._best = found
                stop = 0 if self._limits.find_only else min(stop, meter.spent + _POLISH)
            if meter.spent > trim_at:
                trim_at = meter.spent + _WORK_BETWEEN_TRIMS
                self._memory.trim()

    def _take_up_case(self) -> None:
        assert self._cases
        try:
            case = next(self._cases)
        except StopIteration:
            self._cases = None
            return
        if case:
            self._taken_up = rank = self._taken_up + 1
            inquiry = Inquiry(case, self._limits, self._memory)
            heappush(self._queue, (rank * _HEAD_START, rank, inquiry))
        self._next_due += _HEAD_START if case else _WORK_PER_READING
        self._memory.meter.tick(_WORK_PER_READING * (2 if case else 1))


@contextmanager
def no_collecting() -> Iterator[None]:
    """A search makes many tuples and few cycles. Looking for those would be a fifth of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.collect(0)  # or the next allocation might start a look at all of memory
            gc.enable()

"""Is there a Solution? Gives one, proves that there is none, or says why it does not know."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.equations.numbers import wholes
from swapsolve.equations.rules.goals import goal_readings
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.answer import (
    IMPOSSIBLE,
    NO_LIMITS,
    OUT_OF_TIME,
    Answer,
    Limits,
    Verdict,
    Why,
)
from swapsolve.equations.solver.hunt import Found
from swapsolve.equations.solver.inquiry import Inquiry
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.reach import usable_faces

#: The most work spent on looking for a shorter Solution, once one is known.
_POLISH = 3000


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
    return Solver(position, challenge, limits, memory).run(budget)


class Solver:
    """One question. Each `run` goes on from where the last one stopped."""

    def __init__(
        self,
        position: Position,
        challenge: Challenge,
        limits: Limits = NO_LIMITS,
        memory: Memory | None = None,
    ) -> None:
        self._limits, self._memory = limits, memory or Memory()
        self._inquiries = [Inquiry(position, challenge, limits, self._memory)]
        self._best: Found | None = None
        self._is_covered = _is_covered(position, challenge)

    def run(self, budget: Budget) -> Answer:
        meter = self._memory.meter
        meter.start(budget)
        with suppress(OutOfBudget), _no_collecting():
            self._search()
            meter.settle()
        self._memory.trim()
        if self._best:
            return Answer(Verdict.SOLVED, self._best.solution)
        unproved = [inquiry for inquiry in self._inquiries if not inquiry.is_proved]
        if not all(inquiry.is_over for inquiry in unproved):
            return OUT_OF_TIME
        if self._limits != NO_LIMITS:
            return Answer(Verdict.UNKNOWN, why=Why.NARROWED)
        if not unproved and not self._is_covered:
            return Answer(Verdict.UNKNOWN, why=Why.NO_PROOF)
        return Answer(Verdict.UNKNOWN, why=unproved[0].obstacle) if unproved else IMPOSSIBLE

    def _search(self) -> None:
        meter, stop = self._memory.meter, 0 if self._best else inf
        while meter.spent < stop:
            waiting = [inquiry for inquiry in self._inquiries if not inquiry.is_over]
            if not waiting:
                return
            inquiry = min(waiting, key=lambda inquiry: inquiry.spent)
            if found := inquiry.take_turn(self._best.length if self._best else inf, stop):
                self._best = found
                stop = 0 if self._limits.find_only else min(stop, meter.spent + _POLISH)


def _is_covered(position: Position, challenge: Challenge) -> bool:
    """Whether the search takes in all that the rules allow on this mat."""
    vocabulary, usable = vocabulary_of(position.rules), set(usable_faces(position, challenge))
    effect, readings = vocabulary.effect, goal_readings(position.goal, position.rules)
    signs = [sign for sign in effect.operators if sign.face in usable]
    return not readings or not (
        any(reading.text for reading in readings)
        or effect.any_size
        or (effect.wild_signs and effect.wild_face in usable)
        or (effect.powers and effect.powers.face in usable)
        or any(sign.operand_digits or sign.apply is wholes.remainder for sign in signs)
        or ("*" in usable and any(sign.apply is wholes.count_factors for sign in signs))
    )


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A search makes many tuples and few cycles. Looking for those would be a fifth of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()

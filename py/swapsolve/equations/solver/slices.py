"""Solving a slice at a time, so that the worker is soon free for another request.

What has been learned stays in this module between calls, within a bounded memory.
"""

from functools import lru_cache

from swapsolve.core.budget import Budget
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import Answer
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.settle import Question, settle
from swapsolve.equations.solver.solve import Solver, no_collecting

SLICE_SECONDS = 0.25
#: Enough for a Now and a Never at every turn of a shake.
_MOST_QUESTIONS = 48


class Slices:
    def __init__(self) -> None:
        self._memory = Memory()
        self._final: dict[Question, Answer] = {}
        self._open: dict[Question, Solver] = {}

    def known(self, position: Position, challenge: Challenge) -> Answer | None:
        """What earlier work has settled, with no search."""
        return self._final.get(_plainest(position, challenge)) or settle(
            position, challenge, self._final
        )

    @no_collecting()
    def solve(self, position: Position, challenge: Challenge, budget: Budget) -> Answer:
        question = _plainest(position, challenge)
        solver = self._open.pop(question, None)
        answer = self._final.pop(question, None) or settle(position, challenge, self._final)
        if answer is None:
            solver = solver or Solver(*question, memory=self._memory)
            answer = solver.run(budget)
            if not answer.is_final:
                self._open[question] = solver
        if answer.is_final:
            self._final[question] = answer
        for held in (self._open, self._final):
            if len(held) > _MOST_QUESTIONS:
                del held[next(iter(held))]
        return answer


def _plainest(position: Position, challenge: Challenge) -> Question:
    """The same for turns that ask the same, as a move to Permitted does not change a Never."""
    permitted, resources = position.permitted, position.resources
    allowance = position.resource_allowance(challenge)
    if allowance in (0, len(resources)):
        permitted, resources, challenge = permitted + resources[:allowance], (), Challenge.NEVER
    zones = position.required, permitted, resources
    required, permitted, resources = (tuple(sorted(cubes, key=str)) for cubes in zones)
    return Position(position.goal, required, permitted, resources, (), position.rules), challenge


@lru_cache(maxsize=1)
def shared_slices() -> Slices:
    return Slices()


def solve_further(
    position: Position, challenge: Challenge, seconds: float = SLICE_SECONDS
) -> Answer:
    """As `solve`, but goes on from earlier calls. Call it until the answer `is_final`, or stop."""
    return shared_slices().solve(position, challenge, Budget(seconds))

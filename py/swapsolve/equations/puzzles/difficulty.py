"""A puzzle's level, measured by the simplest Solution that it has."""

from typing import NamedTuple

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.equations.puzzles.puzzle import LEVELS
from swapsolve.equations.rules.cubes import SIGNS
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import Limits
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.solve import solve

#: Each level, with the most cubes and the signs of the Solutions that belong to it.
RUNGS = (
    (1, Limits(3, "+-")),
    (2, Limits(3, "+-x/")),
    (2, Limits(5, "+-")),
    (3, Limits(3, SIGNS)),
    (3, Limits(5, "+-x/")),
    (4, Limits(5, SIGNS)),
    (4, Limits(7, "+-x/")),
    (LEVELS[-1], Limits(9, SIGNS)),
)


class Simplest(NamedTuple):
    level: int
    solution: str


def simplest(position: Position, challenge: Challenge, budget: Budget) -> Simplest | None:
    """The first rung with a Solution. Raises OutOfBudget unless those below are searched fully."""
    memory = Memory()
    for level, limits in RUNGS:
        if solution := solve(position, challenge, budget, limits=limits, memory=memory).solution:
            return Simplest(level, solution)
        if budget.exhausted:
            raise OutOfBudget
    return None

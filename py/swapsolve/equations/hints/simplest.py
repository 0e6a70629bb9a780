"""The simplest Solution of a position. Hints give it, and it measures a puzzle's level."""

from typing import NamedTuple

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.equations.bots.finder import length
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
    (5, Limits(9, SIGNS)),
)
_GLANCE = 5_000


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


def plainest(known: str, position: Position, challenge: Challenge, budget: Budget) -> str:
    """One with everyday signs and at most two more cubes, if it is soon found; else the known."""
    memory, most = Memory(), length(known, position) + 2
    for _level, limits in RUNGS:
        if limits.signs != SIGNS and (limits.most_cubes or 0) <= most:
            glance = budget.share(1, work=_GLANCE)
            if found := solve(position, challenge, glance, limits=limits, memory=memory).solution:
                return known if "=" in found and "=" not in known else found
    return known

"""Thinking of a Goal. A player sets only one for which it has seen a Solution."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.finder import Finder, length
from swapsolve.equations.bots.levels import Level
from swapsolve.equations.referee.goals import is_legal, with_goal
from swapsolve.equations.rules.cubes import DIGITS, faces
from swapsolve.equations.rules.position import Challenge, Position

#: The shapes of a Goal, where d is any digit and s any sign.
_SHAPES = ("d", "dd", "dsd", "ddd", "ddsd", "dsdd", "ddsdd", "(dsd)sd", "(ddsd)sd")
_GOAL_SIGNS = "+-x/*"
_IDEAS = 60
_SHARE = 0.2


class Plan(NamedTuple):
    """The mat once a Goal is set, and a Solution for it."""

    position: Position
    solution: str

    @property
    def equation(self) -> str:
        """The Solution with its Goal, which it may have read in its own way already."""
        return self.solution if "=" in self.solution else f"{self.solution}={self.position.goal}"

    @property
    def only_copies(self) -> bool:
        """Whether the Solution is a bare number, or the Goal over again: 40 for 40."""
        return self.solution.isdecimal() or self.solution == self.position.goal


def choose_goal(roll: Position, level: Level, finder: Finder, random: Random) -> Plan | None:
    """Of the first few Goals that it can make, the one whose Solution is longest."""
    plans = list(islice(_plans(roll, level.goal_cubes, finder, random), level.choices))
    return max(plans, key=lambda plan: length(plan.solution, plan.position), default=None)


def easiest_goal(roll: Position, finder: Finder, random: Random) -> Plan | None:
    """A small Goal with a short Solution that has a sum to do, if there is one."""
    plans = list(islice(_plans(roll, 2, finder, random), len(DIGITS)))
    return min(
        plans, key=lambda one: (one.only_copies, length(one.solution, one.position)), default=None
    )


def _plans(roll: Position, most_cubes: int, finder: Finder, random: Random) -> Iterator[Plan]:
    for position in goal_ideas(roll, most_cubes, random):
        if solution := finder.solution(position, Challenge.NEVER, _SHARE):
            yield Plan(position, solution)


def goal_ideas(roll: Position, most_cubes: int, random: Random) -> Iterator[Position]:
    """The mat after each of some legal Goals, ending with every Goal of one digit."""
    shapes = [shape for shape in _SHAPES if shape.count("d") + shape.count("s") <= most_cubes]
    rolled = faces(roll.resources)
    texts = [_filled(random.choice(shapes), rolled, random) for _ in range(_IDEAS)]
    for text in dict.fromkeys([*texts, *DIGITS]):
        with suppress(Refusal):
            position = with_goal(roll, text)
            if is_legal(position.goal, roll.rules):
                yield position


def _filled(shape: str, rolled: str, random: Random) -> str:
    pool = random.sample(rolled, len(rolled))
    digits = (face for face in pool if face in DIGITS)
    signs = (face for face in pool if face in _GOAL_SIGNS)
    supply = {"d": digits, "s": signs}
    return "".join(next(supply[mark], "") if mark in supply else mark for mark in shape)

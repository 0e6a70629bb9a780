"""A worked lesson: steps on real mats, each with claims that can be checked, and one to try."""

from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.core.messages import Words, _
from swapsolve.equations.puzzles.practice import without
from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.variations import Variation, added_variations
from swapsolve.equations.training.drills import deal_drill
from swapsolve.equations.training.plan import Plan


class Claim(Enum):
    RIGHT = auto()
    WRONG = auto()
    NO_SOLUTION = auto()


class Remainder(NamedTuple):
    power: str
    divisor: int
    left: int


class Step(NamedTuple):
    words: Words
    position: Position
    claim: Claim
    #: What is right or wrong.
    written: str = ""
    challenge: Challenge = Challenge.NEVER
    remainders: tuple[Remainder, ...] = ()


class Lesson(NamedTuple):
    steps: tuple[Step, ...]
    to_try: Puzzle


def dealt_lesson(variation: Variation, budget: Budget) -> Lesson:
    """For a variation that has no written lesson. It is the same every time."""
    plan, random = Plan.of_variation(variation)._replace(kind=Kind.WRITE), Random(variation.name)
    first, second, to_try = (deal_drill(plan, number, random, budget) for number in range(3))
    position, [choice] = first.position, added_variations(first.position.rules)
    plain = replace(position, rules=without(position.rules, choice))
    steps = [_worked(variation.explanation, first)]
    if not check(first.solution, plain, first.challenge).correct:
        words = _("Without the variation, the same Solution fails.")
        steps.append(Step(words, plain, Claim.WRONG, first.solution, first.challenge))
    steps.append(_worked(_("Here it is again, on another mat."), second))
    return Lesson(tuple(steps), to_try)


def _worked(words: Words, puzzle: Puzzle) -> Step:
    return Step(words, puzzle.position, Claim.RIGHT, puzzle.solution, puzzle.challenge)

"""A lesson made from a variation's own record, for one that has no written lesson."""

from dataclasses import replace
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.core.messages import Words, _
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import added_variations, without
from swapsolve.equations.rules.variations import Variation
from swapsolve.equations.training.drills import deal_drill
from swapsolve.equations.training.plan import Plan
from swapsolve.equations.training.worked_lesson import Claim, Step, WorkedLesson


def dealt_lesson(variation: Variation, budget: Budget) -> WorkedLesson:
    """It is the same every time."""
    plan, random = (
        Plan.of_variation(variation)._replace(kind=PuzzleKind.WRITE),
        Random(variation.name),
    )
    first, second, to_try = (deal_drill(plan, number, random, budget) for number in range(3))
    position, [choice] = first.position, added_variations(first.position.rules)
    plain = replace(position, rules=without(position.rules, choice))
    steps = [_worked(variation.explanation, first)]
    if not check(first.solution, plain, first.challenge).correct:
        words = _("Without the variation, the same Solution fails.")
        steps.append(Step(words, plain, Claim.WRONG, first.solution, first.challenge))
    steps.append(_worked(_("Here it is again, on another mat."), second))
    return WorkedLesson(tuple(steps), to_try)


def _worked(words: Words, puzzle: Puzzle) -> Step:
    return Step(words, puzzle.position, Claim.RIGHT, puzzle.solution, puzzle.challenge)

"""The training room's work for the worker."""

from collections import Counter
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.core.saved import JsonObject
from swapsolve.equations.match import game
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.puzzles.puzzle import Puzzle
from swapsolve.equations.rules.choices import variation_named
from swapsolve.equations.training import slips
from swapsolve.equations.training.plan import Plan
from swapsolve.equations.training.worked_lesson import WorkedLesson

DEALING_SECONDS = 15
#: In work, so that every device finds the same misses in a shake.
_WORK_PER_SHAKE = 400_000
_MOST_SECONDS_PER_SHAKE = 10


def fresh_drill(plan: Plan, number: int, seed: int) -> Puzzle:
    from swapsolve.equations.training.drills import deal_drill

    return deal_drill(plan, number, Random(seed), Budget(DEALING_SECONDS))


def lesson_for(variation: str) -> WorkedLesson:
    from swapsolve.equations.training.dealt_lesson import dealt_lesson

    return dealt_lesson(variation_named(variation), Budget(DEALING_SECONDS))


def examine_shake(
    deal: JsonObject, moves: list[str], index: int
) -> tuple[list[Puzzle], Counter[str]] | None:
    """The first person's misses in a shake, and its counts. None if it has not been played out."""
    from swapsolve.equations.puzzles.misses import misses_in

    match = game.start(deal)
    for move in moves:
        match = game.play(match, move)
    shakes, people = match.shakes, match.setup.people
    if not people or index >= len(shakes) or shakes[index].phase is not Phase.OVER:
        return None
    budget = Budget(_MOST_SECONDS_PER_SHAKE, _WORK_PER_SHAKE)
    found = list(misses_in(shakes[index], index + 1, people[0], budget))
    counts = slips.of_shake(shakes[index], people[0], [miss.slip for miss in found])
    return [miss.puzzle for miss in found], counts

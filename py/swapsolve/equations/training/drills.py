"""Deals a drill: a puzzle with a proved key, in which each variation that is added matters."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.finder import Finder, length
from swapsolve.equations.puzzles.practice import variation_matters
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import clash, with_variations, without
from swapsolve.equations.rules.position import ZONES, Challenge, Position
from swapsolve.equations.training.plan import KINDS, Plan
from swapsolve.equations.training.planting import planted

#: A shake has three picks.
MOST_IN_FORCE = 3
_WORK_PER_MAT = 8_000
_WORK_PER_IDEA = 150
#: Spent on a drill before asking for less.
_WORK_PER_AIM = 60_000
#: Some variations only respell what could be written anyway. After this many aims with no mat on
#: which one matters, it is enough that the key uses it.
_MOST_BARREN_AIMS = 2
_SWAPS_TRIED = 4
_FEWEST_CUBES = 3


def deal_drill(plan: Plan, number: int, random: Random, budget: Budget) -> Puzzle:
    """The variations take turns by `number` to be the one that is sure to be in it."""
    barren_aims = 0
    for choices, kind, call in _aims(plan, number, random):
        if budget.exhausted:
            break
        share, is_barren = budget.share(1, work=_WORK_PER_AIM), True
        must_matter = barren_aims < _MOST_BARREN_AIMS
        with suppress(OutOfBudget):
            for puzzle in _solvable(plan, choices, call, random, share, must_matter):
                is_barren = False
                if drill := _asked(replace(puzzle, kind=kind), call, random, share):
                    return drill
        barren_aims += is_barren and len(choices) == 1
    raise Refusal(_("I could not deal that drill in time. Try again, or choose other variations."))


def _aims(plan: Plan, number: int, random: Random) -> Iterator[tuple[list[str], PuzzleKind, Call]]:
    """Fewer variations each time, and then other answers: some mixes allow few of one answer."""
    pool = plan.choices or plan.rules.variations
    choices = [pool[number % len(pool)]] if pool else []
    wanted = random.choice((1, 2, 2, MOST_IN_FORCE))
    for other in random.sample(pool, len(pool)):
        if len(choices) < wanted and not any(clash(one, other) for one in choices):
            choices.append(other)
    kind, call = plan.kind or random.choice(KINDS), random.choice(list(Call))
    for count in range(len(choices), 0, -1):
        yield choices[:count], kind, call
    while True:
        yield choices[:1], kind, call
        call = random.choice(list(Call))


def _solvable(
    plan: Plan,
    choices: Sequence[str],
    call: Call,
    random: Random,
    budget: Budget,
    must_matter: bool,
) -> Iterator[Puzzle]:
    """One mat after another with its Solution, until the budget raises OutOfBudget."""
    rules = with_variations(plan.rules, choices)
    challenge = Challenge.NOW if call is Call.NOW else Challenge.NEVER
    while True:
        budget.spend(_WORK_PER_IDEA)
        signs = random.choice((1, 2, 2) if choices else (2, 2, 3))
        if not (idea := planted(rules, choices, challenge, signs, random)):
            continue
        (mat, solution), finder = idea, Finder(budget.share(1, work=_WORK_PER_MAT))
        if solution == mat.goal or not check(solution, mat, challenge).correct:
            continue
        if must_matter:
            if not all(variation_matters(mat, solution, finder, one, challenge) for one in choices):
                continue
            found = finder.solution(mat, challenge) or solution
            solution = min(solution, found, key=lambda one: length(one, mat))
        elif check(solution, replace(mat, rules=without(rules, choices[0])), challenge).correct:
            continue
        if length(solution, mat) >= (_FEWEST_CUBES if choices else _FEWEST_CUBES + 2):
            yield Puzzle(PuzzleKind.WRITE, mat, challenge, solution)


def _asked(puzzle: Puzzle, call: Call, random: Random, budget: Budget) -> Puzzle | None:
    """A mat with a Solution as a puzzle whose answer is this call, if that can be proved."""
    if puzzle.kind is PuzzleKind.WRITE or call is Call.NOW:
        return puzzle
    if call is Call.NEITHER:
        finder = Finder(budget.share(1, work=_WORK_PER_MAT))
        return puzzle if finder.rules_out(puzzle.position, Challenge.NOW, share=1) else None
    spoilt = _spoilt(puzzle.position, random, budget)
    return replace(puzzle, position=spoilt, solution="", impossible=True) if spoilt else None


def _spoilt(mat: Position, random: Random, budget: Budget) -> Position | None:
    """The mat with two cubes changed over so that it has no Solution, and looks as if it had."""
    for _try in range(_SWAPS_TRIED):
        one, other = random.sample([zone for zone in ZONES if mat.cubes_in(zone)], 2)
        (first, *ours), (second, *theirs) = mat.cubes_in(one), mat.cubes_in(other)
        swapped = mat.with_cubes(one, (second, *ours)).with_cubes(other, (first, *theirs))
        if Finder(budget.share(1, work=_WORK_PER_MAT)).rules_out(swapped, Challenge.NEVER, share=1):
            return swapped
    return None

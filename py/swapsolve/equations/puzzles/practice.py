"""Making puzzles in which one variation matters."""

from dataclasses import replace
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.finder import Finder, length
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.tree import operators_in
from swapsolve.equations.puzzles.mats import Recipe, random_mat
from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.equations.referee.ruling import check, solution_side
from swapsolve.equations.rules.cubes import SIGNS
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import READY_MADE
from swapsolve.equations.rules.variations import Variation, with_variations
from swapsolve.equations.rules.vocabulary import vocabulary_of

_RECIPE = Recipe(4, 3, SIGNS, 30, 2)
_WORK_PER_MAT = 30_000


def practice_set(variation: Variation, size: int, random: Random) -> list[Puzzle]:
    """Puzzles with different Goals, the shortest first."""
    by_goal: dict[str, Puzzle] = {}
    while len(by_goal) < size:
        # Half of the set is as short as the variation allows, to show the idea bare.
        if puzzle := _sifted(variation, 2 * len(by_goal) // size, random):
            by_goal.setdefault(puzzle.position.goal, puzzle)
    return sorted(by_goal.values(), key=lambda puzzle: length(puzzle.solution, puzzle.position))


def _sifted(variation: Variation, more_signs: int, random: Random) -> Puzzle | None:
    """One random mat, if the variation matters in it and its Solution is of the length wanted."""
    division = READY_MADE[variation.divisions[0]]
    rules = with_variations(division, [random.choice(list(variation.choices))])
    vocabulary = vocabulary_of(rules)
    forced = max(vocabulary.effect.fewest_signs - 1, 0)
    recipe = _RECIPE._replace(digits=_RECIPE.digits + forced, signs=_RECIPE.signs + forced)
    mat, finder = random_mat(recipe, rules, random), Finder(Budget(work=_WORK_PER_MAT))
    solution = finder.solution(mat, Challenge.NEVER)
    signs = (
        len(operators_in(read(solution_side(solution, mat), vocabulary))) - forced
        if solution
        else 0
    )
    if signs - more_signs in (1, 2) and variation_matters(mat, solution, finder):
        return Puzzle(Kind.WRITE, mat, Challenge.NEVER, solution)
    return None


def variation_matters(position: Position, solution: str, finder: Finder) -> bool:
    """Whether plain rules give no Solution, or give one that the variation takes away."""
    plain = replace(position, rules=replace(position.rules, variations=()))
    if finder.rules_out(plain, Challenge.NEVER):
        return True
    usual = finder.solution(plain, Challenge.NEVER)
    if not usual or check(usual, position, Challenge.NEVER).correct:
        return False
    if vocabulary_of(position.rules).effect.fewest_signs:
        return length(usual, plain) < length(solution, position)
    return not check(solution, plain, Challenge.NEVER).correct

"""Making puzzles: random mats are sifted until one has the level wanted and a proved answer."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.safety import Safety, assess
from swapsolve.equations.hints.simplest import simplest
from swapsolve.equations.puzzles.mats import RECIPES, random_mat
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import CLASSIC

_WORK_PER_MAT = 60_000
#: Dealing a mat is not free, and a budget in work must end however little the solver does.
_WORK_TO_DEAL = 50
#: A guess must usually fail.
_MOST_SAFE_SHARE = 0.4
_FIRST_LEVEL_WITH_NOW = 3


def make_puzzle(kind: PuzzleKind, level: int, random: Random, budget: Budget) -> Puzzle | None:
    """A new puzzle, or None if the budget ends first."""
    # Drawn once, so that the answers that are easiest to come by are no commoner than the rest.
    call = random.choice(list(Call))
    is_now = call is Call.NOW and (kind is PuzzleKind.CALL or level >= _FIRST_LEVEL_WITH_NOW)
    challenge = Challenge.NOW if is_now and kind is not PuzzleKind.SAFE else Challenge.NEVER
    while not budget.exhausted:
        with suppress(OutOfBudget):
            budget.spend(_WORK_TO_DEAL)
            mat = random_mat(RECIPES[level], CLASSIC, random)
            finder = Finder(budget.share(1, work=_WORK_PER_MAT))
            puzzle = _measured(Puzzle(kind, mat, challenge, level=level), finder)
            if puzzle and kind is PuzzleKind.SAFE:
                puzzle = _with_every_move_judged(puzzle, finder)
            elif puzzle and kind is PuzzleKind.CALL and call is Call.NEVER:
                puzzle = _spoiled(puzzle, finder, random)
            if puzzle:
                return puzzle
    return None


def _measured(puzzle: Puzzle, finder: Finder) -> Puzzle | None:
    """The puzzle with its simplest Solution, if that is of its level."""
    position = puzzle.position
    if not finder.solution(position, puzzle.challenge, share=0.2):
        return None
    must_be_safe = puzzle.kind is not PuzzleKind.WRITE and puzzle.challenge is Challenge.NEVER
    if must_be_safe and assess(position, finder).safety is not Safety.SAFE:
        return None
    found = simplest(position, puzzle.challenge, finder.budget)
    return (
        replace(puzzle, solution=found.solution) if found and found.level == puzzle.level else None
    )


def _spoiled(puzzle: Puzzle, finder: Finder, random: Random) -> Puzzle | None:
    """The mat one bad move later, so that it looks as if it could still be solved."""
    options = cube_moves(puzzle.position)
    for move in random.sample(options, len(options)):
        after = after_move(puzzle.position, move)
        # Counting the cubes in an area must not give the answer away.
        if RECIPES[puzzle.level].could_deal(after) and finder.rules_out(after, Challenge.NEVER):
            return replace(puzzle, position=after, solution="", impossible=True)
    return None


def _with_every_move_judged(puzzle: Puzzle, finder: Finder) -> Puzzle | None:
    options = cube_moves(puzzle.position)
    judged: dict[Safety, dict[str, str]] = {safety: {} for safety in Safety}
    for move in options:
        safety, solution = assess(after_move(puzzle.position, move), finder)
        judged[safety][move.name(puzzle.position.rules)] = solution
        if judged[Safety.UNKNOWN] or len(judged[Safety.SAFE]) > _MOST_SAFE_SHARE * len(options):
            return None
    if not judged[Safety.NOW]:
        return None
    # The shortest Solution comes first, as hints and the answer use the first.
    safe = dict(sorted(judged[Safety.SAFE].items(), key=lambda item: len(item[1])))
    return replace(puzzle, safe=safe, nows=judged[Safety.NOW])

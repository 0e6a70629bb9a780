"""Equations' questions for the worker. The page imports this, and only the worker the solver."""

from random import Random

from swapsolve.core.budget import Budget
from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.match.match import Match
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import Answer

_MAKING_SECONDS = 3


def computer_move(match: Match, seat: int, seed: int) -> str | None:
    from swapsolve.equations.bots.bot import choose
    from swapsolve.equations.solver.slices import shared_slices

    return choose(match, seat, match.setup.seats[seat].level, seed, earlier=shared_slices())


def hints_for(match: Match, seat: int) -> tuple[Hint, ...]:
    from swapsolve.equations.hints.match import hints

    return hints(match, seat)


def think_ahead(position: Position, challenge: Challenge) -> bool:
    """One slice of work, which the worker remembers. True once more would add nothing."""
    from swapsolve.equations.solver.slices import solve_further

    return solve_further(position, challenge).is_final


def find_solution(position: Position, challenge: Challenge, seconds: float) -> Answer:
    from swapsolve.equations.solver.slices import solve_further

    return solve_further(position, challenge, seconds)


def fresh_puzzle(kind: PuzzleKind, level: int, seed: int) -> Puzzle | None:
    from swapsolve.equations.puzzles.making import make_puzzle

    return make_puzzle(kind, level, Random(seed), Budget(_MAKING_SECONDS))

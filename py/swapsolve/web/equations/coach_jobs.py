"""What puzzles and the review ask the worker. The page imports this, and never the solver."""

from random import Random

from swapsolve.budget import Budget
from swapsolve.equations.coach.standing import Standing
from swapsolve.equations.position import Challenge, Position
from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.equations.solver.answer import Answer

_SOLVING_SECONDS = 6
_MAKING_SECONDS = 3
_JUDGING_SECONDS = 4


def solve_puzzle(position: Position, challenge: Challenge) -> Answer:
    from swapsolve.equations.solver.solve import solve

    return solve(position, challenge, Budget(_SOLVING_SECONDS))


def fresh_puzzle(kind: Kind, level: int, seed: int) -> Puzzle | None:
    from swapsolve.equations.puzzles.making import make_puzzle

    return make_puzzle(kind, level, Random(seed), Budget(_MAKING_SECONDS))


def judge_position(position: Position) -> Standing:
    from swapsolve.equations.coach.eye import Eye
    from swapsolve.equations.coach.safety import assess

    return assess(position, Eye(Budget(_JUDGING_SECONDS)))

"""What puzzles, the review and the desk ask the worker, which alone imports the solver."""

from random import Random

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.standing import Standing
from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import Answer

_MAKING_SECONDS = 3
_JUDGING_SECONDS = 4


def find_solution(position: Position, challenge: Challenge, seconds: float) -> Answer:
    from swapsolve.equations.solver.solve import solve

    return solve(position, challenge, Budget(seconds))


def fresh_puzzle(kind: Kind, level: int, seed: int) -> Puzzle | None:
    from swapsolve.equations.puzzles.making import make_puzzle

    return make_puzzle(kind, level, Random(seed), Budget(_MAKING_SECONDS))


def judge_position(position: Position) -> Standing:
    from swapsolve.equations.bots.eye import Eye
    from swapsolve.equations.bots.safety import assess

    return assess(position, Eye(Budget(_JUDGING_SECONDS)))

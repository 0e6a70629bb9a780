"""What a worksheet asks the worker. The page imports this, so the solver loads only inside."""

from typing import NamedTuple

from swapsolve.classroom.assignments.games.shapes import ShapeTask
from swapsolve.core.budget import Budget
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.shapes.solver.proofs.forms import Proof

KEY_SECONDS = 15.0


class Solved(NamedTuple):
    """A win, a proof that there is none, or neither."""

    knowledge: Knowledge = Knowledge()
    proof: Proof | None = None


def solve_for_key(task: ShapeTask) -> Solved:
    from swapsolve.shapes.solver.par import appraise
    from swapsolve.shapes.solver.solve import solve

    deal, budget = task.puzzle.deal, Budget(KEY_SECONDS)
    if task.puzzle.winnable:
        return Solved(appraise(deal, budget))
    return Solved(proof=solve(deal.board, deal.equations, budget).proof)

"""What the desk asks of the worker. The page imports this, so the solver is imported inside."""

from swapsolve.budget import Budget
from swapsolve.equations.position import Challenge, Position


def find_solution(position: Position, challenge: Challenge, seconds: float) -> tuple[str, str]:
    """The solver's verdict, and its Solution if it has one."""
    from swapsolve.equations.solver.solve import solve

    answer = solve(position, challenge, Budget(seconds))
    return answer.verdict.value, answer.solution or ""

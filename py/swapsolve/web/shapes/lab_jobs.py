"""The lab's questions for the worker. The searches are imported there, and not by the page."""

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import Answer
from swapsolve.shapes.solver.findings import Fixes, Survey

_SECONDS = 3


def survey(shapes: str, equations: tuple[Equation, ...]) -> Survey:
    from swapsolve.shapes.solver import lab

    return lab.survey(shapes, equations, Budget(_SECONDS))


def fixes(shapes: str, equations: tuple[Equation, ...], found: Survey) -> Fixes:
    from swapsolve.shapes.solver import lab

    return lab.fixes(shapes, equations, found, Budget(_SECONDS))


def study(row: str, equations: tuple[Equation, ...]) -> Answer:
    from swapsolve.shapes.solver.solve import solve

    return solve(row, equations, Budget(_SECONDS / 2))

"""Wins by forward moves alone. It is small and quick enough to run on the page itself."""

from collections.abc import Sequence

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.search.chart import Chart
from swapsolve.shapes.solver.search.steps import rows_of


def forward_win(row: str, equations: Sequence[Equation]) -> tuple[str, ...]:
    """The rows of a win by forward moves of pair equations; empty if there is none."""
    swaps = Chart(row, equations, Budget()).win_at(0)
    return () if swaps is None else rows_of(row, swaps)

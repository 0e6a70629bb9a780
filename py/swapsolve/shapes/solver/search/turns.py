"""Runs several searches side by side, since no one of them is best on every deal.

Work is counted in units of about a microsecond of CPython.
"""

import heapq
from collections.abc import Iterable, Iterator

from swapsolve.budget import Budget, OutOfBudget
from swapsolve.shapes.solver.answer import Answer

#: Spends from a budget as it goes. It yields None to let others run, and whatever it finds.
Search = Iterator[Answer | None]


def in_turns(searches: Iterable[tuple[float, Search]], budget: Budget) -> Search:
    """One search made of many, each getting work in proportion to its weight."""
    queue = [(0.0, index, weight, search) for index, (weight, search) in enumerate(searches)]
    while queue:
        used, index, weight, search = heapq.heappop(queue)
        before = budget.spent
        try:
            found = next(search)
        except StopIteration:
            continue
        heapq.heappush(queue, (used + (budget.spent - before) / weight, index, weight, search))
        yield found


def first_found(search: Search) -> Answer | None:
    """What a search finds first, if it does before it ends or its budget does."""
    try:
        return next((answer for answer in search if answer is not None), None)
    except OutOfBudget:
        return None

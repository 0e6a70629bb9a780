"""Runs several searches side by side, since no one of them is best on every deal."""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.shapes.solver.answer import Answer

#: Spends from a budget as it goes. It yields None to let others run, and whatever it finds.
Search = Iterator[Answer | None]


class Entrant(NamedTuple):
    search: Search
    #: Its share of the work, against the others' weights.
    weight: float = 1
    #: It starts when a search of weight 1 has had this much work.
    wait: float = 0


def in_turns(entrants: Iterable[Entrant], budget: Budget) -> Search:
    """One search made of many."""
    queue = sorted((entrant.wait, index, entrant) for index, entrant in enumerate(entrants))
    while queue:
        used, index, entrant = heapq.heappop(queue)
        before = budget.spent
        try:
            found = next(entrant.search)
        except StopIteration:
            continue
        heapq.heappush(queue, (used + (budget.spent - before) / entrant.weight, index, entrant))
        yield found


def first_found(search: Search) -> Answer | None:
    """What a search finds first, if it does before it ends or its budget does."""
    try:
        return next((answer for answer in search if answer is not None), None)
    except OutOfBudget:
        return None

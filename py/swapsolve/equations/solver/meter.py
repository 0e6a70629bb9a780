"""Counts work, and stops a search that has had its turn or has spent the budget."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from math import ceil, inf
from typing import TypeVar

from swapsolve.core.budget import Budget

#: A long piece of work, which yields what it has spent as it goes. It can be left and resumed.
Job = Iterator[float]

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_BATCH = 200  # work between looks at the clock: well under a millisecond


class TurnOver(Exception):
    """Unwinds a search that has used its share. What it learned stays in the tables."""

    def __init__(self, wanted: int) -> None:
        #: The work that its next step needs.
        self.wanted = wanted


class Meter:
    """One unit of work is about one sign applied to two numbers."""

    def __init__(self) -> None:
        self.start(Budget())

    def start(self, budget: Budget) -> None:
        self.spent: float = 0
        self._paid, self._next_look = 0, _BATCH
        self.turn_ends: float = inf
        self._budget = budget

    def tick(self, work: float) -> None:
        """Count work. Raises OutOfBudget, but never ends the turn."""
        self.spent += work
        if self.spent >= self._next_look:
            self.settle()

    def ask(self, work: int) -> None:
        """End the turn unless this much work still fits in it."""
        if self.spent + work > self.turn_ends:
            raise TurnOver(work)

    def each(self, items: Iterable[_Item], work: float = 1) -> Iterable[_Item]:
        """The items, counting `work` for each, a batch at a time."""
        if isinstance(items, list) and len(items) * work <= _BATCH:
            self.tick(len(items) * work)
            return items
        return chain.from_iterable(self._batches(iter(items), work))

    def extend(
        self,
        done: list[_Result],
        function: Callable[[_Item], _Result],
        items: list[_Item],
        work: float,
    ) -> None:
        """Adds to `done` the function of each item that it does not have yet."""
        for batch in self._batches(islice(items, len(done), None), work):
            done += map(function, batch)

    def _batches(self, items: Iterator[_Item], work: float) -> Iterator[list[_Item]]:
        while batch := list(islice(items, ceil(_BATCH / work))):
            self.tick(len(batch) * work)
            yield batch

    def settle(self) -> None:
        owed = int(self.spent) - self._paid
        self._paid += owed
        self._next_look = self._paid + _BATCH
        self._budget.spend(owed)

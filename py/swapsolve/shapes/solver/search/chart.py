"""Cheapest wins in a row, by chart parsing that allows backward moves.

An entry `head, tail` at cost c for a row says: moves costing c turn the row into head + tail, and
all of them were needed to make the head. What happens later to the tail is in the tail's own
entries. So each part of a row is worked out once, however the rest of the row is played.

Only shrinking moves may be free. With pair equations, the entries of cost 0 are CYK's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from swapsolve.budget import Budget
from swapsolve.shapes.board import Swap
from swapsolve.shapes.cards import Equation
from swapsolve.shapes.solver.search.prices import prices_for

#: Tails by head. A head is one card, or the first cards of one side of an equation.
Entries = dict[str, set[str]]

_NOTHING: Entries = {}


class Chart:
    """Entries for a row and its tails, made on demand. It can go on after a budget runs out."""

    def __init__(self, row: str, equations: Sequence[Equation]) -> None:
        self._row = row
        prices = prices_for(equations)
        self._entries: dict[str, list[Entries]] = {}
        self._budget = Budget()
        #: How many tails are stored, as a measure of memory.
        self.size = 0
        self._swaps: dict[tuple[str, int], list[str]] = defaultdict(list)
        self._next_cards: dict[str, str] = {}
        for old, new in dict.fromkeys(reading for each in equations for reading in each.readings):
            self._swaps[old, prices[len(new) - len(old)]].append(new)
            for length in range(1, len(old)):
                cards = self._next_cards.get(old[:length], "")
                self._next_cards[old[:length]] = cards + old[length].strip(cards)
        self._needed_later = {old for old, cost in self._swaps if cost} | set(self._next_cards)

    def win_at(self, cost: int, budget: Budget) -> list[Swap] | None:
        """A win of exactly this cost, given that there is no cheaper one."""
        self._budget = budget
        for head, tails in self._at(self._row, cost).items():
            if len(head) == 1 and "" in tails:
                return self._swaps_to(self._row, head, "", cost, 0)
        return None

    def _at(self, row: str, cost: int) -> Entries:
        if not row:
            return _NOTHING
        by_cost = self._entries.setdefault(row, [])
        while len(by_cost) <= cost:
            entries, work = self._next_entries(row, by_cost)
            by_cost.append(entries)
            self.size += sum(map(len, entries.values())) + 8 * len(entries)
            # Spending only after storing means that even the smallest budget makes progress.
            self._budget.spend(work)
        return by_cost[cost]

    def _next_entries(self, row: str, cheaper: list[Entries]) -> tuple[Entries, int]:
        """The row's entries at the next cost, and the work that they took."""
        found: Entries = {} if cheaper else {row[0]: {row[1:]}}
        work = 5
        for cost, entries in enumerate(cheaper):
            for head, tails in entries.items():
                work += self._advance(head, tails, len(cheaper) - cost, found)
        fresh: Entries = {}
        while found:
            head = max(found, key=len)
            tails = found.pop(head)
            if len(head) == 1 or head in self._needed_later:
                for entries in (*cheaper, fresh):
                    if head in entries:
                        tails = tails - entries[head]
                if not tails:
                    continue
                _add(fresh, head, tails)
            work += self._advance(head, tails, 0, found)
        return fresh or _NOTHING, work

    def _advance(self, head: str, tails: set[str], cost: int, found: Entries) -> int:
        """Find what follows at this cost: the head is swapped, or takes a card from the tail."""
        work = 2
        for new in self._swaps.get((head, cost), ()):
            rest = new[1:]
            _add(found, new[0], {rest + tail for tail in tails} if rest else tails.copy())
        if cards := self._next_cards.get(head):
            onward = [self._at(tail, cost) for tail in tails]
            for card in cards:
                if rests := [entries[card] for entries in onward if card in entries]:
                    _add(found, head + card, set().union(*rests))
                    work += 2 + sum(map(len, rests)) // 40
            work += len(tails) // 2
        return work

    def _swaps_to(self, row: str, head: str, tail: str, cost: int, at: int) -> list[Swap] | None:
        """Retrace how an entry was made, for a row that starts at place `at`."""
        if cost == 0 and row == head + tail:
            return []
        if len(head) > 1:
            for spent, middle in self._splits(row, head, tail, cost):
                before = self._swaps_to(row, head[:-1], middle, spent, at)
                after = self._swaps_to(middle, head[-1], tail, cost - spent, at + len(head) - 1)
                if before is not None and after is not None:
                    return before + after
        elif self._has(row, head, tail, cost):
            for (old, price), results in self._swaps.items():
                for new in results:
                    if price <= cost and (head + tail).startswith(new):
                        before = self._swaps_to(row, old, tail[len(new) - 1 :], cost - price, at)
                        if before is not None:
                            return [*before, Swap(at, old, new)]
        return None

    def _splits(self, row: str, head: str, tail: str, cost: int) -> Iterator[tuple[int, str]]:
        """Each cost and tail at which the head lacked only its last card."""
        for spent, entries in enumerate(self._entries[row][: cost + 1]):
            # Sorted, so that the win does not depend on how strings happen to hash.
            for middle in sorted(entries.get(head[:-1], ())):
                if self._has(middle, head[-1], tail, cost - spent):
                    yield spent, middle

    def _has(self, row: str, head: str, tail: str, cost: int) -> bool:
        by_cost = self._entries.get(row, ())
        return cost < len(by_cost) and tail in by_cost[cost].get(head, ())


def _add(entries: Entries, head: str, tails: set[str]) -> None:
    """Add a set of tails, which the entries may keep and change."""
    if head in entries:
        entries[head] |= tails
    elif tails:
        entries[head] = tails

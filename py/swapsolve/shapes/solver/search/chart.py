"""Cheapest wins in a row, by chart parsing that allows backward moves.

An entry `head, tail` at cost c for a row says: moves costing c turn the row into head + tail, and
all of them were needed to make the head. What happens later to the tail is in the tail's own
entries. So each part of a row is worked out once, however the rest of the row is played.

An entry is dropped if an earlier one with the same head can turn into it for no more. That keeps
the growth in work from one cost to the next near 2, where it would be 3 or 4.

Only shrinking moves may be free. With pair equations, the entries of cost 0 are CYK's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Swap
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.proofs.forms import kinds_in
from swapsolve.shapes.solver.search.prices import prices_for

#: Tails by head. A head is one card, or the first cards of one side of an equation.
Entries = dict[str, set[str]]

_NOTHING: Entries = {}
#: The most tails that a chart may store, to bound memory.
_MOST_STORED = 600_000
#: The most work between two places to pause. Other searches are waiting for their turn.
_LONGEST_STRETCH = 60_000
_BATCH = 1000


class Paused(Exception):
    """The turn is over. Asked again, the chart goes on from where it was."""


class TooBig(Exception):
    """The chart has outgrown its room, and is of no more use."""


class Chart:
    """Entries for a row and its tails, made on demand. It works a turn at a time."""

    def __init__(self, row: str, equations: Sequence[Equation], budget: Budget) -> None:
        self._row = row
        prices = prices_for(equations)
        self._kinds = kinds_in(row, equations)
        #: For each row, the entries worth keeping at each cost; and all met so far, at any cost.
        self._entries: dict[str, list[Entries]] = {}
        self._met: dict[str, Entries] = {}
        self._budget = budget
        #: The work so far; and what it was at the last payment, and at the last place to pause.
        self.work = self._paid = self._rested = 0
        self._turn_end = inf
        self._stored = 0
        readings = dict.fromkeys(reading for each in equations for reading in each.readings)
        self._swaps: dict[tuple[str, int], list[str]] = defaultdict(list)
        for old, new in readings:
            self._swaps[old, prices[len(new) - len(old)]].append(new)
        self._unfinished = {old[:length] for old, _ in readings for length in range(1, len(old))}
        self._kept = {old for old, cost in self._swaps if cost} | {*self._unfinished, *self._kinds}

    def win_at(self, cost: int, turn: float = inf) -> list[Swap] | None:
        """A win of exactly this cost, given that there is no cheaper one."""
        self._turn_end = self.work + turn
        try:
            entries = self._at(self._row, cost)
        finally:
            self._pay()
        for card in self._kinds:
            if "" in entries.get(card, ()):
                return self._swaps_to(self._row, card, "", cost, 0)
        return None

    def _at(self, row: str, cost: int) -> Entries:
        by_cost = self._entries.setdefault(row, [])
        while len(by_cost) <= cost:
            by_cost.append(self._next_entries(row, by_cost) if row else _NOTHING)
            # Cost 0 is asked for while another row's entries are half made: no place to pause.
            if len(by_cost) > 1:
                self._rested = self.work
                if self.work > self._turn_end:
                    raise Paused
        return by_cost[cost]

    def _charge(self, work: int) -> None:
        """Call it before the work is done, so that a huge step is never begun."""
        self.work += work
        if self.work > self._paid + _BATCH:
            if self.work > self._rested + _LONGEST_STRETCH or self._stored > _MOST_STORED:
                self.work -= work
                raise TooBig
            self._pay()

    def _pay(self) -> None:
        work, self._paid = self.work - self._paid, self.work
        self._budget.spend(work)

    def _next_entries(self, row: str, cheaper: list[Entries]) -> Entries:
        found: Entries = {} if cheaper else {row[0]: {row[1:]}}
        for cost, entries in enumerate(cheaper):
            for head, tails in entries.items():
                self._advance(head, tails, len(cheaper) - cost, found)
        met = self._met.setdefault(row, {})
        fresh: Entries = {}
        while found:
            # Long heads go first, as they show which entries of shorter ones are needless.
            head = max(found, key=len)
            tails = self._worthwhile(head, found.pop(head), met)
            if tails:
                if head in self._kept:
                    _add(fresh, head, tails)
                self._advance(head, tails, 0, found)
        return fresh or _NOTHING

    def _worthwhile(self, head: str, tails: set[str], met: Entries) -> set[str]:
        """Notes the tails as met. Gives those that no earlier tail turns into at no extra cost."""
        if head in met:
            tails = tails - met[head]
            met[head] |= tails
        else:
            met[head] = tails.copy()
        self._stored += len(tails) + 2
        self._charge(2 + len(tails) // 5)
        if head not in self._unfinished:
            return tails
        return {tail for tail in tails if not tail or tail[1:] not in met.get(head + tail[0], ())}

    def _advance(self, head: str, tails: set[str], cost: int, found: Entries) -> None:
        """Find what follows at this cost: the head is swapped, or takes a card from the tail."""
        for new in self._swaps.get((head, cost), ()):
            rest = new[1:]
            self._charge(1 + len(tails) // 6)
            _add(found, new[0], {rest + tail for tail in tails} if rest else tails.copy())
        if head in self._unfinished:
            onward = [self._at(tail, cost) for tail in tails]
            for card in self._kinds:
                if rests := [entries[card] for entries in onward if card in entries]:
                    self._charge(2 + sum(map(len, rests)) // 30)
                    _add(found, head + card, set().union(*rests))
            self._charge(2 + len(tails) // 2)

    def _swaps_to(self, row: str, head: str, tail: str, cost: int, at: int) -> list[Swap] | None:
        """Retrace how an entry was made, for a row that starts at place `at`."""
        self._budget.spend(2 + len(self._swaps) // 4)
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
            middles = entries.get(head[:-1], ())
            self._budget.spend(len(middles) // 2)
            for middle in sorted(middles):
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

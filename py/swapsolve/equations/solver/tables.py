"""What each kit can be worth, as a table of values.

Tables let a digit be used any number of times. So one table serves every choice of digits, and
every position with the same faces; it holds too much, never too little. Digits are counted only
when a value in it turns out to matter (see search.py).
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from swapsolve.equations.solver.grammar import Kit, Split
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.number_set import NumberSet
from swapsolve.equations.solver.numbers.number import Number
from swapsolve.equations.solver.numbers.scales import Scale
from swapsolve.equations.solver.outlines import Outlines
from swapsolve.equations.solver.scopes import Scope

#: The most pairs that one table is made from. It bounds memory, and the longest pause.
_MOST_PAIRS = 120_000
_MOST_ENTRIES = 600_000
_ENTRIES_PER_NUMBER = 4  # with its marks on each scale
_WORK_PER_PAIR = 1
_FIRST_LOOK = 50


class TableTooLarge(Exception):
    """The search needs a table that would take too much memory, so it cannot go on."""


class Tables:
    def __init__(self, outlines: Outlines, scope: Scope) -> None:
        self.outlines, self.leaves, self.scope = outlines, outlines.leaves, scope
        self.grammar, self.meter = self.leaves.grammar, self.leaves.meter
        #: The memory that is held, in entries.
        self.size = 0
        self._tables: dict[Kit, NumberSet] = {}
        self._searched: dict[Kit, float] = {}
        self._worth_at: dict[Kit, float] = {}
        #: Every value in the scope, where they are few.
        self.universe = _universe(scope)

    def table(self, kit: Kit) -> NumberSet:
        """The table of a kit, made now if need be."""
        if kit not in self._tables:
            if kit not in self.grammar.leaves:
                pairs = self._count_pairs(kit)
                self.meter.ask(pairs)
                if not self._has_room(pairs):
                    raise TableTooLarge
            self._make(kit)
        return self._tables[kit]

    def ready(self, kit: Kit) -> NumberSet | None:
        """The table of a kit, if there is one or it costs nothing."""
        return self.table(kit) if kit in self.grammar.leaves else self._tables.get(kit)

    def note_search(self, kit: Kit, work: float) -> None:
        """Make the kit's table once searching without it has cost as much as making it would."""
        searched = self._searched[kit] = self._searched.get(kit, 0) + work
        if searched < self._worth_at.get(kit, _FIRST_LOOK) or kit in self._tables:
            return
        if not all(self.ready(s.known) and self.ready(s.hole) for s in self.grammar.splits(kit)):
            self._worth_at[kit] = searched * 1.25
            return
        pairs = self._count_pairs(kit)
        self._worth_at[kit] = pairs * _WORK_PER_PAIR if self._has_room(pairs) else inf
        if searched >= self._worth_at[kit]:
            self._make(kit)

    def _has_room(self, pairs: int) -> bool:
        return pairs <= _MOST_PAIRS and self.size <= _MOST_ENTRIES

    def _count_pairs(self, kit: Kit) -> int:
        return sum(
            len(self.table(split.known).numbers)
            * len(self.table(split.hole).numbers)
            * split.sign.algebra.work
            for split in self.grammar.splits(kit)
        )

    def _make(self, kit: Kit) -> None:
        numbers: set[Number] = set()
        if kit in self.grammar.leaves:
            numbers.update(self.leaves[kit])
        else:
            for split in self.grammar.splits(kit):
                numbers.update(filter(None, map(self.scope.admit, self._results(split))))
        self._tables[kit] = NumberSet(numbers, self.meter)
        self.size += _ENTRIES_PER_NUMBER * len(self._tables[kit].numbers)

    def _results(self, split: Split) -> Iterator[Number]:
        algebra = split.sign.algebra
        firsts, seconds = split.in_order(self._tables[split.hole], self._tables[split.known])
        # A dumped side may be too large to be in its table.
        for dump in algebra.dumps:
            if (firsts if dump.kept_first else seconds).may_hold(dump.kept):
                yield dump.result
        for first in firsts.numbers:
            for second in self.meter.each(seconds.numbers, algebra.work):
                yield from algebra.apply(first, second)


@lru_cache(maxsize=8)
def _universe(scope: Scope) -> NumberSet | None:
    """It outlives a search, so it is not counted: work must not depend on what ran before."""
    if not (numbers := scope.listed()):
        return None
    table = NumberSet(set(numbers), Meter())
    for scale in Scale:
        table.ruler(scale)
    return table

"""What each kit can be worth, as a table of values or only as an outline.

Tables let a digit be used any number of times. So one table serves every choice of digits, and
every position with the same faces; it holds too much, never too little. Digits are counted only
when a value in it turns out to matter (see search.py).
"""

from collections import Counter
from collections.abc import Iterator

from swapsolve.budget import OutOfBudget
from swapsolve.equations.solver.grammar import Grammar, Kit, Split
from swapsolve.equations.solver.leaves import Alphabet, Leaves, leaves_of
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.number import Number
from swapsolve.equations.solver.outlines import Outline, combined, outline_of, union
from swapsolve.equations.solver.scopes import Scope
from swapsolve.equations.solver.table import Table

#: The most pairs that one table is made from. It bounds memory, and the longest pause.
_MOST_PAIRS = 400_000
_WORK_PER_OUTLINE = 15


class Tables:
    def __init__(self, grammar: Grammar, alphabet: Alphabet, scope: Scope, meter: Meter) -> None:
        self.grammar, self.scope, self.meter = grammar, scope, meter
        #: How many numbers are held.
        self.size = 0
        self._alphabet = alphabet
        self._leaves: dict[Kit, Leaves] = {}
        self._tables: dict[Kit, Table] = {}
        self._outlines: dict[Kit | Split, Outline] = {}
        self._searched: Counter[Kit] = Counter()
        self._pairs: dict[Kit, int] = {}

    def leaves(self, kit: Kit) -> Leaves:
        if kit not in self._leaves:
            self._leaves[kit] = leaves_of(kit, self.grammar, self._alphabet, self.meter)
        return self._leaves[kit]

    def table(self, kit: Kit) -> Table:
        """The table of a kit, made now if need be."""
        if kit not in self._tables:
            if kit not in self.grammar.leaves:
                pairs = self._count_pairs(kit)
                self.meter.ask(pairs)
                if pairs > _MOST_PAIRS:
                    raise OutOfBudget
            self._make(kit)
        return self._tables[kit]

    def ready(self, kit: Kit) -> Table | None:
        """The table of a kit, if there is one or it costs nothing."""
        return self.table(kit) if kit in self.grammar.leaves else self._tables.get(kit)

    def note_search(self, kit: Kit, work: int) -> None:
        """Make the kit's table once searching without it has cost as much as making it would."""
        if kit in self._tables:
            return
        self._searched[kit] += work
        if kit not in self._pairs:
            if not all(
                self.ready(s.known) and self.ready(s.hole) for s in self.grammar.splits(kit)
            ):
                return
            self._pairs[kit] = self._count_pairs(kit)
        if self._pairs[kit] <= min(self._searched[kit], _MOST_PAIRS):
            self._make(kit)

    def outline(self, kit: Kit) -> Outline:
        if kit not in self._outlines:
            if kit in self.grammar.leaves:
                self._outlines[kit] = outline_of(self.leaves(kit))
            else:
                self._outlines[kit] = union(map(self.split_outline, self.grammar.splits(kit)))
        return self._outlines[kit]

    def split_outline(self, split: Split) -> Outline:
        if split not in self._outlines:
            first, second = split.in_order(self.outline(split.hole), self.outline(split.known))
            self.meter.ask(_WORK_PER_OUTLINE)
            self.meter.tick(_WORK_PER_OUTLINE)
            self._outlines[split] = combined(split.sign.algebra, first, second)
        return self._outlines[split]

    def _count_pairs(self, kit: Kit) -> int:
        return sum(
            len(self.table(split.known).numbers) * len(self.table(split.hole).numbers)
            for split in self.grammar.splits(kit)
        )

    def _make(self, kit: Kit) -> None:
        numbers: set[Number] = set()
        if kit in self.grammar.leaves:
            numbers.update(self.leaves(kit))
        else:
            for split in self.grammar.splits(kit):
                numbers.update(filter(None, map(self.scope.admit, self._results(split))))
        self._tables[kit] = Table(numbers, self.meter)
        self.size += len(self._tables[kit].numbers)

    def _results(self, split: Split) -> Iterator[Number]:
        algebra = split.sign.algebra
        firsts, seconds = split.in_order(self._tables[split.hole], self._tables[split.known])
        # A dumped side may be too large to be in its table.
        for dump in algebra.dumps:
            if (firsts if dump.kept_first else seconds).may_hold(dump.kept, self.meter):
                yield dump.result
        for first in firsts.numbers:
            for second in self.meter.each(seconds.numbers):
                yield from algebra.apply(first, second)

"""What each kit can be worth, as a table of values.

One table serves every choice of digits from a stock. It holds too much, never too little.
"""

from functools import lru_cache
from itertools import chain, islice, product, starmap
from math import inf

from swapsolve.equations.solver.grammar import Kit, Split
from swapsolve.equations.solver.meter import Job, Meter
from swapsolve.equations.solver.numbers.number import Number
from swapsolve.equations.solver.numbers.scales import Scale
from swapsolve.equations.solver.outlines import Outlines
from swapsolve.equations.solver.scopes import Scope
from swapsolve.equations.solver.supply import Fitting, Stock, Usage, Usages
from swapsolve.equations.solver.values import Found, Values, merge_enclosures

#: The most work that goes into one table. It bounds memory, and the longest pause.
_MOST_WORK = 100_000
_MOST_ENTRIES = 400_000
_ENTRIES_PER_NUMBER = 4  # with its marks on each scale
_USAGES_PER_WORK = 16
_PAIRS_PER_BATCH = 200
_FIRST_LOOK = 40


class TableTooLarge(Exception):
    """The search needs a table that would take too much memory, so it cannot go on."""


class Tables:
    def __init__(self, outlines: Outlines, stock: Stock, scope: Scope) -> None:
        self.outlines, self.leaves, self.scope = outlines, outlines.leaves, scope
        self.grammar, self.meter = self.leaves.grammar, self.leaves.meter
        self.fitting = Fitting(stock)
        #: The memory that is held, in entries.
        self.size = 0
        self._tables: dict[Kit, Values] = {}
        #: Tables that a spent budget left half made.
        self._begun: dict[Kit, Job] = {}
        self._credit: dict[Kit, float] = {}
        self._worth_at: dict[Kit, float] = {}
        self._any_usages: dict[Kit, Usages] = {}
        #: Every value in the scope, where they are few.
        self.universe = _universe(scope)

    def table(self, kit: Kit) -> Values:
        """The table of a kit, made now if need be."""
        if kit not in self._tables:
            if kit in self.grammar.leaves:
                self._tables[kit] = self._of_numerals(kit)
            else:
                work = self._work_to_make(kit)
                if work == inf:
                    raise TableTooLarge
                self.meter.ask(int(work))
                self._make(kit)
        return self._tables[kit]

    def ready(self, kit: Kit) -> Values | None:
        """The table of a kit, if there is one or it costs nothing."""
        return self._tables.get(kit) or (self.table(kit) if kit in self.grammar.leaves else None)

    def note_search(self, kit: Kit, work: float) -> None:
        """Make the kit's table once searching without it has cost as much as making it would."""
        credit = self._credit[kit] = self._credit.get(kit, 0) + work
        if credit >= self._worth_at.get(kit, _FIRST_LOOK):
            self._worth_at[kit] = self._invest(kit, kit) or inf

    def any_usages(self, kit: Kit) -> Usages:
        """The digits of each expression of the kit, whatever it is worth."""
        if kit in self.grammar.leaves:
            return self.table(kit).every_usage
        if kit not in self._any_usages:
            found: set[Usage] = set()
            sides = {
                (self.any_usages(split.known), self.any_usages(split.hole))
                for split in self.meter.each(self.grammar.splits(kit))
            }
            for known, hole in sides:
                self.meter.tick(len(known) * len(hole) / _USAGES_PER_WORK)
                found |= self.fitting.joined(known, hole)
            self._any_usages[kit] = tuple(sorted(found))
            self.size += 1 + len(found) // 8
        return self._any_usages[kit]

    def _invest(self, kit: Kit, payer: Kit) -> float:
        """Makes tables on the way to the kit's, on the payer's credit. Gives the next's price."""
        if self.ready(kit):
            return 0
        for split in self.grammar.splits(kit):
            self.meter.tick(0.25)
            if needed := self._invest(split.known, payer) or self._invest(split.hole, payer):
                return needed
        work = self._work_to_make(kit)
        if work > self._credit[payer]:
            return work
        self._make(kit)
        self._credit[payer] -= work
        return 0

    def _work_to_make(self, kit: Kit) -> float:
        work = 10.0
        for split in self.grammar.splits(kit):
            known, hole = self.table(split.known), self.table(split.hole)
            work += len(known.numbers) * len(hole.numbers) * split.sign.algebra.work
            work += known.weight * hole.weight / _USAGES_PER_WORK
        return work if work <= _MOST_WORK and self.size <= _MOST_ENTRIES else inf

    def _of_numerals(self, kit: Kit) -> Values:
        found: Found = {}
        for number, leaves in self.meter.each(self.leaves[kit].items()):
            usages = self.fitting.joined(tuple(leaf.usage for leaf in leaves), (0,))
            if usages and (not kit or self.scope.takes_numeral(number)):
                found[number] = usages
        return Values(found, self.meter)

    def _make(self, kit: Kit) -> None:
        if kit not in self._begun:
            splits = list(self.grammar.splits(kit))
            dumps = [pair for split in splits for pair in self._dumps(split)]
            self._begun[kit] = self._making(kit, splits, dumps)
        self.meter.finish(self._begun[kit])
        del self._begun[kit]

    def _dumps(self, split: Split) -> list[tuple[Number, frozenset[Usage]]]:
        """A dumped side may be too large to be in its table."""
        found: list[tuple[Number, frozenset[Usage]]] = []
        first, second = split.in_order(split.hole, split.known)
        for kept_first, kept, result in split.sign.algebra.dumps:
            keeper, dumped = (first, second) if kept_first else (second, first)
            if usages := self._tables[keeper].making(kept):
                others = self.any_usages(dumped)
                self.meter.tick(len(usages) * len(others) / _USAGES_PER_WORK)
                found.append((result, self.fitting.joined(usages, others)))
        return found

    def _making(
        self, kit: Kit, splits: list[Split], dumps: list[tuple[Number, frozenset[Usage]]]
    ) -> Job:
        found: Found = {}

        for result, usages in dumps:
            if usages:
                found[result] = usages.union(found.get(result, ()))
        for split in splits:
            yield from self._adding(split, found)
        yield from merge_enclosures(found)
        self._tables[kit] = Values(found, self.meter)
        self.size += _ENTRIES_PER_NUMBER * len(found) + self._tables[kit].weight // 16

    def _adding(self, split: Split, found: Found) -> Job:
        algebra, admit, joined = split.sign.algebra, self.scope.admit, self.fitting.joined
        sides = split.in_order(self._tables[split.hole], self._tables[split.known])
        rows = max(1, _PAIRS_PER_BATCH // algebra.work)
        for (one, firsts), (other, seconds) in product(*(side.groups.items() for side in sides)):
            yield 0.5 + len(one) * len(other) / _USAGES_PER_WORK
            if not (usages := joined(one, other)):
                continue
            pairs = product(firsts, seconds)
            while batch := list(islice(pairs, rows)):
                for number in map(admit, chain.from_iterable(starmap(algebra.apply, batch))):
                    if number:
                        before = found.setdefault(number, usages)
                        if before is not usages:
                            found[number] = before | usages
                yield len(batch) * algebra.work


@lru_cache(maxsize=8)
def _universe(scope: Scope) -> Values | None:
    """It outlives a search, so it is not counted: work must not depend on what ran before."""
    if not (numbers := scope.listed()):
        return None
    table = Values(dict.fromkeys(numbers, frozenset()), Meter())
    for scale in Scale:
        table.ruler(scale)
    return table

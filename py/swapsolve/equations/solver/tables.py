"""What each kit can be worth, as a table of values.

One table serves every choice of digits from a stock. It holds too much, never too little.
"""

from functools import lru_cache
from math import inf

from swapsolve.equations.solver.grammar import Kit
from swapsolve.equations.solver.making import Pairing, filling, work_of
from swapsolve.equations.solver.meter import Job, Meter
from swapsolve.equations.solver.numbers.scales import Scale
from swapsolve.equations.solver.outlines import Outlines
from swapsolve.equations.solver.scopes import Scope
from swapsolve.equations.solver.supply import USAGES_PER_WORK, Fitting, Stock, Usage, Usages
from swapsolve.equations.solver.values import Found, Values

#: These bound memory, and the longest step that cannot be broken off.
_MOST_WORK, _MOST_NUMBERS = 1_000_000, 50_000
_MOST_ENTRIES = 300_000
_ENTRIES_PER_NUMBER = 4  # with its marks on each scale
_FIRST_LOOK = 40


class TableTooLarge(Exception):
    """The search needs a table that would take too much memory, so it cannot go on."""


class Tables:
    def __init__(self, outlines: Outlines, stock: Stock, scope: Scope) -> None:
        self.outlines, self.leaves, self.scope = outlines, outlines.leaves, scope
        self.grammar, self.meter = self.leaves.grammar, self.leaves.meter
        self.fitting = Fitting(stock)
        #: The memory that finished tables hold, in entries. Searches add what they keep of theirs.
        self.size = 0
        self.made: dict[Kit, Values] = {}
        #: Tables that a spent budget left half made.
        self._begun: dict[Kit, tuple[Found, Job]] = {}
        self._too_large: set[Kit] = set()
        self._credit: dict[Kit, float] = {}
        self._worth_at: dict[Kit, float] = {}
        self._any_usages: dict[Kit, Usages] = {}
        #: Every value in the scope, where they are few.
        self.universe = _universe(scope)

    @property
    def entries(self) -> int:
        """All the memory that is held."""
        begun = sum(len(found) for found, _job in self._begun.values())
        return self.size + _ENTRIES_PER_NUMBER * begun + len(self.fitting)

    def table(self, kit: Kit) -> Values:
        """The table of a kit, made now if need be."""
        if kit not in self.made:
            if kit in self.grammar.leaves:
                self.made[kit] = self._of_numerals(kit)
            else:
                if (work := self._work_to_make(kit)) < inf:
                    self.meter.ask(int(work))
                    self._make(kit)
                if kit not in self.made:
                    raise TableTooLarge
        return self.made[kit]

    def ready(self, kit: Kit) -> Values | None:
        """The table of a kit, if there is one or it costs nothing."""
        return self.made.get(kit) or (self.table(kit) if kit in self.grammar.leaves else None)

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
                self.meter.tick(len(known) * len(hole) / USAGES_PER_WORK)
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
        return 0 if kit in self.made else inf

    def _work_to_make(self, kit: Kit) -> float:
        work = 10 + sum(map(work_of, self._pairings(kit)))
        has_room = self.size <= _MOST_ENTRIES and kit not in self._too_large
        return work if work <= _MOST_WORK and has_room else inf

    def _of_numerals(self, kit: Kit) -> Values:
        found: Found = {}
        for number, leaves in self.meter.each(self.leaves[kit].items()):
            usages = self.fitting.joined(tuple(leaf.usage for leaf in leaves), (0,))
            if usages and (kept := self.scope.numeral(number) if kit else number):
                found[kept] = usages
        return Values(found, self.meter)

    def _pairings(self, kit: Kit) -> list[Pairing]:
        return [
            (split.sign.algebra, *split.in_order(self.table(split.hole), self.table(split.known)))
            for split in self.meter.each(self.grammar.splits(kit), 0.25)
        ]

    def _make(self, kit: Kit) -> None:
        if kit not in self._begun:
            found = self._dumps(kit)
            self._begun[kit] = found, filling(found, self._pairings(kit), self.scope, self.fitting)
        found, job = self._begun[kit]
        for work in job:
            if len(found) > _MOST_NUMBERS:
                self._too_large.add(kit)
                break
            self.meter.tick(work)
        else:
            self.made[kit] = Values(found, self.meter)
            self.size += _ENTRIES_PER_NUMBER * len(found) + self.made[kit].weight // 16
        del self._begun[kit]

    def _dumps(self, kit: Kit) -> Found:
        """A dumped side may be too large to be in its table."""
        found: Found = {}
        for split in self.grammar.splits(kit):
            sides = split.in_order(split.hole, split.known)
            for kept_first, kept, result in split.sign.algebra.dumps:
                keeper, dumped = sides if kept_first else sides[::-1]
                if usages := self.made[keeper].making(kept):
                    others = self.any_usages(dumped)
                    self.meter.tick(len(usages) * len(others) / USAGES_PER_WORK)
                    if both := self.fitting.joined(usages, others):
                        found[result] = both.union(found.get(result, ()))
        return found


@lru_cache(maxsize=8)
def _universe(scope: Scope) -> Values | None:
    """It outlives a search, so it is not counted: work must not depend on what ran before."""
    if not (numbers := scope.listed()):
        return None
    table = Values(dict.fromkeys(numbers, frozenset()), Meter())
    for scale in Scale:
        table.ruler(scale)
    return table

"""Working back from a target: the last sign, one side's value, and what the other must be worth.

Every expression of two or more parts has a last sign. Either that sign dumps one side, or its
smaller side has a value in that side's table, and undoing the sign gives the other's. `Steps`
lists both cases, so it misses no expression within its scope.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain

from swapsolve.equations.solver.counts import total
from swapsolve.equations.solver.grammar import NOTHING, Kit, Split
from swapsolve.equations.solver.numbers.number import ONE, ZERO, Number, complexity, may_equal
from swapsolve.equations.solver.numbers.scales import Scale, marks
from swapsolve.equations.solver.sieve import Sieves
from swapsolve.equations.solver.tables import Tables
from swapsolve.equations.solver.undoing import ANYTHING, Step, Target, Undoing

_WORK_PER_VISIT = 2
_ALWAYS_OUTLINED = 8
_MOST_HELD = 150_000
_MOST_FAILURES_HELD = 100_000


class Steps:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        #: Searches that found nothing.
        self.failed: set[Hashable] = set()
        #: All the steps towards a target; and those by size, while some sizes are still to do.
        self.found: dict[tuple[Target, Kit], Sequence[Step]] = {}
        self._begun: dict[tuple[Number, Kit], list[Sequence[Step]]] = {}
        self._levels: dict[Kit, list[list[Undoing]]] = {}
        #: For a kit that is not settled, one side that has no table yet.
        self._awaited: dict[Kit, Kit] = {}
        #: For a kit whose every split is worked from two tables.
        self._settled: dict[Kit, Sieves[Undoing]] = {}
        self._held = 0

    @property
    def size(self) -> int:
        """The memory that is held, in entries."""
        return self._held + len(self.failed) + self.tables.entries

    def towards(self, target: Target, kit: Kit) -> Iterable[Step]:
        """Every step towards the target: a sequence if that is quick, or else an iterator."""
        if target is ANYTHING:
            usages, splits = self.tables.any_usages, self.tables.grammar.splits(kit)
            return ((split, ANYTHING, usages(split.known), ANYTHING, None) for split in splits)
        steps = self.found.get((target, kit))
        if steps is not None:
            return steps
        if sieves := self._settled.get(kit):
            steps = self._find(target, kit, sieves.worth_trying(marks(target)), sieves.work)
        elif self._may_reach(target, kit):
            return self._by_level(target, kit)
        self.found[target, kit] = steps = steps or ()
        self._held += 1
        return steps

    def note_failure(self, search: Hashable, target: Target, kit: Kit) -> None:
        """Also drops the steps whose holes have turned out barren. If none is left, so is this."""
        if len(self.failed) > _MOST_FAILURES_HELD:
            self.failed.clear()
        self.failed.add(search)
        found = self.found
        if steps := found.get((target, kit)):
            left = [step for step in steps if found.get((step[3], step[0].hole), True)]
            found[target, kit] = left or ()

    def affords_outline(self, kit: Kit) -> bool:
        """A large kit's outline takes all of its splits, and an easy Solution needs few of them."""
        tables = self.tables
        return tables.scope.proves or kit in tables.outlines or total(kit) <= _ALWAYS_OUTLINED

    def _by_level(self, target: Number, kit: Kit) -> Iterator[Step]:
        """Smallest known sides first, so that an easy Solution needs no large table."""
        found = self._begun.setdefault((target, kit), [])
        levels = self._levels.setdefault(kit, [])
        for size in self.tables.grammar.known_sizes(kit):
            if size == len(levels):
                levels.append(self._level(kit, size))
            if size == len(found):
                undoings = levels[size]
                found.append(self._find(target, kit, undoings, 0) if undoings else ())
            yield from found[size]
        self.found[target, kit] = [*chain(*found)] or ()
        self._begun.pop((target, kit), None)
        if kit not in self._awaited or self._awaited[kit] in self.tables.made:
            sides = (side for each in chain(*levels) for side in each.split[1:3])
            self._awaited[kit] = next(
                (side for side in sides if not self.tables.ready(side)), NOTHING
            )
            if self._awaited[kit] == NOTHING:
                sieves = {each: each.sieve for each in chain(*levels) if each.prepare()}
                self._settled[kit] = Sieves(sieves)

    def _may_reach(self, target: Number, kit: Kit) -> bool:
        """False only if no expression of the kit is worth the target."""
        if table := self.tables.ready(kit):
            return bool(table.making(target))
        return not self.affords_outline(kit) or self.tables.outlines[kit].admits(target)

    def _level(self, kit: Kit, size: int) -> list[Undoing]:
        splits = self.tables.grammar.splits_at(kit, size)
        self.tables.meter.tick(1 + len(splits))
        self.tables.size += 1 + 4 * len(splits)
        return [Undoing(split, self.tables) for split in splits]

    def _find(self, target: Number, kit: Kit, undoings: list[Undoing], work: float) -> list[Step]:
        meter, places = self.tables.meter, marks(target)
        steps: list[Step] = []
        for undoing in undoings:
            steps += undoing.steps(target, places)
        work += _WORK_PER_VISIT + len(steps) / 4
        meter.tick(work)
        self.tables.note_search(kit, work + len(undoings) / 2)
        self._held += 1 + len(steps)
        if self._held > _MOST_HELD:
            self.found.clear()
            self._begun, self._held = {}, 0
        if not self.tables.scope.proves:  # a proof takes every step, in whatever order
            steps.sort(key=_effort)
        if places[Scale.LOGLOG] is None and (target == ZERO or may_equal(target, ONE)):
            return [
                *(step for each in undoings for step in self._dumps(target, each.split)),
                *steps,
            ]
        return steps

    def _dumps(self, target: Number, split: Split) -> Iterator[Step]:
        tables = self.tables
        for kept_first, kept, result in split.sign.algebra.dumps:
            if may_equal(target, result):
                if kept_first == split.hole_first:
                    if self._may_reach(kept, split.hole):
                        yield split, ANYTHING, tables.any_usages(split.known), kept, None
                elif self._may_reach(kept, split.known):
                    yield split, kept, tables.table(split.known).making(kept), ANYTHING, None


def _effort(step: Step) -> float:
    """Small numbers are nicer to read, and more ways lead to them."""
    return (complexity(step[3]) + complexity(step[1]) / 8 + 2) * step[0].sign.algebra.worth

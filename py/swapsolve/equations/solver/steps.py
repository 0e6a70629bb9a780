"""Working back from a target: the last sign, one side's value, and what the other must be worth.

Every expression of two or more parts has a last sign. Either that sign dumps one side, or its
smaller side has a value in that side's table, and undoing the sign gives the other's. `Steps`
lists both cases, so it misses no expression within its scope.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Final

from swapsolve.equations.solver.counts import total
from swapsolve.equations.solver.grammar import Kit, Split
from swapsolve.equations.solver.leaves import Spellings
from swapsolve.equations.solver.numbers.number import (
    ONE,
    ZERO,
    Enclosure,
    Number,
    Ratio,
    complexity,
    may_equal,
)
from swapsolve.equations.solver.numbers.scales import Scale, marks
from swapsolve.equations.solver.supply import Usage
from swapsolve.equations.solver.tables import Tables
from swapsolve.equations.solver.undoing import Undoing, Undone

Target = Number | None
#: The target of a dumped part.
ANYTHING: Final = None
#: A split, with the targets of its known side and of its hole.
Step = tuple[Split, Target, Target]

_WORK_PER_VISIT = 3
_ALWAYS_OUTLINED = 8
_MOST_HELD = 300_000


class Steps:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        #: Stands for these steps in a record that should not keep them in memory.
        self.token = object()
        #: All the steps towards a target; and those by size, while some sizes are still to do.
        self._found: dict[tuple[Target, Kit], Sequence[Step]] = {}
        self._begun: dict[tuple[Number, Kit], list[Sequence[Step]]] = {}
        self._usages: dict[tuple[Target, Kit], list[Usage]] = {}
        self._levels: dict[tuple[Kit, int], list[Undoing]] = {}
        #: For a kit whose every split is worked from two tables.
        self._settled: dict[Kit, list[Undoing]] = {}
        #: How many steps and usages are held.
        self.size = 0

    def towards(self, target: Target, kit: Kit) -> Iterable[Step]:
        """Every step towards the target: a sequence if that is quick, or else an iterator."""
        if target is ANYTHING:
            return ((split, ANYTHING, ANYTHING) for split in self.tables.grammar.splits(kit))
        steps = self._found.get((target, kit))
        if steps is not None:
            return steps
        if not self._may_reach(target, kit):
            steps = ()
        elif kit in self._settled:
            steps = self._find(target, kit, self._settled[kit])
        else:
            return self._by_level(target, kit)
        self._found[target, kit] = steps
        self.size += 1
        return steps

    def prune(self, target: Target, kit: Kit) -> None:
        """Drop the steps whose holes have turned out barren. If none is left, so is this."""
        found = self._found
        if steps := found.get((target, kit)):
            left = [step for step in steps if found.get((step[2], step[0].hole), True)]
            found[target, kit] = left or ()

    def is_barren(self, target: Target, kit: Kit) -> bool:
        """Whether it is quickly seen that no digits at all could make the kit worth the target."""
        return kit not in self.tables.grammar.leaves and not self.towards(target, kit)

    def _by_level(self, target: Number, kit: Kit) -> Iterator[Step]:
        """Smallest known sides first, so that an easy Solution needs no large table."""
        found = self._begun.setdefault((target, kit), [])
        sizes = self.tables.grammar.known_sizes(kit)
        for size in sizes:
            if size == len(found):
                found.append(self._find(target, kit, self._level(kit, size)))
            yield from found[size]
        self._found[target, kit] = [*chain(*found)] or ()
        self._begun.pop((target, kit), None)
        undoings = [each for size in sizes for each in self._level(kit, size)]
        if all(self.tables.ready(each.split.hole) for each in undoings):
            self._settled[kit] = undoings

    def _may_reach(self, target: Number, kit: Kit) -> bool:
        """False only if no expression of the kit is worth the target."""
        if table := self.tables.ready(kit):
            return table.may_hold(target)
        return not self.affords_outline(kit) or self.tables.outlines[kit].admits(target)

    def affords_outline(self, kit: Kit) -> bool:
        """A large kit's outline takes all of its splits, and an easy Solution needs few of them."""
        tables = self.tables
        return tables.scope.proves or kit in tables.outlines or total(kit) <= _ALWAYS_OUTLINED

    def usages(self, target: Target, kit: Kit) -> list[Usage]:
        """The digits of each expression that may be worth the target. For small kits."""
        found = self._usages.get((target, kit))
        if found is None:
            self._usages[target, kit] = found = sorted(self._find_usages(target, kit))
            self.size += 1 + len(found) // 2
        return found

    def matches(self, target: Target, values: Spellings) -> list[Ratio]:
        """The values of numerals that may be the target."""
        if target is ANYTHING or type(target) is Enclosure:
            listed = self.tables.meter.each(values, 0.125)
            return [value for value in listed if target is ANYTHING or may_equal(value, target)]
        return [target] if target in values else []

    def _find_usages(self, target: Target, kit: Kit) -> set[Usage]:
        tables = self.tables
        if kit in tables.grammar.leaves:
            leaves = tables.leaves[kit]
            return {leaf.usage for value in self.matches(target, leaves) for leaf in leaves[value]}
        found: set[Usage] = set()
        for split, known, hole in self.towards(target, kit):
            others = self.usages(hole, split.hole)
            for usage in self.usages(known, split.known):
                tables.meter.tick(1 + len(others) // 16)
                found.update(map(usage.__add__, others))
        return found

    def _level(self, kit: Kit, size: int) -> list[Undoing]:
        if (kit, size) not in self._levels:
            splits = self.tables.grammar.splits_at(kit, size)
            self.tables.meter.tick(2 + 2 * len(splits))
            self.tables.size += 1 + 3 * len(splits)
            self._levels[kit, size] = [Undoing(split, self.tables) for split in splits]
        return self._levels[kit, size]

    def _find(self, target: Number, kit: Kit, undoings: list[Undoing]) -> Sequence[Step]:
        if not undoings:
            return ()
        meter, places = self.tables.meter, marks(target)
        before = meter.spent
        steps = [step for undoing in undoings for step in undoing.steps(target, places)]
        meter.tick(_WORK_PER_VISIT + len(steps) / 4)
        self.tables.note_search(kit, meter.spent - before + _WORK_PER_VISIT)
        self.size += 1 + len(steps)
        if self.size > _MOST_HELD:
            self._found, self._begun, self._usages, self.size = {}, {}, {}, 0
        if not self.tables.scope.proves:  # a proof takes every step, in whatever order
            steps.sort(key=_effort)
        if places[Scale.LOGLOG] is None and (target == ZERO or may_equal(target, ONE)):
            dumps = (step for each in undoings for step in self._dumps(target, each.split))
            return [*dumps, *steps]
        return steps or ()

    def _dumps(self, target: Number, split: Split) -> Iterator[Step]:
        for kept_first, kept, result in split.sign.algebra.dumps:
            if may_equal(target, result):
                if kept_first != split.hole_first:
                    if self._may_reach(kept, split.known):
                        yield split, kept, ANYTHING
                elif self._may_reach(kept, split.hole):
                    yield split, ANYTHING, kept


def _effort(step: Undone) -> float:
    """Small numbers are nicer to read, and more ways lead to them."""
    split, known, hole = step
    return (complexity(hole) + complexity(known) / 8 + 2) * split.sign.algebra.worth

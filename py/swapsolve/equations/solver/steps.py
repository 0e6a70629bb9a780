"""Working back from a target: the last sign, one side's value, and what the other must be worth.

Every expression of two or more parts has a last sign. Either that sign dumps one side, or its
smaller side has a value in that side's table, and undoing the sign gives the other's. `Steps`
lists both cases, so it misses no expression within its scope.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from swapsolve.equations.solver.grammar import Kit, Split
from swapsolve.equations.solver.leaves import Leaves
from swapsolve.equations.solver.numbers.number import (
    Enclosure,
    Number,
    Ratio,
    complexity,
    may_equal,
)
from swapsolve.equations.solver.scopes import Everything
from swapsolve.equations.solver.supply import Usage
from swapsolve.equations.solver.tables import Tables

Target = Number | None
#: The target of a dumped part.
ANYTHING: Final = None
#: A split, with the targets of its known side and of its hole.
Step = tuple[Split, Target, Target]

_SMALL_WHOLES: list[Number] = [(number, 1) for number in range(61)]


class Steps:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._proving = isinstance(tables.scope, Everything)
        self._levels: dict[tuple[Number, Kit], list[Sequence[Step]]] = {}
        self._usages: dict[tuple[Target, Kit], list[Usage]] = {}
        self._trials: dict[tuple[Split, Number], dict[Number, list[Number]]] = {}
        #: How many steps, usages and trials are held.
        self.size = 0

    def towards(self, target: Target, kit: Kit) -> Iterator[Step]:
        """Smallest known sides first. The steps of each size are worked out when reached."""
        grammar = self.tables.grammar
        if target is ANYTHING:
            yield from ((split, ANYTHING, ANYTHING) for split in grammar.splits(kit))
            return
        levels = self._levels.setdefault((target, kit), [])
        for size in grammar.known_sizes(kit):
            if size == len(levels):
                work = self.tables.meter.spent
                levels.append(self._level(target, grammar.splits_at(kit, size)))
                self.size += 1 + len(levels[-1])
                self.tables.note_search(kit, self.tables.meter.spent - work)
            yield from levels[size]

    def may_reach(self, target: Number, kit: Kit) -> bool:
        """False only if no expression of the kit is worth the target."""
        if table := self.tables.ready(kit):
            return table.may_hold(target, self.tables.meter)
        return not self._proving or self.tables.outline(kit).admits(target)

    def usages(self, target: Target, kit: Kit) -> list[Usage]:
        """The digits of each expression that may be worth the target. For small kits."""
        if (target, kit) not in self._usages:
            self._usages[target, kit] = found = sorted(self._find_usages(target, kit))
            self.size += 1 + len(found) // 4
        return self._usages[target, kit]

    def _find_usages(self, target: Target, kit: Kit) -> set[Usage]:
        tables = self.tables
        if kit in tables.grammar.leaves:
            leaves = tables.leaves(kit)
            return {leaf.usage for value in matches(target, leaves) for leaf in leaves[value]}
        found: set[Usage] = set()
        for split, known, hole in self.towards(target, kit):
            others = self.usages(hole, split.hole)
            for usage in self.usages(known, split.known):
                tables.meter.tick(1 + len(others) // 16)
                found.update(map(usage.__add__, others))
        return found

    def _level(self, target: Number, splits: list[Split]) -> Sequence[Step]:
        tables = self.tables
        if self._proving:
            splits = [split for split in splits if tables.split_outline(split).admits(target)]
        tables.meter.ask(sum(len(tables.table(split.known).numbers) for split in splits))
        tables.meter.tick(2 + 3 * len(splits))
        steps = [step for split in splits for step in self._undone(target, split)]
        steps.sort(key=_effort)
        return [*(step for split in splits for step in self._dumps(target, split)), *steps] or ()

    def _dumps(self, target: Number, split: Split) -> Iterator[Step]:
        for kept_first, kept, result in split.sign.algebra.dumps:
            if may_equal(target, result):
                if kept_first != split.hole_first:
                    if self.may_reach(kept, split.known):
                        yield split, kept, ANYTHING
                elif self.may_reach(kept, split.hole):
                    yield split, ANYTHING, kept

    def _undone(self, target: Number, split: Split) -> Iterator[Step]:
        tables, algebra = self.tables, split.sign.algebra
        undo = algebra.firsts if split.hole_first else algebra.seconds
        table, meter, admit = tables.ready(split.hole), tables.meter, tables.scope.admit
        for known in meter.each(tables.table(split.known).numbers):
            holes: Iterable[Number] | None = undo(target, known)
            if holes is None:
                holes = self._by_trial(target, split, known)
            for hole in holes:
                if table:
                    if table.may_hold(hole, meter):
                        yield split, known, hole
                elif (kept := admit(hole)) and self.may_reach(kept, split.hole):
                    yield split, known, kept

    def _by_trial(self, target: Number, split: Split, known: Number) -> list[Number]:
        """For a sign that cannot be undone: try each value of the hole."""
        if (split, known) not in self._trials:
            tables = self.tables
            listed = self._proving or split.hole in tables.grammar.leaves
            holes = tables.table(split.hole).numbers if listed else _SMALL_WHOLES
            tables.meter.ask(len(holes))
            results = defaultdict(list)
            for hole in tables.meter.each(holes, 2):
                for result in split.sign.algebra.apply(*split.in_order(hole, known)):
                    results[result].append(hole)
            self._trials[split, known] = results
            self.size += len(results) + len(holes) // 8
        trials = self._trials[split, known]
        self.tables.meter.tick(len(trials) // 4)
        return [hole for result in trials if may_equal(result, target) for hole in trials[result]]


def matches(target: Target, values: Leaves) -> list[Ratio]:
    """Those of some exact values that may be the target."""
    if target is ANYTHING:
        return list(values)
    if isinstance(target, Enclosure):
        return [value for value in values if may_equal(value, target)]
    return [target] if target in values else []


def _effort(step: Step) -> float:
    """Small numbers are nicer to read, and more ways lead to them."""
    _, known, hole = step
    assert known is not ANYTHING
    assert hole is not ANYTHING
    return complexity(hole) + complexity(known) / 8

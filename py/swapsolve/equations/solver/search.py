"""Follows steps down to numerals, counting digits, and yields the expressions that may be right."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from swapsolve.equations.notation.tree import Node, Operation
from swapsolve.equations.solver.counts import FULL
from swapsolve.equations.solver.grammar import Kit, Split
from swapsolve.equations.solver.numbers.number import Enclosure, Number, may_equal
from swapsolve.equations.solver.steps import Steps
from swapsolve.equations.solver.supply import ExactSupply, Supply, Usage, zeros_in
from swapsolve.equations.solver.undoing import ANYTHING, Step, Target

_QUICK_TRIES = 2


class Part(NamedTuple):
    node: Node | None
    #: One of these covers its value.
    values: frozenset[Number]


class Search:
    """In the scope `Everything`, it yields every expression that the referee could accept."""

    def __init__(self, steps: Steps) -> None:
        self._steps, self._tables = steps, steps.tables
        self._meter, self._leaves = steps.tables.meter, steps.tables.grammar.leaves
        # Parts with the same digits and value nearly always succeed or fail together.
        self._tries = None if steps.tables.scope.proves else _QUICK_TRIES

    def parts(self, target: Target, kit: Kit, supply: Supply, used: Usage = 0) -> Iterator[Part]:
        """The expressions of a kit that may be worth the target, and leave no digit owed."""
        if kit in self._leaves:
            yield from self._numerals(target, kit, supply, used)
            return
        search = supply.token, target, kit, used
        if search in self._steps.failed:
            return
        self._meter.ask(2)
        self._meter.tick(2)
        failed = True
        for step, usage in self._openings(target, kit, supply, used):
            holes = self.parts(step[3], step[0].hole, supply, used + usage)
            for part in self._completed(step, holes, usage, target):
                failed = False
                yield part
        if failed:
            self._steps.note_failure(search, target, kit)

    def _openings(
        self, target: Target, kit: Kit, supply: Supply, used: Usage
    ) -> Iterator[tuple[Step, Usage]]:
        """Each step, with each usage of its known side that leaves the hole a chance."""
        meter, steps, owed, made = self._meter, self._steps, supply.__getitem__, self._tables.made
        owed_zeros, failed, token = supply.zeros - zeros_in(used), steps.failed, supply.token
        for step in steps.towards(target, kit):
            split, _known, usages, hole, fills = step
            hole_kit = split[2]
            room = hole_kit & FULL
            meter.tick(0.2 + len(usages) / 16)
            if fills is None and hole_kit in made and hole is not ANYTHING:
                fills = made[hole_kit].making(hole)
            for usage in usages:
                so_far = used + usage
                if owed(so_far) > room:
                    continue
                if fills is not None:
                    meter.spent += len(fills) / 24
                    if 0 not in map(owed, map(so_far.__add__, fills)):
                        continue
                elif (token, hole, hole_kit, so_far) in failed or (
                    owed_zeros > 0
                    and zeros_in(usage) < owed_zeros
                    and not self._may_hold_zero(hole, hole_kit)
                ):
                    continue
                elif (
                    hole is not ANYTHING
                    and hole_kit not in self._leaves
                    and not steps.towards(hole, hole_kit)
                ):
                    break
                yield step, usage

    def _may_hold_zero(self, target: Target, kit: Kit) -> bool:
        """False if no expression with a 0 cube in it could be worth the target."""
        if target is ANYTHING or not self._steps.affords_outline(kit):
            return True
        return self._tables.outlines.with_zero(kit).admits(target)

    def _numerals(self, target: Target, kit: Kit, supply: Supply, used: Usage) -> Iterator[Part]:
        tables = self._tables
        spellings = tables.leaves[kit]
        numbers: Iterable[Number] = [target] if target in spellings else []
        if target is ANYTHING or type(target) is Enclosure or tables.table(kit).enclosures:
            numbers = self._meter.each(list(spellings), 0.125)
        for number in numbers:
            kept = tables.scope.numeral(number) if kit else number
            if kept and (target is ANYTHING or may_equal(kept, target)):
                for numeral, _number, usage in spellings[number]:
                    if supply[used + usage] == 0:  # only a dumped power may be too large
                        yield Part(numeral, frozenset([number if target is ANYTHING else kept]))

    def _completed(
        self, step: Step, holes: Iterator[Part], usage: Usage, target: Target
    ) -> Iterator[Part]:
        """Each filling of the hole, with each known side that has just these digits."""
        split, known = step[:2]
        for hole in islice(holes, self._tries):
            knowns = self.parts(known, split.known, ExactSupply(usage))
            yield from self._joined(split, hole, islice(knowns, self._tries), target)

    def _joined(
        self, split: Split, hole: Part, knowns: Iterable[Part], target: Target
    ) -> Iterator[Part]:
        """Working forward is sharper than working back, and drops what is undefined."""
        operator, algebra = split.sign.operator, split.sign.algebra
        for known in knowns:
            first, second = split.in_order(hole, known)
            self._meter.ask(10)
            self._meter.tick(9 + algebra.work * len(first.values) * len(second.values))
            values = frozenset(
                value
                for one in first.values
                for other in second.values
                for value in algebra.apply(one, other)
                if self._tables.scope.allows(value)
                and (target is ANYTHING or may_equal(value, target))
            )
            if values:
                operands = tuple(part.node for part in (first, second) if part.node)
                yield Part(Operation(operator, operands), values)

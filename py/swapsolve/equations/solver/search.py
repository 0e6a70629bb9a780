"""Follows steps down to numerals, counting digits, and yields the expressions that may be right."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from swapsolve.equations.notation.tree import Node, Operation
from swapsolve.equations.solver.grammar import Kit, Split, digit_count
from swapsolve.equations.solver.numbers.number import Number, may_equal
from swapsolve.equations.solver.steps import ANYTHING, Step, Steps, Target
from swapsolve.equations.solver.supply import ExactSupply, Supply, Usage, zeros_in

_QUICK_TRIES = 2
_MOST_FAILURES_HELD = 150_000


class Part(NamedTuple):
    node: Node | None
    #: One of these covers its value.
    values: frozenset[Number]


class Search:
    """In the scope `Everything`, it yields every expression that the referee could accept."""

    def __init__(self, steps: Steps) -> None:
        self._steps, self._tables = steps, steps.tables
        self._meter = steps.tables.meter
        # Parts with the same digits and value nearly always succeed or fail together.
        self._tries = None if steps.tables.scope.proves else _QUICK_TRIES

    def parts(self, target: Target, kit: Kit, supply: Supply, used: Usage) -> Iterator[Part]:
        """The expressions of a kit that may be worth the target, and leave no digit owed."""
        if kit in self._tables.grammar.leaves:
            yield from self._numerals(target, kit, supply, used)
            return
        search = self._steps.token, target, kit, used
        if search in supply.failed:
            return
        if zeros_in(used) < supply.zeros and not self._may_hold_zero(target, kit):
            return
        self._meter.ask(2)
        self._meter.tick(2)
        failed = True
        for step, usage in self._openings(target, kit, supply, used):
            split, _, hole = step
            holes = self.parts(hole, split.hole, supply, used + usage)
            for part in self._completed(step, holes, usage, target):
                failed = False
                yield part
        if failed:
            if len(supply.failed) > _MOST_FAILURES_HELD:
                supply.failed.clear()
            supply.failed.add(search)
            self._steps.prune(target, kit)

    def _openings(
        self, target: Target, kit: Kit, supply: Supply, used: Usage
    ) -> Iterator[tuple[Step, Usage]]:
        """Each step, with each usage of its known side that leaves the hole a chance."""
        meter, steps, owed_zeros = self._meter, self._steps, supply.zeros - zeros_in(used)
        for step in steps.towards(target, kit):
            split, known, hole = step
            room, usages = digit_count(split.hole), steps.usages(known, split.known)
            meter.spent += 0.4 + len(usages) / 16
            fitting = [usage for usage in usages if supply[used + usage] <= room]
            if fitting and owed_zeros > 0 and not self._may_hold_zero(hole, split.hole):
                fitting = [usage for usage in fitting if zeros_in(usage) >= owed_zeros]
            for usage in fitting:
                if steps.is_barren(hole, split.hole):
                    break
                yield step, usage

    def _may_hold_zero(self, target: Target, kit: Kit) -> bool:
        """False if no expression with a 0 cube in it could be worth the target."""
        if target is ANYTHING or not self._steps.affords_outline(kit):
            return True
        return self._tables.outlines.with_zero[kit].admits(target)

    def _numerals(self, target: Target, kit: Kit, supply: Supply, used: Usage) -> Iterator[Part]:
        leaves = self._tables.leaves[kit]
        for value in self._steps.matches(target, leaves):
            for numeral, usage in leaves[value]:
                if supply[used + usage] == 0 and (not numeral or self._tables.scope.allows(value)):
                    yield Part(numeral, frozenset([value]))

    def _completed(
        self, step: Step, holes: Iterator[Part], usage: Usage, target: Target
    ) -> Iterator[Part]:
        """Each filling of the hole, with each known side that has just these digits."""
        split, known, _ = step
        self._meter.tick(1.5)
        for hole in islice(holes, self._tries):
            knowns = self.parts(known, split.known, ExactSupply(usage), 0)
            yield from self._joined(split, hole, islice(knowns, self._tries), target)

    def _joined(
        self, split: Split, hole: Part, knowns: Iterable[Part], target: Target
    ) -> Iterator[Part]:
        """Working forward is sharper than working back, and drops what is undefined."""
        operator, algebra = split.sign.operator, split.sign.algebra
        for known in knowns:
            self._meter.ask(10)
            self._meter.tick(10)
            first, second = split.in_order(hole, known)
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

"""One split, worked backward: which values of its two sides could give a target."""

from collections import defaultdict
from functools import cached_property

from swapsolve.equations.solver.grammar import Split
from swapsolve.equations.solver.number_set import NumberSet
from swapsolve.equations.solver.numbers.number import Enclosure, Number, may_equal
from swapsolve.equations.solver.numbers.scales import Marks, Scale
from swapsolve.equations.solver.outlines import Outline
from swapsolve.equations.solver.sieve import Sieve
from swapsolve.equations.solver.tables import Tables

Undone = tuple[Split, Number, Number]  # with the values of the known side and the hole

_SMALL_WHOLES: list[Number] = [(number, 1) for number in range(61)]


class Undoing:
    def __init__(self, split: Split, tables: Tables) -> None:
        self.split, self._tables, self._meter = split, tables, tables.meter
        algebra = split.sign.algebra
        self._work = algebra.work
        self._undo = algebra.firsts if split.hole_first else algebra.seconds
        self._known: list[Number] | None = None
        self._hole: NumberSet | None = None
        self._sieve: Sieve | None = None
        self._trials: dict[Number, _Trials] = {}

    def steps(self, target: Number, places: Marks) -> list[Undone]:
        """They cover every pair of values within the scope that gives the target, dumps apart."""
        if self._hole is None and not self._prepare(target):
            return []
        knowns = None
        if self._sieve:
            self._meter.spent += self._sieve.work
            knowns = self._sieve.passed(target, places)
        if knowns is None:
            knowns = self._known
        return self._undone(target, knowns) if knowns else []

    @cached_property
    def _outline(self) -> Outline:
        return self._tables.outlines[self.split]

    def _prepare(self, target: Number) -> bool:
        """While the hole has no table: whether the split is worth trying, and with what sieve."""
        tables, split = self._tables, self.split
        self._meter.spent += 1
        if tables.scope.proves and not self._outline.admits(target):
            return False
        hole = tables.ready(split.hole)
        if hole is None and self._known is not None:
            return True
        known = tables.table(split.known)
        self._known = known.numbers
        line, holes = split.sign.algebra.line, hole
        if not (holes or self._sieve) and line and line.result is not Scale.LINEAR:
            holes = tables.universe  # few quotients, roots or logarithms are simple; most sums are
        if line and holes:
            (hole_scale, _), (known_scale, _) = split.in_order(line.first, line.second)
            rulers = known.ruler(known_scale), holes.ruler(hole_scale)
            self._sieve = Sieve(line, split.hole_first, *rulers)
        self._hole = hole
        return True

    def _undone(self, target: Number, knowns: list[Number]) -> list[Undone]:
        split, table, undo, admit = self.split, self._hole, self._undo, self._tables.scope.admit
        self._meter.ask(len(knowns))
        steps = []
        for known in self._meter.each(knowns, self._work):
            holes = undo(target, known)
            for hole in self._by_trial(target, known) if holes is None else holes:
                if table:
                    if table.may_hold(hole):
                        steps.append((split, known, hole))
                elif kept := admit(hole):
                    steps.append((split, known, kept))
        return steps

    def _by_trial(self, target: Number, known: Number) -> list[Number]:
        """For a sign that cannot be undone: try each value of the hole, once for all targets."""
        tables, split = self._tables, self.split
        if known not in self._trials:
            bounds = split.sign.algebra.hole_bounds(target) if tables.scope.proves else None
            if bounds and not tables.outlines[split.hole].admits(bounds):
                return []
            listed = tables.scope.proves or split.hole in tables.grammar.leaves
            holes = tables.table(split.hole).numbers if listed else _SMALL_WHOLES
            self._meter.ask(len(holes))
            trials = _Trials()
            for hole in self._meter.each(holes, split.sign.algebra.work):
                for result in split.sign.algebra.apply(*split.in_order(hole, known)):
                    trials.add(result, hole)
            self._trials[known] = trials
            tables.size += len(holes) // 4
        return self._trials[known].giving(target)


class _Trials:
    """Values of the hole, by the result that each gave."""

    def __init__(self) -> None:
        self._holes: dict[Number, list[Number]] = defaultdict(list)
        self._enclosed: set[Number] = set()

    def add(self, result: Number, hole: Number) -> None:
        self._holes[result].append(hole)
        if type(result) is Enclosure:
            self._enclosed.add(result)

    def giving(self, target: Number) -> list[Number]:
        results = self._holes if type(target) is Enclosure else (target, *self._enclosed)
        matching = (result for result in results if may_equal(result, target))
        return [hole for result in matching for hole in self._holes.get(result, ())]

"""One split, worked backward: which values of its two sides could give a target."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import Final

from swapsolve.equations.solver.grammar import Split
from swapsolve.equations.solver.numbers.nature import ANY_PRIMES, Kind, Nature
from swapsolve.equations.solver.numbers.number import (
    IRRATIONAL,
    TRANSCENDENTAL,
    UNGRADED,
    ZERO,
    Enclosure,
    Number,
    may_equal,
)
from swapsolve.equations.solver.numbers.scales import Marks, Scale
from swapsolve.equations.solver.outlines import Outline
from swapsolve.equations.solver.sieve import Sieve
from swapsolve.equations.solver.supply import Usages
from swapsolve.equations.solver.tables import Tables
from swapsolve.equations.solver.values import Values

Target = Number | None
#: The target of a dumped part.
ANYTHING: Final = None
#: A split; its known side's target and usages; its hole's target, and usages if they are known.
Step = tuple[Split, Target, Usages, Target, Usages | None]

#: A longer list of known values is undone in batches, which are kept if the budget runs out.
_BATCH = 150
#: A table spares this many times the work of trying a hole without one, as no step is then in vain.
_SAVING = 2
_SMALL_WHOLE = 60


class Undoing:
    def __init__(self, split: Split, tables: Tables) -> None:
        self.split, self._tables, self._meter = split, tables, tables.meter
        algebra = split.sign.algebra
        self._work = algebra.work
        self._is_sum = algebra.line is not None and algebra.line.result is Scale.LINEAR
        self._undo = algebra.firsts if split.hole_first else algebra.seconds
        self._known: Values | None = None
        self._hole: Values | None = None
        #: Both sides have tables, but their enclosures match much that the outline would not.
        self._is_blurred = False
        self.sieve: Sieve | None = None
        self._trials: dict[Number, _Trials] = {}
        self._begun: dict[Number, list[list[Step]]] = {}

    def steps(self, target: Number, places: Marks) -> Sequence[Step]:
        """They cover every pair of values within the scope that gives the target, dumps apart."""
        if self._hole is None and not self._is_worth_trying(target):
            return ()
        knowns = None
        if sieve := self.sieve:
            self._meter.spent += sieve.work
            knowns = sieve.passed(target, places)
        if knowns is None:
            assert self._known
            knowns = self._known.numbers
            if self._is_sum and not self._tables.scope.has_sums_to(target):
                knowns = [ZERO] if ZERO in self._known.usages else []
            if self._hole is None:
                self._tables.note_search(self.split.hole, len(knowns) * self._work * _SAVING)
                if self.split.hole in self._tables.made:
                    return self.steps(target, places)
        if not knowns or (self._is_blurred and not self._outline.admits(target)):
            return ()
        if len(knowns) <= _BATCH:
            return self._undone(target, knowns)
        return self._in_batches(target, knowns)

    @cached_property
    def _outline(self) -> Outline:
        return self._tables.outlines.of_split(self.split)

    @cached_property
    def _natures(self) -> list[tuple[int, Nature]]:
        """Each grade, with the nature of every result whose hole lacks it."""
        split, known = self.split, self._tables.outlines[self.split.known].nature
        return [
            (grade, split.sign.algebra.nature(*split.in_order(Nature(kind, ANY_PRIMES), known)))
            for grade, kind in ((TRANSCENDENTAL, Kind.ALGEBRAIC), (IRRATIONAL, Kind.RATIONAL))
        ]

    def _hole_grade(self, target: Number) -> int:
        """What enclosures alone do not show: if (√2)^x is 57, then x is transcendental."""
        return next((grade for grade, each in self._natures if not each.admits(target)), UNGRADED)

    def prepare(self) -> bool:
        """Takes up the tables that there are by now. Says whether the hole has one."""
        tables, split, line = self._tables, self.split, self.split.sign.algebra.line
        if self._hole is None:
            known = self._known or tables.table(split.known)
            holes = hole = tables.ready(split.hole)
            if not (holes or self._known or self._is_sum):
                holes = tables.universe  # few quotients or roots are simple; most sums are
            if line and holes:
                (hole_scale, _one), (known_scale, _other) = split.in_order(line.first, line.second)
                rulers = known.ruler(known_scale), holes.ruler(hole_scale)
                self.sieve, self._begun = Sieve(line, split.hole_first, *rulers), {}
            self._known, self._hole = known, hole
            self._is_blurred = bool(hole and (hole.enclosures or known.enclosures))
            self._is_blurred &= tables.scope.proves
        return self._hole is not None

    def _is_worth_trying(self, target: Number) -> bool:
        """While the hole has no table."""
        tables = self._tables
        self._meter.spent += 0.5
        if tables.scope.proves and not self._outline.admits(target):
            return False
        if self._known is None or self.split.hole in tables.made:
            self.prepare()
        return True

    def _in_batches(self, target: Number, knowns: list[Number]) -> list[Step]:
        done = self._begun.setdefault(target, [])
        self._meter.ask(len(knowns) - _BATCH * len(done))
        for start in range(_BATCH * len(done), len(knowns), _BATCH):
            done.append(self._undone(target, knowns[start : start + _BATCH]))
        if len(self._begun) > 1:
            self._begun = {target: done}
        return list(chain.from_iterable(done))

    def _undone(self, target: Number, knowns: list[Number]) -> list[Step]:
        split, table, undo, tables = self.split, self._hole, self._undo, self._tables
        assert self._known
        usages, admit = self._known.usages, tables.scope.admit
        # A table's enclosures say nothing of primes, as its outline does.
        outline = None if table and not table.enclosures else tables.outlines.get(split.hole)
        self._meter.tick(len(knowns) * self._work)
        grade = tables.scope.proves and self._known.enclosures and self._hole_grade(target)
        steps: list[Step] = []
        for known in knowns:
            holes: Sequence[Number] | None = undo(target, known)
            for hole in self._by_trial(target, known) if holes is None else holes:
                if grade and type(hole) is Enclosure and hole.grade < grade:
                    hole = hole._replace(grade=grade)
                if table:
                    if (fills := table.making(hole)) and (not outline or outline.admits(hole)):
                        steps.append((split, known, usages[known], hole, fills))
                elif (not outline or outline.admits(hole)) and (kept := admit(hole)):
                    steps.append((split, known, usages[known], kept, None))
        return steps

    def _by_trial(self, target: Number, known: Number) -> list[Number]:
        """For a sign that cannot be undone: try each value of the hole, once for all targets."""
        tables, split, algebra = self._tables, self.split, self.split.sign.algebra
        if known not in self._trials:
            bounds = algebra.hole_bounds(target) if tables.scope.proves else None
            if bounds and not tables.outlines[split.hole].admits(bounds):
                return []
            self._trials[known] = _Trials(self._to_try())
            tables.size += len(self._trials[known].holes) // 2
        trials = self._trials[known]
        if trials.tried < len(trials.holes):
            self._meter.ask(len(trials.holes) - trials.tried)
            for hole in self._meter.each(trials.holes[trials.tried :], algebra.work):
                trials.add(algebra.apply(*split.in_order(hole, known)), hole)
        found = trials.giving(target)
        self._meter.tick(trials.work(target) + len(found) / 2)
        return found

    def _to_try(self) -> list[Number]:
        tables, split = self._tables, self.split
        largest = split.sign.algebra.largest_first if split.hole_first else None
        if split.hole not in tables.grammar.leaves and not tables.scope.proves:
            largest = _SMALL_WHOLE
        elif largest is None or tables.ready(split.hole):
            return tables.table(split.hole).numbers
        return [(number, 1) for number in range(largest + 1)]


class _Trials:
    """Values of the hole, by the result that each gave."""

    def __init__(self, holes: list[Number]) -> None:
        self.holes, self.tried = holes, 0
        self._giving: dict[Number, list[Number]] = defaultdict(list)
        self._enclosed: dict[Number, None] = {}

    def add(self, results: Sequence[Number], hole: Number) -> None:
        self.tried += 1
        for result in results:
            self._giving[result].append(hole)
            if type(result) is Enclosure:
                self._enclosed[result] = None

    def work(self, target: Number) -> float:
        return len(self._giving if type(target) is Enclosure else self._enclosed) / 4

    def giving(self, target: Number) -> list[Number]:
        results = self._giving if type(target) is Enclosure else (target, *self._enclosed)
        matching = (result for result in results if may_equal(result, target))
        return [hole for result in matching for hole in self._giving.get(result, ())]

"""Searches every kit of a position, sharing the work among them.

Each kit is searched twice: among simple values, which finds most Solutions at once, and among all
values, which proves the kit empty. The searches take turns, so that no hard kit keeps an easy
Solution waiting, and smaller kits get more of the work.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from swapsolve.equations.expressions.tree import Node
from swapsolve.equations.expressions.writer import write
from swapsolve.equations.position import Challenge, Position
from swapsolve.equations.referee import check
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.answer import Limits
from swapsolve.equations.solver.counts import total
from swapsolve.equations.solver.grammar import Grammar, Kit, digit_count
from swapsolve.equations.solver.kits import Kits, Task
from swapsolve.equations.solver.leaves import Alphabet
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.meter import TurnOver
from swapsolve.equations.solver.scopes import Everything, Simple
from swapsolve.equations.solver.search import Search
from swapsolve.equations.solver.tables import TableTooLarge

_FIRST_TURN = 600
_GROWTH = 2
#: A kit with one more cube gets this many times less of the work.
_SHARE_PER_CUBE = 1.3
#: A Solution with fractions, roots or large values counts as this many cubes longer.
_ODD_VALUES = 3
#: The most work spent on looking for a shorter Solution, once one is known.
_POLISH = 3000
_WORK_PER_CHECK = 100


class _Attempt(NamedTuple):
    task: Task
    proving: bool
    turn: int = _FIRST_TURN

    @property
    def length(self) -> int:
        return total(self.task.kit) + _ODD_VALUES * self.proving


class Hunt:
    def __init__(
        self,
        position: Position,
        challenge: Challenge,
        limits: Limits,
        grammar: Grammar,
        memory: Memory,
    ) -> None:
        #: The best so far. It stays if the budget ends the hunt.
        self.solution: str | None = None
        self._position, self._challenge, self._limits = position, challenge, limits
        self._grammar, self._memory, self._meter = grammar, memory, memory.meter
        self._aim = Aim(position)
        rules = position.rules
        self._simple = Simple.around(self._aim.likely, rules.negatives, rules.fractions)
        self._everything = Everything(rules.negatives, rules.fractions)
        kits = Kits(grammar, position, challenge, limits.signs)
        self._tasks = kits.tasks(limits.most_cubes, self._meter)
        self._queue: list[tuple[float, int, _Attempt]] = []
        self._tickets = count()
        self._unproved: set[Kit] = set()
        self._outlines_decide = False
        self._refused: set[str] = set()

    def run(self) -> bool:
        """Whether every kit was shown to hold no Solution."""
        if not self._aim.likely:
            return True
        shortest, stop = inf, inf
        self._admit_task()
        while self._queue and self._meter.spent < stop:
            *_, attempt = heappop(self._queue)
            if attempt.length >= shortest or attempt.task.kit not in self._unproved:
                continue
            if self._take_turn(attempt, stop):
                if self._limits.find_only or self._grammar.endless:
                    break
                shortest, stop = attempt.length, min(stop, self._meter.spent + _POLISH)
        return not self._unproved

    def _admit_task(self) -> None:
        if task := next(self._tasks, None):
            self._unproved.add(task.kit)
            self._enqueue(_Attempt(task, proving=False))

    def _enqueue(self, attempt: _Attempt) -> None:
        due = attempt.turn * _SHARE_PER_CUBE**attempt.length
        heappush(self._queue, (due, next(self._tickets), attempt))

    def _take_turn(self, attempt: _Attempt, stop: float) -> bool:
        """Whether it found a Solution, or under a loose grammar, what may be one."""
        task, proving, turn = attempt
        self._meter.turn_ends = min(stop, self._meter.spent + turn)
        try:
            if any(map(self._accepted, self._candidates(task, proving))):
                return True
            if proving:
                self._unproved.remove(task.kit)
        except TurnOver as over:
            self._enqueue(attempt._replace(turn=_GROWTH * max(turn, over.wanted)))
        except TableTooLarge:
            pass  # the kit stays unproved
        if attempt == _Attempt(task, proving=False):
            if not self._limits.find_only:
                self._enqueue(_Attempt(task, proving=True))
            if self.solution is None:
                self._admit_task()
        return False

    def _candidates(self, task: Task, proving: bool) -> Iterator[Node]:
        kit, supply = task
        digits, grammar, aim = digit_count(kit), self._grammar, self._aim
        coloured = supply.faces(digits, 1, coloured=True) if grammar.attached else ""
        alphabet = Alphabet(supply.faces(digits, grammar.longest_numeral), coloured)
        steps = self._memory.steps(grammar, alphabet, self._everything if proving else self._simple)
        self._meter.tick(8)
        # An outline is dear, and seldom rules a large kit out unless it has the one before.
        outlines = steps.tables.outlines
        if self._outlines_decide or kit in outlines:
            self._outlines_decide = not any(map(outlines[kit].admits, aim.likely))
        for target in aim.every_target(kit, steps.tables) if proving else aim.likely:
            for part in Search(steps).parts(target, kit, supply, aim.used):
                assert part.node is not None
                yield part.node

    def _accepted(self, node: Node) -> bool:
        if self._grammar.endless:
            return True
        text = write(node, self._grammar.language)
        if text in self._refused:
            return False
        if check(text, self._position, self._challenge).correct:
            self.solution = text
            return True
        self._refused.add(text)
        self._meter.tick(_WORK_PER_CHECK)
        self._meter.settle()  # a ruling on a near miss can be slow
        return False

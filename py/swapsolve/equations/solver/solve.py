"""Is there a Solution? Gives one, proves that there is none, or says that it does not know.

Each kit is searched twice: among simple values, which finds most Solutions at once, and then among
all values, which proves the kit empty. The searches take turns, so that no hard kit keeps an easy
Solution waiting, and smaller kits get more of the time.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import inf

from swapsolve.budget import Budget, OutOfBudget
from swapsolve.equations.cubes import SIGNS
from swapsolve.equations.expressions.writer import write
from swapsolve.equations.language import language_of
from swapsolve.equations.position import Challenge, Position
from swapsolve.equations.referee import check
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.answer import NO_LIMITS, Answer, Limits, Verdict
from swapsolve.equations.solver.counts import total
from swapsolve.equations.solver.grammar import Kit, digit_count
from swapsolve.equations.solver.kits import Kits, Task
from swapsolve.equations.solver.leaves import Alphabet
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.meter import TurnOver
from swapsolve.equations.solver.scopes import Everything, Simple
from swapsolve.equations.solver.search import Search
from swapsolve.equations.solver.steps import Steps

_FIRST_TURN = 600
_GROWTH = 2
#: A kit with one more cube gets this many times less of the work.
_SHARE_PER_CUBE = 1.3
#: A Solution with fractions, roots or large values counts as this many cubes longer.
_ODD_VALUES = 3
#: The most work spent on looking for a shorter Solution, once one is known.
_POLISH = 6000
_WORK_PER_CHECK = 200


def solve(
    position: Position,
    challenge: Challenge,
    budget: Budget,
    *,
    limits: Limits = NO_LIMITS,
    memory: Memory | None = None,
) -> Answer:
    """Raises a Refusal only if the Goal cannot be read; an illegal Goal has no Solution.

    Under a budget in work, the same calls with a new `memory`, or none, give the same answers.
    """
    memory = memory or Memory()
    memory.meter.start(budget)
    hunt = _Hunt(position, challenge, limits, memory)
    proved = False
    with suppress(OutOfBudget):
        proved = hunt.run()
        memory.meter.settle()
    memory.trim()
    if hunt.solution is not None:
        return Answer(Verdict.SOLVED, hunt.solution)
    return Answer(Verdict.IMPOSSIBLE if proved and limits == NO_LIMITS else Verdict.UNKNOWN)


@dataclass(order=True)
class _Attempt:
    due: float
    number: int
    task: Task = field(compare=False)
    proving: bool = field(compare=False)
    turn: int = field(compare=False)


def _length(task: Task, proving: bool) -> int:
    return total(task.kit) + _ODD_VALUES * proving


class _Hunt:
    def __init__(
        self, position: Position, challenge: Challenge, limits: Limits, memory: Memory
    ) -> None:
        self.solution: str | None = None
        self._position, self._challenge, self._limits = position, challenge, limits
        self._memory, self._meter = memory, memory.meter
        rules = position.rules
        self._grammar = memory.grammar(language_of(rules))
        self._aim = Aim(position)
        self._simple = Simple.around(self._aim.likely, rules.negatives, rules.fractions)
        self._everything = Everything(rules.negatives, rules.fractions)
        signs = SIGNS if limits.signs is None else limits.signs
        self._kits = Kits(self._grammar, position, challenge, signs)
        self._tasks = self._kits.tasks(limits.most_cubes, self._meter)
        self._queue: list[_Attempt] = []
        self._numbers = count()
        self._searches: dict[Steps, Search] = {}
        self._empty: set[Kit] = set()
        self._refused: set[str] = set()

    def run(self) -> bool:
        """Whether every kit was searched to its end."""
        if not self._aim.likely:
            return True
        best, stop = inf, inf
        self._admit_task()
        while self._queue and self._meter.spent < stop:
            attempt = heappop(self._queue)
            length = _length(attempt.task, attempt.proving)
            if length >= best or attempt.task.kit in self._empty:
                continue
            if self._take_turn(attempt, stop):
                if self._limits.find_only:
                    break
                best, stop = length, min(stop, self._meter.spent + _POLISH)
        return not self._kits.endless

    def _admit_task(self) -> None:
        if task := next(self._tasks, None):
            self._enqueue(task, proving=False, turn=_FIRST_TURN)

    def _enqueue(self, task: Task, proving: bool, turn: int) -> None:
        due = turn * _SHARE_PER_CUBE ** _length(task, proving)
        heappush(self._queue, _Attempt(due, next(self._numbers), task, proving, turn))

    def _take_turn(self, attempt: _Attempt, stop: float) -> bool:
        """Whether it found a Solution."""
        task, proving = attempt.task, attempt.proving
        self._meter.turn_ends = min(stop, self._meter.spent + attempt.turn)
        try:
            if self._search(task, proving):
                return True
            if proving:
                self._empty.add(task.kit)
        except TurnOver as over:
            self._enqueue(task, proving, _GROWTH * max(attempt.turn, over.wanted))
        if not proving and attempt.turn == _FIRST_TURN:
            if not self._limits.find_only:
                self._enqueue(task, proving=True, turn=_FIRST_TURN)
            if self.solution is None:
                self._admit_task()
        return False

    def _search(self, task: Task, proving: bool) -> bool:
        kit, supply = task
        digits, grammar = digit_count(kit), self._grammar
        coloured = supply.faces(digits, 1, coloured=True) if grammar.attached else ""
        alphabet = Alphabet(supply.faces(digits, grammar.longest_numeral), coloured)
        steps = self._memory.steps(grammar, alphabet, self._everything if proving else self._simple)
        search = self._searches.setdefault(steps, Search(steps))
        self._meter.tick(10)
        for target in self._aim.every_target(kit, steps.tables) if proving else self._aim.likely:
            for node, _ in search.parts(target, kit, supply, self._aim.used):
                if node and self._accepted(write(node, grammar.language)):
                    return True
        return False

    def _accepted(self, text: str) -> bool:
        if text in self._refused:
            return False
        if check(text, self._position, self._challenge).correct:
            self.solution = text
            return True
        self._refused.add(text)
        self._meter.tick(_WORK_PER_CHECK)
        return False

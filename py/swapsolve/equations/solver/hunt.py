"""Searches the kits of a position, and takes what may be a Solution to the referee."""

from collections.abc import Iterator
from typing import NamedTuple

from swapsolve.core.budget import OutOfBudget
from swapsolve.equations.notation.tree import Node
from swapsolve.equations.notation.writer import write
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.referee import check
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.answer import Limits, Why
from swapsolve.equations.solver.grammar import Grammar, digit_count
from swapsolve.equations.solver.kits import Kits, Task
from swapsolve.equations.solver.leaves import Alphabet
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.meter import TurnOver
from swapsolve.equations.solver.scopes import Everything, Simple
from swapsolve.equations.solver.search import Search
from swapsolve.equations.solver.tables import TableTooLarge
from swapsolve.equations.solver.turns import Turns

_LONG_TURN = 20_000
_WORK_PER_CHECK = 100


class Found(NamedTuple):
    solution: str
    #: Of two Solutions, the shorter is preferred.
    length: int


class Hunt:
    def __init__(
        self,
        position: Position,
        challenge: Challenge,
        aim: Aim,
        limits: Limits,
        grammar: Grammar,
        memory: Memory,
    ) -> None:
        self.spent: float = 0
        self.is_over = False
        #: Why some kit cannot be proved empty.
        self.obstacle: Why | None = None
        self._position, self._challenge, self._aim = position, challenge, aim
        self._grammar, self._memory, self._meter = grammar, memory, memory.meter
        rules = position.rules
        self._simple = Simple.around(aim.milestones, rules.negatives, rules.fractions)
        self._everything = Everything(rules.negatives, rules.fractions)
        tasks = Kits(grammar, position, challenge, limits.signs).tasks(limits.most_cubes)
        self._turns = Turns(tasks, self._meter, proving=not limits.find_only)
        self._outlines_decide = False
        self._refused: set[str] = set()

    @property
    def is_proved(self) -> bool:
        """Whether every kit was shown to hold no Solution."""
        return self.is_over and not self._turns.unproved

    def take_turn(self, shortest: float, stop: float) -> Found | None:
        """Works on the kit that is due, for a Solution shorter than the shortest so far."""
        meter, attempt = self._meter, self._turns.next(shortest)
        if attempt is None:
            self.is_over = True
            return None
        task, proving, work = attempt
        began, meter.turn_ends = meter.spent, min(stop, meter.spent + work)
        try:
            if work > _LONG_TURN:
                self._memory.trim()
            for node in self._candidates(task, proving):
                if self._grammar.endless:  # it is not written in full, so it cannot be judged
                    self.is_over, self.obstacle = True, Why.NO_PROOF
                    return None
                if solution := self._accepted(node):
                    return Found(solution, attempt.length)
            if proving:
                self._turns.unproved.remove(task.kit)
        except TurnOver as over:
            self._turns.again(attempt, over.wanted)
        except OutOfBudget:
            self._turns.put_back(attempt)
            raise
        except TableTooLarge:
            if proving:
                self.obstacle = Why.TOO_LARGE
        finally:
            self.spent += meter.spent - began
        return None

    def _candidates(self, task: Task, proving: bool) -> Iterator[Node]:
        kit, supply, _ = task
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

    def _accepted(self, node: Node) -> str | None:
        text = write(node, self._grammar.vocabulary)
        if text in self._refused:
            return None
        if check(text, self._position, self._challenge).correct:
            return text
        self._refused.add(text)
        self._meter.tick(_WORK_PER_CHECK)
        self._meter.settle()  # a ruling on a near miss can be slow
        return None

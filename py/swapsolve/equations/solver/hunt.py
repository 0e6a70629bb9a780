"""Searches the kits of a position, and takes what may be a Solution to the referee."""

from collections.abc import Iterator
from math import inf

from swapsolve.equations.notation.tree import Node
from swapsolve.equations.notation.writer import write
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.referee import check
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.answer import Limits
from swapsolve.equations.solver.grammar import Grammar, digit_count
from swapsolve.equations.solver.kits import Kits, Task
from swapsolve.equations.solver.leaves import Alphabet
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.meter import TurnOver
from swapsolve.equations.solver.reach import is_out_of_reach
from swapsolve.equations.solver.scopes import Everything, Simple
from swapsolve.equations.solver.search import Search
from swapsolve.equations.solver.tables import TableTooLarge
from swapsolve.equations.solver.turns import Attempt, Turns

#: The most work spent on looking for a shorter Solution, once one is known.
_POLISH = 3000
#: After this much work in vain, it pays to ask whether the Goal is out of every kit's reach.
_DOUBT = 5000.0
_LONG_TURN = 20_000
_WORK_PER_CHECK = 100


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
        self._simple = Simple.around(self._aim.milestones, rules.negatives, rules.fractions)
        self._everything = Everything(rules.negatives, rules.fractions)
        kits = Kits(grammar, position, challenge, limits.signs)
        tasks = kits.tasks(limits.most_cubes, self._meter)
        self._turns = Turns(tasks, proving=not limits.find_only)
        self._outlines_decide = False
        self._refused: set[str] = set()

    def run(self) -> bool:
        """Whether every kit was shown to hold no Solution."""
        if not self._aim.likely:
            return True
        shortest, stop, doubt_at = inf, inf, _DOUBT
        while self._meter.spent < stop and (attempt := self._turns.next(shortest)):
            if self._take_turn(attempt, stop):
                if self._limits.find_only or self._grammar.endless:
                    break
                shortest, stop = attempt.length, min(stop, self._meter.spent + _POLISH)
            if self._meter.spent > doubt_at and self.solution is None:
                doubt_at = inf
                if is_out_of_reach(self._aim, self._position, self._challenge, self._meter):
                    return True
        return not self._turns.unproved

    def _take_turn(self, attempt: Attempt, stop: float) -> bool:
        """Whether it found a Solution, or under a loose grammar, what may be one."""
        task, proving, work = attempt
        if work > _LONG_TURN:
            self._memory.trim()
        self._meter.turn_ends = min(stop, self._meter.spent + work)
        try:
            if any(map(self._accepted, self._candidates(task, proving))):
                return True
            if proving:
                self._turns.unproved.remove(task.kit)
        except TurnOver as over:
            self._turns.again(attempt, over.wanted)
        except TableTooLarge:
            pass  # the kit stays unproved
        return False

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

"""Searches the kits of one case, and takes what may be a Solution to the referee."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from swapsolve.core.budget import OutOfBudget
from swapsolve.equations.notation.tree import Node
from swapsolve.equations.rules.meanings import Operator
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.answer import Limits, Why
from swapsolve.equations.solver.case import Case
from swapsolve.equations.solver.far_powers import FarPowers, count_far
from swapsolve.equations.solver.grammar import Kit
from swapsolve.equations.solver.kits import Kits, Task, pooled_faces
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.meter import TurnOver
from swapsolve.equations.solver.numbers.number import Number
from swapsolve.equations.solver.scopes import Everything, Simple
from swapsolve.equations.solver.search import Search
from swapsolve.equations.solver.tables import Tables, TableTooLarge
from swapsolve.equations.solver.turns import Attempt, Turns

#: With more digits than this in a Solution, a search for all of them seldom ends.
_MOST_DIGITS_PROVED = 7
_MOST_REFUSALS_HELD = 20_000


#: Takes an expression that may meet the aim, and gives the Solution that it leads to, if any.
Judge = Callable[[Node], str | None]


class Found(NamedTuple):
    solution: str
    #: Of two Solutions, the shorter is preferred.
    length: int


class Hunt:
    def __init__(
        self,
        case: Case,
        limits: Limits,
        memory: Memory,
        endless: tuple[Operator, ...] = (),
        judge: Judge | None = None,
    ) -> None:
        grammar = memory.grammar(case.vocabulary, endless, pooled_faces(case, limits.signs))
        self._accepted = judge or partial(case.accepted, meter=memory.meter)
        self.spent: float = 0
        self.is_over = False
        #: Why some kit cannot be proved empty.
        self.obstacle: Why | None = None
        self._case, self.grammar, self._memory, self._meter = case, grammar, memory, memory.meter
        rules, effect = case.mat.rules, case.vocabulary.effect
        self._simple = Simple.around(case.aim.milestones, rules.negatives, rules.fractions)
        any_size = effect.any_size or any(algebra_of(sign).shrinks for sign in case.signs)
        self._everything = Everything(rules.negatives, rules.fractions, any_size)
        kits = Kits(grammar, case, limits.signs)
        self.is_long_shot = kits.most_digits > _MOST_DIGITS_PROVED
        tasks = kits.tasks(limits.most_cubes)
        self._turns = Turns(tasks, self._meter, not limits.find_only, self.is_long_shot)
        self._powers = FarPowers(case.vocabulary, self._everything, self._meter)
        self._outlines_decide = False
        self._places: dict[Kit, int] = {}
        self._refused: set[tuple[Node, Number]] = set()

    @property
    def is_proved(self) -> bool:
        """Whether every kit was shown to hold no Solution."""
        return self.is_over and not (self._turns.unproved or self.obstacle)

    def take_turn(self, shortest: float, stop: float) -> Found | None:
        """Works on the kit that is due, for a Solution shorter than the shortest so far."""
        meter, began = self._meter, self._meter.spent
        try:
            attempt = self._turns.next(shortest)
            if attempt is None:
                self.is_over = True
                return None
            meter.turn_ends = min(stop, meter.spent + attempt.work)
            return self._attempted(attempt)
        finally:
            self.spent += meter.spent - began
            meter.turn_ends = inf

    def _attempted(self, attempt: Attempt) -> Found | None:
        task, proving, _work = attempt
        try:
            for node, target in self._candidates(task, proving):
                if self.grammar.endless:  # it is not written in full, so it cannot be judged
                    self.is_over, self.obstacle = True, Why.NO_PROOF
                    return None
                if solution := self._judged(node, target):
                    return Found(solution, attempt.length)
            if proving:
                self._turns.unproved.discard(task.kit)
        except TurnOver as over:
            self._turns.again(attempt, over.wanted)
        except OutOfBudget:
            self._turns.cut_short(attempt)
            raise
        except TableTooLarge:
            if proving:
                self.obstacle = Why.TOO_LARGE
        return None

    def _candidates(self, task: Task, proving: bool) -> Iterator[tuple[Node, Number]]:
        kit, supply, _awkward = task
        aim, scope = self._case.aim, self._everything if proving else self._simple
        steps = self._memory.steps(self.grammar, supply.stock, scope)
        self._meter.tick(8)
        # An outline is dear, and seldom rules a large kit out unless it has the one before.
        outlines = steps.tables.outlines
        if proving or self._outlines_decide or kit in outlines:
            self._outlines_decide = not aim.may_lie_in(outlines[kit]) or (
                supply.zeros > 0 and not aim.may_lie_in(outlines.with_zero(kit))
            )
            if self._outlines_decide:
                self._turns.unproved.discard(kit)
                return
        search = Search(steps)
        for target in self._every_target(kit, steps.tables) if proving else aim.likely:
            for part in search.parts(target, kit, supply):
                assert part.node is not None
                yield part.node, target

    def _every_target(self, kit: Kit, tables: Tables) -> Iterator[Number]:
        """With a step, these are read off the kit's table, going on from the last turn's place."""
        aim = self._case.aim
        if not aim.step:
            yield aim.goal
        else:
            numbers = tables.table(kit).numbers
            for place in range(self._places.get(kit, 0), len(numbers)):
                self._places[kit] = place
                self._meter.tick(1)
                if aim.may_be_met_by(numbers[place]):
                    yield numbers[place]

    def _judged(self, node: Node, target: Number) -> str | None:
        """The Solution, as the referee accepts it, if this is one."""
        if (node, target) in self._refused:
            return None
        solution = self._with_powers(node, target) if count_far(node) else self._accepted(node)
        if len(self._refused) > _MOST_REFUSALS_HELD:
            self._refused.clear()
        self._refused.add((node, target))
        return solution

    def _with_powers(self, node: Node, target: Number) -> str | None:
        powers = self._powers
        for pinned, value in powers.choices(node, target):
            if self._case.aim.may_be_met_by(value):
                if solution := self._accepted(pinned):
                    return solution
                powers.gave_up = True  # a thousand more near misses may follow, each slow to judge
                break
        if powers.gave_up:
            self.obstacle = Why.NO_PROOF
        return None

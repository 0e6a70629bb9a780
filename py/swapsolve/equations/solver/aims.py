"""The values that a Solution may have: each reading of the Goal, or those a multiple away."""

from collections.abc import Iterator
from fractions import Fraction

from swapsolve.equations.numbers import inexact
from swapsolve.equations.numbers.arithmetic import as_fraction
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.numbers.surds import Surd
from swapsolve.equations.rules.goals import goal_readings
from swapsolve.equations.rules.position import Position
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.grammar import Kit
from swapsolve.equations.solver.numbers.arithmetic import add, multiply, subtract
from swapsolve.equations.solver.numbers.number import (
    IRRATIONAL,
    UNGRADED,
    ZERO,
    Enclosure,
    Number,
    complexity,
    enclose,
    may_be_whole,
    ratio,
)
from swapsolve.equations.solver.supply import reading
from swapsolve.equations.solver.tables import Tables

_MULTIPLES_TRIED = range(-2, 12)


class Aim:
    def __init__(self, position: Position) -> None:
        goal, rules = position.goal, position.rules
        self._step = vocabulary_of(rules).effect.goal_step
        plain = [one for one in goal_readings(goal, rules) if not one.text]
        sized = (one.value for one in plain if not isinstance(one.value, Huge))
        self.goals = list(dict.fromkeys(map(_number, sized)))
        #: The Goal fixes what a wild cube is read as.
        self.used = reading(
            next((one.wild for one in plain if one.wild in set("0123456789AB")), None)
        )
        #: The targets to try first. Without a step, they are all that there are.
        self.likely = sorted(self._near_multiples(), key=complexity) if self._step else self.goals

    @property
    def milestones(self) -> list[Number]:
        """The likely targets, and an irrational Goal, which a Solution may pass on its way."""
        irrational = (goal for goal in self.goals if isinstance(goal, Enclosure))
        return list(dict.fromkeys([*self.likely, *irrational]))

    def every_target(self, kit: Kit, tables: Tables) -> Iterator[Number]:
        if not self._step:
            yield from self.goals
            return
        for number in tables.meter.each(tables.table(kit).numbers, 2):
            if any(self._may_be_multiple_away(number, goal) for goal in self.goals):
                yield number

    def _may_be_multiple_away(self, number: Number, goal: Number) -> bool:
        gaps = (gap for gap in subtract(number, goal) if gap != ZERO)
        return any(may_be_whole(multiply(gap, (1, self._step))) for gap in gaps)

    def _near_multiples(self) -> Iterator[Number]:
        for goal in self.goals:
            lowest = 0 if isinstance(goal, Enclosure) else -(goal[0] // (goal[1] * self._step))
            for times in _MULTIPLES_TRIED:
                if lowest + times:
                    yield from add(goal, ((lowest + times) * self._step, 1))


def _number(value: inexact.Sized) -> Number:
    fraction = as_fraction(value)
    if fraction is not None:
        return ratio(fraction)
    one, other = (enclose(ratio(Fraction(end))) for end in inexact.enclose(value))
    grade = IRRATIONAL if isinstance(value, Surd) else UNGRADED
    return Enclosure(one.sign, min(one.low, other.low), max(one.high, other.high), grade)

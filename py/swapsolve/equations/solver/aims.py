"""The values that a Solution may have for one reading of the Goal: it, or those a multiple away."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod

from swapsolve.equations.numbers import towers
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.numbers.primes import small_primes
from swapsolve.equations.referee.goals import GoalReading
from swapsolve.equations.rules.meanings import Effect
from swapsolve.equations.solver.numbers.arithmetic import add, multiply, subtract
from swapsolve.equations.solver.numbers.nature import ANY_PRIMES, without_primes
from swapsolve.equations.solver.numbers.number import (
    ZERO,
    Enclosure,
    Number,
    complexity,
    may_be_whole,
    may_equal,
    number_of,
    ratio,
)
from swapsolve.equations.solver.outlines import Outline

_MULTIPLES_TRIED = range(-2, 12)


class Aim:
    def __init__(self, reading: GoalReading, effect: Effect) -> None:
        self.step, value = effect.goal_step, reading.value
        #: Of a tower only the remainder is kept, and a Solution may equal that.
        self._is_tower = isinstance(value, Huge)
        left_over = towers.remainder(value, self.step) if self._is_tower else None
        self.goal = number_of(value)[0] if left_over is None else ratio(left_over)
        #: The targets to try first. Without a step, there is no other.
        self.likely = sorted(self._near_multiples(), key=complexity) if self.step else [self.goal]

    @property
    def milestones(self) -> list[Number]:
        """The likely targets, and an irrational Goal, which a Solution may pass on its way."""
        return list(dict.fromkeys(self.likely + [self.goal] * isinstance(self.goal, Enclosure)))

    def may_lie_in(self, outline: Outline) -> bool:
        goal = self.goal
        if not self.step:
            return outline.admits(goal)
        if not any(map(self.may_be_met_by, outline.hull)):
            return False
        # A whole number more or less leaves a denominator, and a grade, as it is.
        if type(goal) is Enclosure:
            return outline.nature.admits(goal)
        (top, bottom), nature = goal, outline.nature
        if not nature.admits((1, bottom)):
            return False
        if nature.primes == ANY_PRIMES or (top % self.step == 0 and ZERO in outline.hull):
            return True
        # It leaves the top's remainder too, and products of a few primes may all miss that.
        signs = {part[0] for part in outline.hull}
        remainders = _products(nature.primes, self.step)
        return any(sign * top % self.step in remainders for sign in signs - {0})

    def may_be_met_by(self, number: Number) -> bool:
        if not self.step:
            return may_equal(number, self.goal)
        gaps = (gap for gap in subtract(number, self.goal) if self._is_tower or gap != ZERO)
        return any(may_be_whole(multiply(gap, (1, self.step))) for gap in gaps)

    def _near_multiples(self) -> Iterator[Number]:
        goal = self.goal
        lowest = 0 if isinstance(goal, Enclosure) else -(goal[0] // (goal[1] * self.step))
        for times in _MULTIPLES_TRIED:
            if lowest + times or self._is_tower:
                yield from add(goal, ((lowest + times) * self.step, 1))


@lru_cache(maxsize=256)
def _products(primes: int, modulus: int) -> frozenset[int]:
    """The remainders of all products of these primes."""
    factors = [prime for prime in small_primes() if primes % prime == 0]
    if without_primes(primes, prod(factors)) > 1:
        return frozenset(range(modulus))
    found = [1]
    for remainder in found:
        found += {remainder * prime % modulus for prime in factors} - set(found)
    return frozenset(found)

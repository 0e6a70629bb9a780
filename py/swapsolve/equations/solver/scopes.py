"""Which values a search considers: all that the referee could accept, or only simple ones."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import gcd, isqrt, lcm
from typing import ClassVar

from swapsolve.equations.numbers.surds import TOO_LARGE
from swapsolve.equations.solver.numbers.number import (
    TOO_LARGE_LOG,
    Enclosure,
    Number,
    may_be_whole,
    may_equal,
    sizes,
)

_SMALL = 200
_VAST = 10_000
_MOST_PARTS = 30
_MOST_LISTED = 1000


@dataclass(frozen=True)
class Scope(ABC):
    negatives: bool
    fractions: bool
    #: Whether finding nothing in it shows that there is no Solution.
    proves: ClassVar[bool] = False

    def allows(self, number: Number) -> bool:
        """Whether house rules could allow a part with this value, dumped or not."""
        return (self.negatives or number[0] >= 0) and (self.fractions or may_be_whole(number))

    def numeral(self, number: Number) -> Number | None:
        """As `admit`, for the value of a numeral."""
        return self.admit(number)

    @abstractmethod
    def admit(self, number: Number) -> Number | None:
        """The number as this scope keeps it, or None if it is outside."""

    def has_sums_to(self, number: Number) -> bool:
        """False if it is not worth looking for two values, other than 0, that add up to this."""
        return True

    def listed(self) -> list[Number]:
        """All that it keeps, or nothing if that is too many to list."""
        return []


@dataclass(frozen=True)
class Everything(Scope):
    """Leaves out only what is too large. Such a part counts only if it is dumped."""

    #: The rules let such a part count in other ways too, so it is kept.
    any_size: bool = False
    proves = True

    def admit(self, number: Number) -> Number | None:
        if type(number) is not Enclosure:
            if not (abs(number[0]) < TOO_LARGE > number[1] or self.any_size):
                return None
        elif not ((number[1] > -TOO_LARGE_LOG and number[2] < TOO_LARGE_LOG) or self.any_size):
            low, high = max(number[1], -TOO_LARGE_LOG), min(number[2], TOO_LARGE_LOG)
            if low >= high:
                return None
            number = Enclosure(number[0], low, high, number[3])
        return number if (self.negatives and self.fractions) or self.allows(number) else None


@dataclass(frozen=True)
class Simple(Scope):
    """Small whole numbers, 1÷n, and what else the Goal calls for. It finds, but proves nothing.

    1÷n is there because it stands in for a missing cube: a÷(1÷n) is a×n, and (1÷n)√a is a^n.
    """

    #: The largest numerator.
    largest: int
    #: Fractions are kept if their denominators divide this.
    denominator: int
    irrational_goals: tuple[Enclosure, ...]
    #: A vast Goal is a power or a product, so larger numerators are kept only if they divide this.
    vast: int

    @classmethod
    def around(cls, goals: list[Number], negatives: bool, fractions: bool) -> "Simple":
        ratios = [goal for goal in goals if type(goal) is not Enclosure]
        tops = [abs(top) for top, _ in ratios]
        largest = max([_SMALL, *(2 * top for top in tops if top < _VAST)])
        vast = lcm(*(top for top in tops if top >= _VAST))
        denominator = lcm(*(bottom for _, bottom in ratios))
        irrationals = tuple(goal for goal in goals if type(goal) is Enclosure)
        return cls(negatives, fractions, largest, denominator, irrationals, vast)

    def admit(self, number: Number) -> Number | None:
        if type(number) is Enclosure:
            return self._admit_enclosed(number) if self.irrational_goals else None
        top, bottom = number
        if (abs(top) > self.largest and self.vast % top) or (top < 0 and not self.negatives):
            return None
        if self.denominator % bottom == 0:
            return number
        parts = _SMALL if self.vast > 1 else _MOST_PARTS
        return number if top == 1 and bottom <= parts and self.fractions else None

    def numeral(self, number: Number) -> Number | None:
        """Any but the powers of the base that are far from the Goal's size."""
        if type(number) is Enclosure or not self.allows(number):
            return None
        return number if max(map(abs, number)) <= 10 * max(self.largest, self.vast) else None

    def has_sums_to(self, number: Number) -> bool:
        return self.vast == 1 or abs(number[0]) <= 2 * self.largest

    def listed(self) -> list[Number]:
        if self.largest * self.denominator > _MOST_LISTED or self.irrational_goals or self.vast > 1:
            return []
        tops = range(-self.largest, self.largest + 1)
        bottoms = [part for part in range(1, self.denominator + 1) if self.denominator % part == 0]
        return [
            *((1, parts) for parts in range(2, _MOST_PARTS + 1)),
            *((top, bottom) for bottom in bottoms for top in tops if gcd(top, bottom) == 1),
        ]

    def _admit_enclosed(self, number: Enclosure) -> Number | None:
        """Keeps the Goal and square roots, and takes what looks like a whole number to be one."""
        if any(may_equal(number, goal) for goal in self.irrational_goals):
            return number
        low, high = sizes(number)
        if high > self.largest or high - low > 1e-6:
            return None
        square = int(high * high)
        if square < low * low or square == 0:
            return None
        return (number.sign * isqrt(square), 1) if isqrt(square) ** 2 == square else number

"""What kind of number an expression must be, whatever its digits."""

from enum import IntEnum
from math import gcd, lcm
from typing import NamedTuple

from swapsolve.equations.solver.numbers.number import (
    TRANSCENDENTAL,
    Enclosure,
    Number,
    may_be_whole,
)


class Kind(IntEnum):
    """Each kind includes those before it."""

    NATURAL = 0
    INTEGER = 1
    RATIONAL = 2
    ALGEBRAIC = 3
    REAL = 4


#: For `Nature.primes` where nothing is known. Every prime divides it, and `lcm` keeps it.
ANY_PRIMES = 0


class Nature(NamedTuple):
    """A kind, and the primes that a value is built from.

    Unless `primes` is ANY_PRIMES, the value is 0 or ±p^a × q^b × …, where p, q, … divide `primes`
    and a, b, … are algebraic. Such a product is never a fraction with any other prime factor:
    the logarithms of primes are linearly independent over the rationals (unique factorisation),
    and so over the algebraic numbers too (Baker's theorem).
    """

    kind: Kind
    primes: int
    #: The value is an algebraic integer divided by these primes, so a fraction can have no other
    #: in its denominator. That holds of sums, products, and powers to a positive fraction too.
    bottoms: int = ANY_PRIMES
    #: The value is 0, or at least 1 in size.
    sizable: bool = False
    #: The value is not below zero; it is zero. The outline works these out from its bounds.
    unsigned: bool = False
    zero: bool = False

    def union(self, other: "Nature") -> "Nature":
        kind, primes = max(self.kind, other.kind), lcm(self.primes, other.primes)
        return Nature(
            kind, primes, lcm(self.bottoms, other.bottoms), self.sizable and other.sizable
        )

    @property
    def tops(self) -> int:
        """The `bottoms` of one over the value."""
        return self.primes if self.kind <= Kind.ALGEBRAIC else ANY_PRIMES

    def admits(self, number: Number) -> bool:
        """False only if `number` covers no value of this nature."""
        if self.kind <= Kind.INTEGER and not may_be_whole(number):
            return False
        if type(number) is Enclosure:
            needed = Kind.REAL if number.grade == TRANSCENDENTAL else Kind.ALGEBRAIC
            return not number.grade or self.kind >= needed
        if self.bottoms != ANY_PRIMES and without_primes(number[1], self.bottoms) > 1:
            return False
        return self.primes == ANY_PRIMES or without_primes(number[0] * number[1], self.primes) <= 1


def without_primes(number: int, primes: int) -> int:
    """What is left of a number's size when each prime factor of `primes` is divided out."""
    number = abs(number)
    while number > 1 and primes > 1:
        primes = gcd(number, primes * primes)  # squaring strips a high power in few rounds
        number //= primes
    return number

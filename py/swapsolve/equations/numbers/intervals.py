"""Interval arithmetic on decimals. Every result holds the true value, however it is rounded."""

import itertools
import math
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

#: Enough digits for a first look.
ROUGH = 40
ZERO, INFINITY = Decimal(0), Decimal("Infinity")

#: Fits a 32-bit build, so that the browser and the command line agree.
_LARGEST_EXPONENT = 400_000_000
#: Above this many digits, the library's exp and ln are too slow.
_QUICK_DIGITS = 100
_GUARD_BITS = 64
#: e to this power is far past the size limit, so a quick look is enough there.
_LARGEST_FINE_EXP = 5000


class Interval(NamedTuple):
    low: Decimal
    high: Decimal

    @property
    def sign(self) -> int | None:
        """1 or -1 if every number in it has that sign."""
        return 1 if self.low > 0 else -1 if self.high < 0 else None

    def is_sharp(self, digits: int = ROUGH // 2) -> bool:
        """Whether it fixes the sign and this many leading digits."""
        if self.sign is None or not (self.low.is_finite() and self.high.is_finite()):
            return False
        width = _up(ROUGH).subtract(self.high, self.low)
        return width == 0 or width.adjusted() < self.low.adjusted() - digits


Combine = Callable[[Interval, Interval, int], Interval]
EVERYTHING = Interval(INFINITY.copy_negate(), INFINITY)


@lru_cache(maxsize=128)
def _context(digits: int, rounding: str) -> Context:
    return Context(digits, rounding, -_LARGEST_EXPONENT, _LARGEST_EXPONENT, traps=[])


def _down(digits: int) -> Context:
    return _context(digits, ROUND_FLOOR)


def _up(digits: int) -> Context:
    return _context(digits, ROUND_CEILING)


def around(value: Fraction | int, digits: int) -> Interval:
    top, bottom = Decimal(value.numerator), Decimal(value.denominator)
    return Interval(_down(digits).divide(top, bottom), _up(digits).divide(top, bottom))


def negated(box: Interval) -> Interval:
    return Interval(box.high.copy_negate(), box.low.copy_negate())


def add(left: Interval, right: Interval, digits: int) -> Interval:
    return Interval(_down(digits).add(left.low, right.low), _up(digits).add(left.high, right.high))


def subtract(left: Interval, right: Interval, digits: int) -> Interval:
    return add(left, negated(right), digits)


def multiply(left: Interval, right: Interval, digits: int) -> Interval:
    if left.low > 0 and right.low > 0:
        low = _down(digits).multiply(left.low, right.low)
        return Interval(low, _up(digits).multiply(left.high, right.high))
    # An infinite end stands for a large finite number, so zero times it is zero.
    corners = [(a, b) if a and b else (ZERO, ZERO) for a in left for b in right]
    return Interval(
        min(_down(digits).multiply(a, b) for a, b in corners),
        max(_up(digits).multiply(a, b) for a, b in corners),
    )


def divide(left: Interval, right: Interval, digits: int) -> Interval:
    if right.sign is None:
        return EVERYTHING
    inverse = Interval(_down(digits).divide(1, right.high), _up(digits).divide(1, right.low))
    return multiply(left, inverse, digits)


def power(base: Interval, exponent: Interval, digits: int) -> Interval:
    """For a base that is known to be positive."""
    return _exp(multiply(_log(base, digits), exponent, digits), digits)


def _exp(box: Interval, digits: int) -> Interval:
    if digits <= _QUICK_DIGITS or max(end.copy_abs() for end in box) > _LARGEST_FINE_EXP:
        down = _down(min(digits, _QUICK_DIGITS))
        low, high = (_padded(down.exp(end), down.prec) for end in box)
        return Interval(max(low.low, ZERO), high.high)
    return Interval(_fine_exp(box.low, digits).low, _fine_exp(box.high, digits).high)


def _log(box: Interval, digits: int) -> Interval:
    if digits <= _QUICK_DIGITS or box.low <= 0 or not box.high.is_finite():
        quick = min(digits, _QUICK_DIGITS)
        return Interval(_quick_log(max(box.low, ZERO), quick).low, _quick_log(box.high, quick).high)
    # The logarithm lies below its tangent, so the upper end needs no series of its own.
    low, high = _fine_log(box.low, digits)
    up = _up(digits)
    return Interval(low, up.add(high, up.divide(up.subtract(box.high, box.low), box.low)))


def _padded(point: Decimal, digits: int) -> Interval:
    """Around a point that is right to within one in the last of these digits."""
    down, up = _down(digits), _up(digits)
    return Interval(down.next_minus(down.plus(point)), up.next_plus(up.plus(point)))


@lru_cache(maxsize=256)
def _quick_log(point: Decimal, digits: int) -> Interval:
    return Interval(ZERO, ZERO) if point == 1 else _padded(_down(digits).ln(point), digits)


def _fine_exp(point: Decimal, digits: int) -> Interval:
    """In fixed point: halve until the series is short, sum it, and square back."""
    halvings = 2 * math.isqrt(digits) + int(point.copy_abs()).bit_length()
    # Each squaring doubles the error, which starts at one unit a term.
    bits = math.ceil(digits * math.log2(10)) + halvings + _GUARD_BITS
    small = int(_down(digits + _GUARD_BITS).multiply(point.copy_abs(), 1 << (bits - halvings)))
    total = term = one = 1 << bits
    for count in itertools.count(1):
        term = (term * small >> bits) // count
        if not term:
            break
        total += term
    for _ in range(halvings):
        total = total * total >> bits
    top, bottom = (total, one) if point >= 0 else (one, total)
    return _padded(_down(digits + 2).divide(Decimal(top), Decimal(bottom)), digits)


@lru_cache(maxsize=64)
def _fine_log(point: Decimal, digits: int) -> Interval:
    """Take out a quick guess; what is left is 1 + z for a tiny z, whose series is short."""
    guess = _quick_log(_down(_QUICK_DIGITS).plus(point), _QUICK_DIGITS).low
    rest = multiply(Interval(point, point), _fine_exp(guess.copy_negate(), digits), digits)
    tiny = subtract(rest, around(1, digits), digits)
    total, term = Interval(guess, guess), tiny
    for count in range(1, digits // (_QUICK_DIGITS - 10) + 2):
        share = Interval(
            _down(digits).divide(term.low, count), _up(digits).divide(term.high, count)
        )
        total = add(total, share, digits)
        term = negated(multiply(term, tiny, digits))
    # The terms that are left out add up to less than this.
    tail = Decimal(f"1e-{digits}")
    return add(total, Interval(tail.copy_negate(), tail), digits)

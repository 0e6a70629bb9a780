"""Interval arithmetic on decimals. Every result holds the true value, however it is rounded."""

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
#: Above this many digits, the library's exp and ln are slow unless they are given small work.
_QUICK_DIGITS = 100
_GUARD = 20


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
    logs = Interval(_log(max(base.low, ZERO), digits).low, _log(base.high, digits).high)
    low, high = multiply(logs, exponent, digits)
    return Interval(max(_exp(low, digits).low, ZERO), _exp(high, digits).high)


@lru_cache(maxsize=256)
def _exp(point: Decimal, digits: int) -> Interval:
    if digits <= _QUICK_DIGITS or not point.is_finite() or point.adjusted() > 7:
        quick = min(digits, _QUICK_DIGITS)
        return _padded(_down(quick).exp(point), quick)
    # The series is short for a tiny argument. Each squaring back costs under a digit.
    halvings = 2 * math.isqrt(digits) + 4 * max(0, point.adjusted() + 1)
    context = _down(digits + halvings + _GUARD)
    result = context.exp(context.divide(point, Decimal(1 << halvings)))
    for _ in range(halvings):
        result = context.multiply(result, result)
    return _padded(result, digits)


def _padded(point: Decimal, digits: int) -> Interval:
    """Around a point that is right to within one in the last of these digits."""
    down, up = _down(digits), _up(digits)
    return Interval(down.next_minus(down.plus(point)), up.next_plus(up.plus(point)))


@lru_cache(maxsize=256)
def _log(point: Decimal, digits: int) -> Interval:
    if digits <= _QUICK_DIGITS or point == 0 or not point.is_finite():
        return _library_log(point, digits)
    # Take out a first guess; the logarithm of what is left, which is near 1, comes quickly.
    guess = _down(_QUICK_DIGITS).ln(_down(_QUICK_DIGITS).plus(point))
    rest = multiply(Interval(point, point), _exp(guess.copy_negate(), digits), digits)
    # Near 1, the logarithm's slope is below 2, so the upper end needs no call of its own.
    low, high = _library_log(rest.low, digits)
    width = _up(digits).subtract(rest.high, rest.low)
    return add(Interval(guess, guess), Interval(low, _up(digits).fma(2, width, high)), digits)


def _library_log(point: Decimal, digits: int) -> Interval:
    return _padded(_down(digits).ln(point), digits) if point != 1 else Interval(ZERO, ZERO)

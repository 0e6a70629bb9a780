"""Values past the size limit. Each keeps its bounds, for dumps, and its making, for towers.py."""

from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from swapsolve.core.messages import Words
from swapsolve.equations.numbers import intervals
from swapsolve.equations.numbers.inexact import Sized, enclose
from swapsolve.equations.numbers.intervals import INFINITY, ROUGH, ZERO, Interval


class Parity(IntEnum):
    """Where a fraction in lowest terms has its factors of two."""

    EVEN_DENOMINATOR = -1
    ODD = 0
    EVEN = 1


class Huge(NamedTuple):
    """What is known of a value that has a part past the limit. None means not known."""

    bounds: Interval
    sign: int | None
    #: True only where it is known to be an integer.
    integer: bool = False
    #: Known only for a rational value.
    parity: Parity | None = None
    #: Why it was not worked out, if not for its size.
    reason: Words = ""
    #: Its exact value, or the step that made it.
    form: "Fraction | Step | None" = None


class Step(NamedTuple):
    #: One of + - x / * and !, which has its one operand on both sides.
    sign: str
    left: Huge
    right: Huge


def parity_of(value: Fraction) -> Parity:
    if value.denominator % 2 == 0:
        return Parity.EVEN_DENOMINATOR
    return Parity.ODD if value.numerator % 2 else Parity.EVEN


def facts(value: Sized | Huge) -> Huge:
    if isinstance(value, Huge):
        return value
    bounds = enclose(value)
    if isinstance(value, Fraction):
        return Huge(bounds, bounds.sign or 0, value.denominator == 1, parity_of(value), form=value)
    return Huge(bounds, bounds.sign or 0)


def whole_from(least: int, parity: Parity | None = None, reason: Words = "") -> Huge:
    """Some whole number, no smaller than `least`."""
    return Huge(Interval(Decimal(least), INFINITY), 1 if least else None, True, parity, reason)


def negated(value: Huge) -> Huge:
    return value._replace(
        bounds=intervals.negated(value.bounds), sign=value.sign and -value.sign, form=None
    )


def either_sign(size: Huge) -> Huge:
    """A positive value or its negative."""
    bounds = Interval(size.bounds.high.copy_negate(), size.bounds.high)
    return size._replace(bounds=bounds, sign=None, form=None)


def add(left: Huge, right: Huge) -> Huge:
    bounds = intervals.add(left.bounds, right.bounds, ROUGH)
    signs = {left.sign, right.sign} - {0}
    sign = None if len(signs) > 1 else next(iter(signs), 0)
    parity = None
    if left.parity is not None and right.parity is not None:
        if left.parity != right.parity:
            parity = min(left.parity, right.parity)
        elif left.parity != Parity.EVEN_DENOMINATOR:
            parity = Parity.EVEN
    return _result(bounds, sign, left.integer and right.integer, parity, left, right)


def subtract(left: Huge, right: Huge) -> Huge:
    return add(left, negated(right))


def multiply(left: Huge, right: Huge) -> Huge:
    bounds = intervals.multiply(left.bounds, right.bounds, ROUGH)
    sign = None if left.sign is None or right.sign is None else left.sign * right.sign
    parity = None
    if left.parity is not None and right.parity is not None and left.parity * right.parity >= 0:
        parity = left.parity or right.parity
    return _result(bounds, sign, left.integer and right.integer, parity, left, right)


def divide(left: Huge, right: Huge) -> Huge:
    """For a divisor that is known not to be zero."""
    bounds = intervals.divide(intervals.around(1, ROUGH), right.bounds, ROUGH)
    parity = None if right.parity is None else Parity(-right.parity)
    return multiply(left, Huge(bounds, right.sign, False, parity, right.reason))


def power(base: Huge, exponent: Huge) -> Huge:
    """For a base that is known to be positive."""
    bounds = intervals.power(base.bounds, exponent.bounds, ROUGH)
    parity = None
    if exponent.integer and exponent.sign and base.parity is not None:
        parity = Parity(base.parity * exponent.sign)
    integer = base.integer and exponent.integer and exponent.bounds.low >= 0
    return _result(bounds, 1, integer, parity, base, exponent)


def power_of_unknown(base: Huge, exponent: Huge) -> Huge:
    """A base of unknown sign to a positive power that is known to have a value."""
    never_negative = exponent.parity is Parity.EVEN or base.bounds.low >= 0
    bounds = Interval(ZERO, INFINITY) if never_negative else intervals.EVERYTHING
    parity = base.parity if exponent.integer else None
    return _result(bounds, None, base.integer and exponent.integer, parity, base, exponent)


def _result(
    bounds: Interval, sign: int | None, integer: bool, parity: Parity | None, *operands: Huge
) -> Huge:
    reason = next((operand.reason for operand in operands if operand.reason), "")
    return Huge(bounds, bounds.sign if sign is None else sign, integer, parity, reason)

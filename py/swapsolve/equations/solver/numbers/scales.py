"""Three scales, on one of which each usual sign is a plain addition, as on a slide rule.

    a + b = c    is    a + b = c                     on the linear scale
    a × b = c    is    log a + log b = log c         on the log scale, of sizes
    a ^ b = c    is    loglog a + log b = loglog c   where loglog x is log |log |x||

A *mark* is a place on a scale, counted in tiny whole units. A number has a mark only if every
value that it covers lies within two thirds of a unit of it. So three marks of a true equation
add up to within less than 2, and being whole, to within 1.
"""

from enum import IntEnum
from functools import lru_cache
from math import exp, inf, log
from typing import NamedTuple

from swapsolve.equations.solver.numbers.number import (
    MINUS_ONE,
    ONE,
    RELATIVE_SLACK,
    ZERO,
    Enclosure,
    Number,
    Ratio,
    enclose,
    enclose_ratio,
    sizes,
)

_UNITS = 1 << 22  # to a length of 1
_WIDEST = 0.25 / _UNITS
_LARGEST_LOG = 20.0  # no larger enclosure is narrow enough for the linear scale
_FURTHEST = 1e9  # up to here, a float's own rounding is far below a unit


class Scale(IntEnum):
    LINEAR = 0
    LOG = 1
    LOGLOG = 2


Marks = tuple[int | None, int | None, int | None]


class Line(NamedTuple):
    """A sign as an addition: result × factor is ± first ± second, each on its scale."""

    result: Scale
    first: tuple[Scale, int]
    second: tuple[Scale, int]
    factor: Ratio = ONE


@lru_cache(maxsize=1 << 14)
def marks(number: Number) -> Marks:
    """Its mark on each scale: None if it is off that scale, or too blurred to have one."""
    linear = logarithmic = double = None
    if type(number) is Enclosure:
        sign, low, high, _grade = number
        if high < _LARGEST_LOG and exp(high) * (min(high - low, 1) + RELATIVE_SLACK) <= _WIDEST / 2:
            linear = round(sign * exp(high) * _UNITS)
    else:
        top, bottom = number
        linear = (2 * _UNITS * top + bottom) // (2 * bottom)
        if not top:
            return linear, None, None
        _sign, low, high, _grade = enclose_ratio(number)
    if high - low <= _WIDEST:
        logarithmic = round((low + high) * (_UNITS // 2))
    if high < 0:
        low, high = -high, -low
    if high - low <= low * _WIDEST < inf:  # so both are above 0, and their logarithms as near
        double = round((log(low) + log(high)) * (_UNITS // 2))
    return linear, logarithmic, double


def is_off(number: Number, scale: Scale) -> bool:
    """A side that is off its scale gives a result that is off its own, or none."""
    if scale is Scale.LOGLOG:
        return number in (ZERO, ONE, MINUS_ONE)
    return scale is Scale.LOG and number == ZERO


def blur(number: Number, scale: Scale) -> tuple[float, float]:
    """Bounds, in units, on the place of a number that has no mark."""
    low, high = _span(enclose(number), scale)
    return (
        min(low, _FURTHEST) * _UNITS - 2 if low > -_FURTHEST else -inf,
        max(high, -_FURTHEST) * _UNITS + 2 if high < _FURTHEST else inf,
    )


def _span(number: Enclosure, scale: Scale) -> tuple[float, float]:
    sign, low, high, _ = number
    if scale is Scale.LOG:
        return low, high
    if scale is Scale.LINEAR:
        low, high = sizes(number)
        return (low, high) if sign > 0 else (-high, -low)
    if high < 0:
        low, high = -high, -low
    return (log(low), log(high)) if low > 0 else (-inf, log(max(-low, high) or 1.0))

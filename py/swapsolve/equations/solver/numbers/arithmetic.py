"""Sums, products and quotients. Cancellation gives several numbers; no result means undefined."""

from math import exp, expm1, gcd, inf, log, log1p

from swapsolve.equations.solver.numbers.number import (
    ABSOLUTE_SLACK,
    RELATIVE_SLACK,
    UNGRADED,
    ZERO,
    Enclosure,
    Number,
    Numbers,
    enclose,
    may_equal,
    widened,
)

_DOWN, _UP = -1, 1
_LOG_HALF = log(0.5)


def negate(number: Number) -> Number:
    if type(number) is Enclosure:
        return Enclosure(-number.sign, number.low, number.high, number.grade)
    return -number[0], number[1]


def reciprocal(number: Number) -> Number:
    """One over any number but zero."""
    if type(number) is Enclosure:
        return Enclosure(number.sign, -number.high, -number.low, number.grade)
    top, bottom = number
    return (bottom, top) if top > 0 else (-bottom, -top)


def multiply(first: Number, second: Number) -> Number:
    if type(first) is Enclosure or type(second) is Enclosure:
        if first == ZERO or second == ZERO:
            return ZERO
        one, other = enclose(first), enclose(second)
        low, high = one.low + other.low, one.high + other.high
        return widened(one.sign * other.sign, low, high, _grade_of_result(first, second))
    top, bottom = first[0] * second[0], first[1] * second[1]
    common = gcd(top, bottom)
    return top // common, bottom // common


def divide(first: Number, second: Number) -> Numbers:
    if second == ZERO:
        return ()
    if type(first) is Enclosure or type(second) is Enclosure:
        return (multiply(first, reciprocal(second)),)
    top, bottom = first[0] * second[1], first[1] * second[0]
    common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
    return ((top // common, bottom // common),)


def add(first: Number, second: Number) -> Numbers:
    if type(first) is Enclosure or type(second) is Enclosure:
        return _add_enclosed(first, second)
    (top, bottom), (other_top, other_bottom) = first, second
    if other_bottom == 1:
        return ((top + other_top * bottom, bottom),)
    top, bottom = top * other_bottom + other_top * bottom, bottom * other_bottom
    common = gcd(top, bottom)
    return ((top // common, bottom // common),)


def subtract(first: Number, second: Number) -> Numbers:
    if type(second) is Enclosure:
        return _add_enclosed(first, negate(second))
    return add(first, (-second[0], second[1]))


def _grade_of_result(first: Number, second: Number) -> int:
    """Adding a fraction, or multiplying by one that is not zero, leaves a grade as it is."""
    if type(first) is not Enclosure:
        return second.grade if type(second) is Enclosure else UNGRADED
    return UNGRADED if type(second) is Enclosure else first.grade


def _add_enclosed(first: Number, second: Number) -> Numbers:
    if first == ZERO or second == ZERO:
        return (second if first == ZERO else first,)
    one, other = enclose(first), enclose(second)
    grade = _grade_of_result(first, second)
    if one.sign == other.sign:
        low, high = _log_sum(one.low, other.low, _DOWN), _log_sum(one.high, other.high, _UP)
        return (Enclosure(one.sign, low, high, grade),)
    if one.low > other.high:
        return (_excess(one, other, grade),)
    if other.low > one.high:
        return (_excess(other, one, grade),)
    # The sizes overlap, so the sum may have either sign, or be zero.
    remains = (_excess(one, other, grade), _excess(other, one, grade))
    return (ZERO, *remains) if may_equal(first, negate(second)) else remains


def _excess(larger: Enclosure, smaller: Enclosure, grade: int) -> Enclosure:
    """What is left of `larger` when `smaller`, of the other sign, is added and does not undo it."""
    low = _log_difference(larger.low, smaller.high, _DOWN) if larger.low > smaller.high else -inf
    high = _log_difference(larger.high, smaller.low, _UP) if larger.high > smaller.low else 0.0
    return Enclosure(larger.sign, low, high, grade)


def _log_sum(first: float, second: float, direction: int) -> float:
    """log(e^first + e^second), rounded in `direction`."""
    if first < second:
        first, second = second, first
    if first in (inf, -inf):
        return first
    return _rounded_sum(first, log1p(exp(second - first)), direction)


def _log_difference(first: float, second: float, direction: int) -> float:
    """log(e^first − e^second) for first > second, rounded in `direction`."""
    gap = second - first
    shrink = log1p(-exp(gap)) if gap < _LOG_HALF else log(-expm1(gap))
    return _rounded_sum(first, shrink, direction)


def _rounded_sum(first: float, second: float, direction: int) -> float:
    # The slack follows the terms, not their sum, since they may cancel.
    slack = (abs(first) + abs(second)) * RELATIVE_SLACK + ABSOLUTE_SLACK
    return first + second + direction * slack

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
    enclose_ratio,
    enclosure,
    may_equal,
    widened,
)

_DOWN, _UP = -1, 1
_LOG_HALF = log(0.5)
#: The gap between two logarithms may be 700, and its rounding is an error in e^gap.
_SUM_SLACK = 16 * RELATIVE_SLACK


def negate(number: Number) -> Number:
    if type(number) is Enclosure:
        return enclosure((-number.sign, number.low, number.high, number.grade))
    return -number[0], number[1]


def reciprocal(number: Number) -> Number:
    """One over any number but zero."""
    if type(number) is Enclosure:
        return enclosure((number.sign, -number.high, -number.low, number.grade))
    top, bottom = number
    return (bottom, top) if top > 0 else (-bottom, -top)


def multiply(first: Number, second: Number) -> Number:
    if type(first) is Enclosure or type(second) is Enclosure:
        if first == ZERO or second == ZERO:
            return ZERO
        one, other, grade = _enclosed(first, second)
        return widened(one[0] * other[0], one[1] + other[1], one[2] + other[2], grade)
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


def _enclosed(first: Number, second: Number) -> tuple[Enclosure, Enclosure, int]:
    """Both as enclosures, and the grade of a sum or product: a fraction leaves it as it is."""
    if type(first) is not Enclosure:
        assert type(second) is Enclosure
        return enclose_ratio(first), second, second[3]
    if type(second) is not Enclosure:
        return first, enclose_ratio(second), first[3]
    return first, second, UNGRADED


def _add_enclosed(first: Number, second: Number) -> Numbers:
    if first == ZERO or second == ZERO:
        return (second if first == ZERO else first,)
    one, other, grade = _enclosed(first, second)
    (sign, low, high, _one), (other_sign, other_low, other_high, _other) = one, other
    if sign == other_sign:
        low, high = _log_sum(low, other_low, _DOWN), _log_sum(high, other_high, _UP)
        return (enclosure((sign, low, high, grade)),)
    if low > other_high:
        return (_excess(one, other, grade),)
    if other_low > high:
        return (_excess(other, one, grade),)
    # The sizes overlap, so the sum may have either sign, or be zero.
    remains = (_excess(one, other, grade), _excess(other, one, grade))
    return (ZERO, *remains) if may_equal(first, negate(second)) else remains


def _excess(larger: Enclosure, smaller: Enclosure, grade: int) -> Enclosure:
    """What is left of `larger` when `smaller`, of the other sign, is added and does not undo it."""
    sign, low, high, _grade = larger
    low = _log_difference(low, smaller.high, _DOWN) if low > smaller.high else -inf
    high = _log_difference(high, smaller.low, _UP) if high > smaller.low else 0.0
    return enclosure((sign, low, high, grade))


# In both of these the slack follows the terms, not their sum, since they may cancel.


def _log_sum(first: float, second: float, direction: int) -> float:
    """log(e^first + e^second), rounded in `direction`."""
    if first < second:
        first, second = second, first
    if not -inf < first < inf:
        return first
    growth = log1p(exp(second - first))
    return first + growth + direction * ((abs(first) + growth) * _SUM_SLACK + ABSOLUTE_SLACK)


def _log_difference(first: float, second: float, direction: int) -> float:
    """log(e^first − e^second) for first > second, rounded in `direction`."""
    gap = second - first
    shrink = log1p(-exp(gap)) if gap < _LOG_HALF else log(-expm1(gap))
    return first + shrink + direction * ((abs(first) - shrink) * _SUM_SLACK + ABSOLUTE_SLACK)

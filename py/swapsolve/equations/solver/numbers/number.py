"""A number as the search knows it: an exact fraction, or an enclosure.

A `Number` *covers* a real value if it is that fraction, or encloses it and claims nothing false
about it. Every function in this package keeps one promise: if its arguments cover some values,
then one of the numbers that it returns covers the true result. So a failed match is a proof of
inequality, and a match is only a candidate for the referee.

An enclosure bounds the logarithm of a value's size. That makes 10^900, 10^-900 and 1 + 10^-90 all
ordinary, where a float would overflow, underflow or round to 1.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil, exp, inf, log, log1p
from typing import NamedTuple, final

from swapsolve.equations.numbers import inexact
from swapsolve.equations.numbers.arithmetic import Value, as_fraction
from swapsolve.equations.numbers.errors import MOST_DIGITS
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.numbers.surds import TOO_LARGE, Surd

# What is proved of an enclosed value. Each grade implies those before it.
UNGRADED, IRRATIONAL, TRANSCENDENTAL = range(3)

# Each bound is moved outward by over sixty times the error of one float operation or
# library call, and by an absolute amount that covers underflow.
RELATIVE_SLACK = 2.0**-46
ABSOLUTE_SLACK = 1e-300


@final
class Enclosure(NamedTuple):
    """Some value sign × e^L with low ≤ L ≤ high. It is never zero.

    Hot code asks `type(x) is Enclosure`, as `isinstance` is slow to say no.
    """

    sign: int
    low: float
    high: float
    grade: int = UNGRADED


#: An Enclosure from a tuple of its four fields, in a third of the time.
enclosure: Callable[[tuple[int, float, float, int]], Enclosure] = partial(tuple.__new__, Enclosure)

Ratio = tuple[int, int]  # numerator and positive denominator, in lowest terms
Number = Ratio | Enclosure
Numbers = tuple[Number, ...]

ZERO: Ratio = (0, 1)
ONE: Ratio = (1, 1)
TWO: Ratio = (2, 1)
MINUS_ONE: Ratio = (-1, 1)
HALF: Ratio = (1, 2)
ANY_POSITIVE = Enclosure(1, -inf, inf)
ANY_NEGATIVE = Enclosure(-1, -inf, inf)
EVERY_NUMBER: Numbers = (ZERO, ANY_POSITIVE, ANY_NEGATIVE)

TOO_LARGE_LOG = MOST_DIGITS * log(10) + 0.001  # just past the referee's limit
LARGEST_LOG = 600.0  # exp() of this leaves room for many additions below a float's limit
_SURELY_WHOLE_LOG = 36.0  # from here on, a float cannot tell whole numbers from others
_FLOAT_BITS = 1000  # a quotient within 2^±1000 fits a float


def ratio(fraction: Fraction) -> Ratio:
    return fraction.numerator, fraction.denominator


def widened(sign: int, low: float, high: float, grade: int) -> Enclosure:
    """An enclosure from bounds that may each be off by a few roundings."""
    low -= abs(low) * RELATIVE_SLACK + ABSOLUTE_SLACK
    return enclosure((sign, low, high + abs(high) * RELATIVE_SLACK + ABSOLUTE_SLACK, grade))


def number_of(value: Value) -> Numbers:
    """Numbers that cover one of the referee's values."""
    if isinstance(value, Huge):
        return EVERY_NUMBER
    fraction = as_fraction(value)
    if fraction is not None:
        return (ratio(fraction),)
    one, other = (enclose(ratio(Fraction(end))) for end in inexact.enclose(value))
    grade = IRRATIONAL if isinstance(value, Surd) else UNGRADED
    return (Enclosure(one.sign, min(one.low, other.low), max(one.high, other.high), grade),)


def enclose(number: Number) -> Enclosure:
    """Any number but zero, as an enclosure."""
    return number if type(number) is Enclosure else enclose_ratio(number)


@lru_cache(maxsize=1 << 14)
def enclose_ratio(number: Ratio) -> Enclosure:
    top, bottom = abs(number[0]), number[1]
    if top < 2 * bottom and bottom < 2 * top:
        size = log1p((top - bottom) / bottom)
    elif abs(top.bit_length() - bottom.bit_length()) < _FLOAT_BITS:
        size = log(top / bottom)
    else:
        size = log(top) - log(bottom)
    return widened(1 if number[0] > 0 else -1, size, size, UNGRADED)


def may_equal(first: Number, second: Number) -> bool:
    """False only if no value is covered by both."""
    if type(first) is not Enclosure:
        if type(second) is not Enclosure:
            return first == second
        first, second = second, first
    if type(second) is not Enclosure:
        if first.grade or second == ZERO:
            return False
        second = enclose_ratio(second)
    return first.sign == second.sign and first.low <= second.high and second.low <= first.high


def sizes(number: Enclosure) -> tuple[float, float]:
    """Plain bounds on the size of the value, which may be 0 or infinite."""
    low = exp(min(number.low, LARGEST_LOG)) * (1 - RELATIVE_SLACK)
    high = exp(number.high) * (1 + RELATIVE_SLACK) if number.high < LARGEST_LOG else inf
    return max(low - ABSOLUTE_SLACK, 0.0), high + ABSOLUTE_SLACK


def is_too_large(number: Number) -> bool:
    """True only if the referee would allow no value that it covers, except as a dumped part."""
    if type(number) is Enclosure:
        return number.low >= TOO_LARGE_LOG or number.high <= -TOO_LARGE_LOG
    return abs(number[0]) >= TOO_LARGE or number[1] >= TOO_LARGE


def may_be_whole(number: Number) -> bool:
    """False only if it covers no integer."""
    if type(number) is not Enclosure:
        return number[1] == 1
    if number.grade:
        return False
    _sign, low, high, _grade = number
    if high > _SURELY_WHOLE_LOG:
        return True
    return max(ceil(exp(low) * (1 - RELATIVE_SLACK)), 1) <= exp(high) * (1 + RELATIVE_SLACK)


@lru_cache(maxsize=1 << 12)
def complexity(number: Number) -> float:
    """An order in which a person would try numbers: small whole ones first, irrationals last."""
    if type(number) is Enclosure:
        return inf
    top, bottom = number
    if top.bit_length() + bottom.bit_length() > _FLOAT_BITS:
        return inf
    return (top if top >= 0 else 5 - 2 * top) + 10 * (bottom - 1)

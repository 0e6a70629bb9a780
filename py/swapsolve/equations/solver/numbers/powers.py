"""Powers, and the two ways to undo one. A result is a fraction whenever that can be seen."""

from functools import lru_cache
from math import exp, inf, log

from swapsolve.equations.numbers.primes import floor_root
from swapsolve.equations.solver.numbers.arithmetic import negate, reciprocal
from swapsolve.equations.solver.numbers.number import (
    IRRATIONAL,
    LARGEST_LOG,
    ONE,
    RELATIVE_SLACK,
    TRANSCENDENTAL,
    UNGRADED,
    ZERO,
    Enclosure,
    Number,
    Numbers,
    Ratio,
    enclose,
    enclose_ratio,
    enclosure,
    may_equal,
    widened,
)

_MOST_EXACT_BITS = 3400  # a little over the referee's 1,000 digits; longer powers are enclosed
#: Within these, a product neither overflows nor underflows.
_PLAIN, _TINY, _VAST = 200.0, 1e-100, 1e100
_FLOAT_ROOT_BITS = 32  # a float finds a whole root of this many bits to well within a half


def power(base: Number, exponent: Number) -> Numbers:
    """base to the power of exponent, under the game's rules for zero and negative bases."""
    if base == ZERO:
        return (ZERO,) if exponent[0] > 0 else ()
    if base[0] > 0:
        return (_positive_power(base, exponent),)
    size = _positive_power(negate(base), exponent)
    return tuple([size if sign > 0 else negate(size) for sign in _powers_of_minus_one(exponent)])


def bases(result: Number, exponent: Number) -> Numbers:
    """Every x with x^exponent = result, for an exponent other than zero."""
    if result == ZERO:
        return (ZERO,) if exponent[0] > 0 else ()
    signs = _powers_of_minus_one(exponent)
    if result[0] < 0:
        if -1 not in signs:
            return ()
        return (negate(_positive_power(negate(result), reciprocal(exponent))),)
    size = _positive_power(result, reciprocal(exponent))
    return (size, negate(size)) if 1 in signs else (size,)


def exponents(result: Number, base: Number) -> Numbers:
    """Every x with base^x = result, for a base other than 0, 1 and −1."""
    if result == ZERO or result[0] < 0 < base[0]:
        return ()
    found = _logarithms(_size(result), _size(base))
    if base[0] > 0:
        return found
    sign = 1 if result[0] > 0 else -1
    return tuple(exponent for exponent in found if sign in _powers_of_minus_one(exponent))


def _size(number: Number) -> Number:
    return number if number[0] > 0 else negate(number)


def _powers_of_minus_one(exponent: Number) -> tuple[int, ...]:
    """The values that (−1)^exponent may have: only a fraction with an odd denominator gives one."""
    if type(exponent) is Enclosure:
        return () if exponent.grade else (1, -1)
    if exponent[1] % 2 == 0:
        return ()
    return (-1,) if exponent[0] % 2 else (1,)


def _positive_power(base: Number, exponent: Number) -> Number:
    if base == ONE or exponent == ZERO:
        return ONE
    if type(exponent) is Enclosure:
        return _enclosed_power(enclose(base), exponent, UNGRADED)
    top, bottom = exponent
    if type(base) is Enclosure:
        # A whole root of an irrational is irrational; a transcendental survives any such power.
        keeps_grade = base.grade == TRANSCENDENTAL or abs(top) == 1
        return _enclosed_power(base, enclose_ratio(exponent), base.grade * keeps_grade)
    root = base if bottom == 1 else _exact_root(base, bottom)
    if root is None:
        return _enclosed_power(enclose_ratio(base), enclose_ratio(exponent), IRRATIONAL)
    if (max(root).bit_length() - 1) * abs(top) > _MOST_EXACT_BITS:
        return _enclosed_power(enclose_ratio(base), enclose_ratio(exponent), UNGRADED)
    return (root[0] ** top, root[1] ** top) if top > 0 else (root[1] ** -top, root[0] ** -top)


def _enclosed_power(base: Enclosure, exponent: Enclosure, grade: int) -> Enclosure:
    """The result's logarithm is log(base) × exponent. It is scaled so as not to overflow."""
    (_one, low, high, _base), (sign, least, most, _exponent) = base, exponent
    if (
        least > -_PLAIN
        and most < _PLAIN
        and (_TINY < low < high < _VAST or _TINY < -high < -low < _VAST)
    ):
        least, most = exp(least) * (1 - RELATIVE_SLACK), exp(most) * (1 + RELATIVE_SLACK)
        low, high = (low * least, high * most) if low > 0 else (low * most, high * least)
    else:
        low = _scaled(low, least if low > 0 else most, outward=low < 0)
        high = _scaled(high, most if high > 0 else least, outward=high > 0)
    return enclosure((1, low, high, grade) if sign > 0 else (1, -high, -low, grade))


def _scaled(value: float, log_factor: float, outward: bool) -> float:
    """value × e^log_factor, rounded away from zero if `outward`, else towards it."""
    if value == 0:
        return 0.0
    size = log(abs(value))
    slack = (1 + abs(size) + abs(log_factor)) * RELATIVE_SLACK
    if outward:
        size += log_factor + slack
        scaled = exp(max(size, -LARGEST_LOG)) if size < LARGEST_LOG else inf
    else:
        size += log_factor - slack
        scaled = exp(min(size, LARGEST_LOG)) if size > -LARGEST_LOG else 0.0
    return scaled if value > 0 else -scaled


def _exact_root(number: Ratio, index: int) -> Ratio | None:
    """The root of a positive fraction, if that is a fraction."""
    top = _whole_root(number[0], index)
    bottom = top and _whole_root(number[1], index)
    return (top, bottom) if bottom else None


def _whole_root(number: int, index: int) -> int:
    """The root of a counting number, or 0 if that is not whole."""
    if index >= number.bit_length():
        return int(number == 1)
    if number.bit_length() < _FLOAT_ROOT_BITS * index:
        root = round(exp(log(number) / index))
    else:
        root = floor_root(number, index)
    return root if root**index == number else 0


def _logarithms(result: Number, base: Number) -> Numbers:
    """Every x with base^x = result, both being positive and the base not exactly 1."""
    if result == ONE:
        return (ZERO,)
    grade = UNGRADED
    if type(result) is not Enclosure and type(base) is not Enclosure:
        exact = _exact_logarithm(result, base)
        if exact is not None:
            return (exact,)
        grade = TRANSCENDENTAL  # Gelfond–Schneider: such a logarithm is never merely irrational
    one, other = enclose(result), enclose(base)
    found: list[Number] = []
    for sign, low, high, _one in _natural_logarithms(one):
        for base_sign, base_low, base_high, _other in _natural_logarithms(other):
            found.append(widened(sign * base_sign, low - base_high, high - base_low, grade))
    return (ZERO, *found) if one.low <= 0 <= one.high and may_equal(result, ONE) else tuple(found)


@lru_cache(maxsize=1 << 12)
def _natural_logarithms(number: Enclosure) -> list[Enclosure]:
    """The logarithm of a positive number, apart from zero: one enclosure for each possible sign."""
    return [
        widened(sign, log(near) if near > 0 else -inf, log(far), UNGRADED)
        for sign, near, far in ((1, number.low, number.high), (-1, -number.high, -number.low))
        if far > 0
    ]


def _exact_logarithm(result: Ratio, base: Ratio) -> Ratio | None:
    """Euclid's algorithm on the exponents: it succeeds just if both are powers of one fraction."""
    sign = 1 if (result[0] > result[1]) == (base[0] > base[1]) else -1
    top, bottom = max(result), min(result)
    base_top, base_bottom = max(base), min(base)
    times = 0
    while top % base_top == 0 and bottom % base_bottom == 0:
        top, bottom, times = top // base_top, bottom // base_bottom, times + 1
    if top == bottom:
        return sign * times, 1
    if top < bottom or base_top % top or base_bottom % bottom:
        return None
    rest = _exact_logarithm((base_top, base_bottom), (top, bottom))
    return rest and (sign * (times * rest[0] + rest[1]), rest[0])

"""The signs of the game, on real numbers.

A value takes the first form that fits: a Fraction, a Surd (a sum of radicals), an Inexact (known
by intervals) or a Huge. A rational value is Huge when its numerator or denominator has more than
1,000 digits, and an irrational one when its size is beyond 10^1000 or 10^-1000.

All that is made from a Huge h is Huge too, except these dumps, where 0 and 1 are any parts with
those values: 0×h, h×0, 0÷h, 1*h, h*0, and what is defined by them (h√1, 0%h, h%0).
"""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from swapsolve.core.messages import _
from swapsolve.equations.numbers import huge, inexact, intervals, surds
from swapsolve.equations.numbers.errors import TooLarge, Undefined
from swapsolve.equations.numbers.huge import Huge, Parity
from swapsolve.equations.numbers.inexact import Inexact, Sized
from swapsolve.equations.numbers.surds import Exact, NoExactForm, Surd

Value: TypeAlias = Fraction | Surd | Inexact | Huge

ZERO, ONE, TWO = Fraction(0), Fraction(1), Fraction(2)
_NOT_SHOWN = _("A part of this is too large to tell whether it has a value.")


class Comparison(NamedTuple):
    equal: bool
    #: False where intervals decided.
    exact: bool


class _Forms(NamedTuple):
    """One sign, for each form of value."""

    face: str
    exact: Callable[[Exact, Exact], Exact]
    interval: intervals.Combine
    huge: Callable[[Huge, Huge], Huge]
    rational: Callable[[Fraction, Fraction], Fraction] | None = None


_ADD = _Forms("+", surds.add, intervals.add, huge.add, operator.add)
_SUBTRACT = _Forms("-", surds.subtract, intervals.subtract, huge.subtract, operator.sub)
_MULTIPLY = _Forms("x", surds.multiply, intervals.multiply, huge.multiply, operator.mul)
_DIVIDE = _Forms("/", surds.divide, intervals.divide, huge.divide, operator.truediv)
_POWER = _Forms("*", surds.power, intervals.power, huge.power)


def add(left: Value, right: Value) -> Value:
    return _combine(_ADD, left, right)


def subtract(left: Value, right: Value) -> Value:
    return _combine(_SUBTRACT, left, right)


def multiply(left: Value, right: Value) -> Value:
    if _is_zero(left) or _is_zero(right):
        return _resting_on(ZERO, left, right)
    return _combine(_MULTIPLY, left, right)


def divide(left: Value, right: Value) -> Value:
    if known_sign(right) == 0:
        raise Undefined(_("You cannot divide by 0."))
    if _is_zero(left):
        return _resting_on(ZERO, left, right)
    return _combine(_DIVIDE, left, right)


def power(base: Value, exponent: Value) -> Value:
    if _is_zero(exponent):
        if known_sign(base) == 0:
            raise Undefined(_("0 to the power 0 has no value."))
        return _resting_on(ONE, base, exponent)
    if isinstance(base, Huge) and base.sign is None:
        return _power_of_unknown(base, huge.facts(exponent))
    if sign(base) == 0:
        return _power_of_zero(base, exponent)
    if known_sign(base) < 0:
        return _power_of_negative(base, exponent)
    if base == ONE:
        return _resting_on(ONE, exponent)
    if isinstance(base, Inexact) and isinstance(exponent, Huge) and inexact.agree(base, ONE):
        return inexact.assumed(ONE)
    return _combine(_POWER, base, exponent)


def root(index: Value, radicand: Value) -> Value:
    if known_sign(index) == 0:
        raise Undefined(_("A root cannot have an index of 0."))
    return power(radicand, divide(ONE, index))


def square_root(radicand: Value) -> Value:
    return root(TWO, radicand)


def average(left: Value, right: Value) -> Value:
    return divide(add(left, right), TWO)


def percent_of(left: Value, right: Value) -> Value:
    return divide(multiply(left, right), Fraction(100))


def sign(value: Value) -> int | None:
    """1, 0 or -1; None only for a Huge whose sign is not known."""
    if isinstance(value, Fraction):
        return (value.numerator > 0) - (value.numerator < 0)
    return value.sign if isinstance(value, Huge) else inexact.enclose(value).sign or 0


def known_sign(value: Value) -> int:
    found = sign(value)
    if found is None:
        raise not_shown()
    return found


def not_shown() -> TooLarge:
    return TooLarge(_NOT_SHOWN)


def sized(value: Value) -> Sized:
    """The value, unless it has a part that is too large and not dumped."""
    if isinstance(value, Huge):
        raise TooLarge(value.reason)
    return value


def as_fraction(value: Sized) -> Fraction | None:
    """The value if it is rational; for an Inexact, as far as intervals can tell."""
    if isinstance(value, Inexact):
        return inexact.nearby_fraction(value)
    return value if isinstance(value, Fraction) else None


def compare(left: Value, right: Value) -> Comparison:
    left, right = sized(left), sized(right)
    if not isinstance(left, Inexact) and not isinstance(right, Inexact):
        if left == right or isinstance(left, Fraction) or isinstance(right, Fraction):
            return Comparison(left == right, exact=True)
        try:
            return Comparison(surds.subtract(left, right) == 0, exact=True)
        except TooLarge:
            return Comparison(equal=False, exact=True)
        except NoExactForm:
            pass
    return Comparison(inexact.agree(left, right), exact=False)


def approximate(value: Value) -> float | None:
    """The nearest float, or None if none fits."""
    if isinstance(value, Huge):
        return None
    if _is_zero(value):
        return 0.0
    nearest = float(inexact.enclose(value).low)
    return nearest if 0 < abs(nearest) < float("inf") else None


def _combine(forms: _Forms, left: Value, right: Value) -> Value:
    if forms.rational and isinstance(left, Fraction) and isinstance(right, Fraction):
        result = forms.rational(left, right)
        return huge.facts(result) if surds.is_too_large(result) else result
    if not isinstance(left, Huge) and not isinstance(right, Huge):
        try:
            return _combine_sized(forms, left, right)
        except TooLarge:
            pass
    step = huge.Step(forms.face, huge.facts(left), huge.facts(right))
    return forms.huge(step.left, step.right)._replace(form=step)


def _combine_sized(forms: _Forms, left: Sized, right: Sized) -> Sized:
    if isinstance(left, Inexact) or isinstance(right, Inexact):
        return inexact.combined(forms.interval, left, right)
    try:
        result = forms.exact(left, right)
    except NoExactForm:
        return inexact.combined(forms.interval, left, right)
    if isinstance(result, Surd):
        inexact.check_size(result)
    return result


def _is_zero(value: Value) -> bool:
    if isinstance(value, Fraction):
        return not value
    return inexact.is_assumed(value) and sign(value) == 0


def _resting_on(result: Fraction, *operands: Value) -> Value:
    """A dump is exact, unless intervals were needed to say that its parts have a value."""
    return inexact.assumed(result) if any(map(inexact.is_assumed, operands)) else result


def _power_of_zero(base: Value, exponent: Value) -> Value:
    if known_sign(exponent) <= 0:
        raise Undefined(_("0 to a negative power, or to the power 0, has no value."))
    if isinstance(base, Huge) or isinstance(exponent, Huge):
        return huge.facts(ZERO)
    return _resting_on(ZERO, base, exponent)


def _power_of_unknown(base: Huge, exponent: Huge) -> Huge:
    if exponent.sign != 1 or not (_has_odd_denominator(exponent) or base.bounds.low >= 0):
        raise not_shown()
    return huge.power_of_unknown(base, exponent)


def _has_odd_denominator(value: Huge) -> bool:
    return value.integer or value.parity in (Parity.ODD, Parity.EVEN)


def _power_of_negative(base: Value, exponent: Value) -> Value:
    if isinstance(exponent, Huge):
        parity = exponent.parity
        if parity is None and not exponent.integer:
            raise not_shown()
    else:
        rational = as_fraction(exponent)
        if rational is None:
            raise Undefined(_("A negative number has no power or root like this one."))
        parity = huge.parity_of(rational)
    if parity is Parity.EVEN_DENOMINATOR:
        raise Undefined(_("A negative number has no square root, and no other even root."))
    size = power(subtract(ZERO, base), exponent)
    if isinstance(exponent, Huge):
        size = huge.facts(size)  # Even where the base is −1: only a base of 1 dumps.
    elif isinstance(exponent, Inexact) and not isinstance(size, Huge):
        size = inexact.assumed(size)
    if parity is None:
        return huge.either_sign(huge.facts(size))
    return size if parity is Parity.EVEN else subtract(ZERO, size)

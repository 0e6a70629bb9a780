"""Random expressions, worked out again by sympy from the written rules."""

import random
from fractions import Fraction

import pytest
import sympy

from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.numbers.arithmetic import compare
from swapsolve.equations.numbers.errors import Undefined
from swapsolve.equations.numbers.inexact import Inexact, enclose
from swapsolve.equations.numbers.text import value_text
from tests.equations.rules.mats import random_text

DIGITS = 60


class NoValue(Exception):
    pass


class Unwieldy(Exception):
    """Too large for sympy to be quick, or too near zero for it to be sure."""


def sign(number):
    if number.is_Rational:
        return sympy.sign(number)
    rough = number.evalf(DIGITS)
    if abs(rough) < 1e-40:
        raise Unwieldy
    return sympy.sign(rough)


def power(base, exponent):
    if abs(exponent.evalf()) > 30 or (exponent.is_Rational and exponent.q > 100):
        raise Unwieldy
    if sign(base) == 0 and sign(exponent) <= 0:
        raise NoValue
    if sign(base) >= 0:
        return base**exponent
    if not exponent.is_Rational:
        raise Unwieldy
    if exponent.q % 2 == 0:
        raise NoValue
    return (-1) ** (exponent.p % 2) * (-base) ** exponent


def divide(top, bottom):
    if sign(bottom) == 0:
        raise NoValue
    return top / bottom


SIGNS = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "x": lambda a, b: a * b,
    "/": divide,
    "*": power,
    "√": lambda a, b: power(b, divide(sympy.Integer(1), a)),
}


def by_sympy(characters):
    """Reads one fully bracketed expression from an iterator."""
    first = next(characters)
    if first == "√":
        return power(by_sympy(characters), sympy.Rational(1, 2))
    if first != "(":
        return sympy.Integer(first)
    value, following = by_sympy(characters), next(characters)
    if following != ")":
        value = SIGNS[following](value, by_sympy(characters))
        next(characters)
    if abs(value.evalf()) > 1e30:
        raise Unwieldy
    return value


@pytest.mark.parametrize("signs", ["+-x/", "+-x/*√", "x/*√"])
@pytest.mark.slow
def test_values_agree(signs):
    source = random.Random(signs)
    compared = undefined = 0
    for _ in range(250):
        text = random_text(source, source.randint(2, 6), signs, roots=0.25)
        try:
            expected = by_sympy(iter(text))
            sign(expected)
        except Unwieldy:
            continue
        except NoValue:
            with pytest.raises(Undefined):
                value_of(text)
            undefined += 1
            continue
        value = value_of(text)
        if expected.is_Rational and not isinstance(value, Inexact):
            assert value == Fraction(expected.p, expected.q), text
        ours = sympy.Float(str(enclose(value, DIGITS).low), DIGITS)
        assert abs(ours - expected.evalf(DIGITS)) <= abs(ours) * 1e-35, text
        compared += 1
    assert compared > 100
    assert undefined > 10


def test_sums_of_radicals_obey_the_field_laws_exactly():
    source = random.Random(1)
    leaves = ["(√2)", "(√3)", "(√6)", "(√8)", "(3√2)", "(3√4)", "1", "2", "5"]
    for _ in range(60):
        a, b = (random_text(source, 3, "+x", leaves, roots=0) for _ in range(2))
        assert compare(value_of(f"{a}÷{b}×{b}"), value_of(a)) == (True, True), (a, b)
        assert value_of(f"({a}+{b})×({a}-{b})") == value_of(f"{a}*2-{b}*2"), (a, b)
        assert value_of(f"0+{value_text(value_of(a))}") == value_of(a)

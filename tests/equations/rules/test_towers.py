"""Remainders and factors past the size limit, against Python's own integers."""

import math
from fractions import Fraction
from random import Random

import pytest

from swapsolve.equations.numbers import arithmetic, towers, wholes
from swapsolve.equations.numbers.huge import Huge

SIGNS = [
    (arithmetic.add, Fraction.__add__),
    (arithmetic.subtract, Fraction.__sub__),
    (arithmetic.multiply, Fraction.__mul__),
    (arithmetic.divide, Fraction.__truediv__),
]


def random_pair(random, depth):
    """A value as the referee holds it, and the same in full."""
    if depth:
        (left, one), (right, other) = (random_pair(random, depth - 1) for _ in range(2))
        ours, theirs = random.choice(SIGNS)
        if other and arithmetic.sign(right) is not None:
            return ours(left, right), theirs(one, other)
        return left, one
    base, exponent = random.choice([-6, -3, 2, 3, 7, 10, 12]), random.choice([1, 2, 3401, 3402])
    return arithmetic.power(Fraction(base), Fraction(exponent)), Fraction(base**exponent)


def test_remainders():
    random, known = Random(1), 0
    for _ in range(300):
        value, full = random_pair(random, random.randrange(3))
        step = random.randint(6, 11)
        left = towers.remainder(value, step)
        assert left in (None, full % step)
        assert towers.are_equal(value, Fraction(5)) in (None, full == 5)
        known += left is not None and isinstance(value, Huge)
    assert known > 120


@pytest.mark.parametrize("step", range(6, 12))
def test_an_exponent_past_the_limit(step):
    exponent = arithmetic.power(Fraction(7), Fraction(1203))
    for base in range(-4, 13):
        tower = arithmetic.power(Fraction(base), exponent)
        assert towers.remainder(tower, step) == pow(base, 7**1203, step)


def test_factorials():
    large = wholes.factorial(Fraction(720))
    assert towers.remainder(large, 11) == 0
    powers = towers.prime_powers(large).items()
    assert math.prod(prime ** int(times) for prime, times in powers) == math.factorial(720)

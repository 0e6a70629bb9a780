"""The search's arithmetic must cover the true value, which the referee's arithmetic supplies."""

from contextlib import suppress
from decimal import Context
from fractions import Fraction
from math import log
from random import Random

import pytest
from sympy import divisor_count

from swapsolve.core.refusal import Refusal
from swapsolve.equations.numbers import inexact
from swapsolve.equations.numbers.arithmetic import as_fraction, sized
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.meanings import Place
from swapsolve.equations.rules.rulesets import CLASSIC, JUNIOR
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.arithmetic import add, subtract
from swapsolve.equations.solver.numbers.nature import Kind, Nature
from swapsolve.equations.solver.numbers.number import (
    HALF,
    IRRATIONAL,
    ONE,
    TRANSCENDENTAL,
    ZERO,
    Enclosure,
    is_too_large,
    may_equal,
)
from swapsolve.equations.solver.numbers.powers import bases, exponents, power
from swapsolve.equations.solver.numbers.scales import marks
from swapsolve.equations.solver.sieve import Ruler, Sieve
from swapsolve.equations.solver.values import Values

SIGNS = vocabulary_of(CLASSIC).effect.operators
TWO = (2, 1)


def covers(number, value):
    fraction = as_fraction(value)
    if not isinstance(number, Enclosure):
        return fraction == Fraction(*number)
    if fraction == 0 or (number.grade and fraction is not None):
        return False
    end = inexact.enclose(value, 400).low
    size = float(Context(prec=60).ln(end.copy_abs()))
    return (end > 0) == (number.sign > 0) and number.low <= size <= number.high


def ruler(number, scale):
    return Ruler([number], [marks(number)[scale]], scale)


def random_steps(seed, count):
    """(algebra, first, second, result), the last three each as (number, true value)."""
    random = Random(seed)
    pool = [((digit, 1), Fraction(digit)) for digit in range(10)]
    while count:
        sign = random.choice(SIGNS)
        first, second = random.choice(pool), random.choice(pool)
        values = first[1], second[1]
        if sign.place is not Place.BETWEEN:
            second, values = (TWO, Fraction(2)), values[:1]
        with suppress(Refusal):
            value, algebra = sized(sign.apply(*values)), algebra_of(sign)
            covering = [n for n in algebra.apply(first[0], second[0]) if covers(n, value)]
            assert covering, (sign.spelling, first, second)
            pool.append((covering[0], value))
            count -= 1
            yield algebra, first, second, pool[-1]


@pytest.mark.parametrize("seed", range(6))
def test_each_sign_covers_the_true_value_forward_backward_and_through_the_sieve(seed):
    for algebra, (first, _), (second, _), (result, _) in random_steps(seed, 40):
        dumped = (
            may_equal(first if dump.kept_first else second, dump.kept) for dump in algebra.dumps
        )
        if any(dumped):
            continue
        firsts = algebra.firsts(result, second)
        assert firsts is None or any(may_equal(found, first) for found in firsts)
        if second is not TWO:
            seconds = algebra.seconds(result, first)
            assert seconds is None or any(may_equal(found, second) for found in seconds)
        line = algebra.line
        rulers = ruler(first, line.first[0]), ruler(second, line.second[0])
        assert Sieve(line, False, *rulers).passed(result, marks(result)) in (None, [first])
        assert Sieve(line, True, *rulers[::-1]).passed(result, marks(result)) in (None, [second])


def test_roots_and_logarithms_are_exact_where_they_can_be():
    assert power((8, 27), (-2, 3)) == ((9, 4),)
    assert power((-8, 1), (1, 3)) == ((-2, 1),)
    assert power((7**300, 1), (1, 5)) == ((7**60, 1),)
    assert set(bases((16, 1), (4, 1))) == {(2, 1), (-2, 1)}
    assert exponents((4, 9), (27, 8)) == ((-2, 3),)
    assert exponents((-8, 1), (-2, 1)) == ((3, 1),)
    assert exponents((8, 1), (-2, 1)) == ()
    assert power(TWO, HALF)[0].grade == IRRATIONAL
    assert exponents((3, 1), TWO)[0].grade == TRANSCENDENTAL


def test_undefined_powers_have_no_value():
    assert power(ZERO, ZERO) == power(ZERO, (-1, 1)) == power((-4, 1), HALF) == ()


def test_cancellation_keeps_zero_and_both_signs():
    (root,) = power(TWO, HALF)
    zero, above, below = subtract(root, root)
    assert (zero, above.sign, below.sign) == (ZERO, 1, -1)


def test_values_beyond_floats_stay_apart():
    (just_above_one,) = power(TWO, (1, 9**81))
    assert just_above_one.low > 0
    assert add((1, 9**729), ONE) != (ONE,)
    assert not is_too_large(power((9, 1), (2001, 2))[0])
    assert is_too_large(power((9, 1), (9**9, 1))[0])


def test_a_table_may_hold_a_fraction_that_irrationals_make():
    (two,) = power(power(TWO, HALF)[0], TWO)
    table = Values(dict.fromkeys([two, (5, 1), *power((3, 1), HALF)], frozenset([1])), Meter())
    held = [number for number in range(7) if table.making((number, 1))]
    assert held == [2, 5]


def test_natures_rule_out_foreign_primes_and_fractions():
    smooth = Nature(Kind.REAL, primes=6)
    assert smooth.admits((2**40, 27))
    assert not smooth.admits((2**40 * 7, 27))
    assert not Nature(Kind.ALGEBRAIC, 0, bottoms=1).admits(HALF)


def test_bounds_on_the_number_of_factors_hold_and_the_least_number_is_met():
    signs = vocabulary_of(with_variations(JUNIOR, ["factors"])).effect.operators
    factors = algebra_of(next(sign for sign in signs if sign.spelling == "factors"))
    seen = set()
    for number in range(6, 6000):
        count = (int(divisor_count(number)), 1)
        (results,) = factors.apply(Enclosure(1, 0.0, log(number)), TWO)
        assert may_equal(results, count)
        least = factors.hole_bounds(count)
        assert may_equal(least, (number, 1))
        if count not in seen and count > (3, 1):
            assert not may_equal(least, (number - 1, 1))
        seen.add(count)

"""Sums of radicals, such as 1 + 2×√3, in a canonical form.

A radical is a product of bases, each to a power strictly between 0 and 1. The bases share no
factor, and none is a perfect power. Distinct radicals of that kind are linearly independent over
the rationals (Besicovitch), so two sums are equal just when their terms are the same.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import TypeAlias

from swapsolve.equations.numbers.errors import MOST_DIGITS, TooLarge
from swapsolve.equations.numbers.primes import TRIAL_LIMIT, coprime_powers

Radical: TypeAlias = tuple[tuple[int, Fraction], ...]
Terms: TypeAlias = dict[Radical, Fraction]

TOO_LARGE: int = 10**MOST_DIGITS
_ONE: Terms = {(): Fraction(1)}
#: These bound the work of one step. Past them, intervals take over.
_MOST_TERMS = 64
_MOST_PRODUCTS = 1100
_INDEX_PRIMES = (2, 3, 5, 7)
_MOST_CONJUGATIONS = 10


class NoExactForm(Exception):
    """The value exists, but not as a sum of radicals of a handy size."""


@dataclass(frozen=True)
class Surd:
    """An irrational sum of (radical, coefficient) terms, in order."""

    terms: tuple[tuple[Radical, Fraction], ...]


Exact: TypeAlias = Fraction | Surd


def is_too_large(value: Fraction) -> bool:
    return abs(value.numerator) >= TOO_LARGE or value.denominator >= TOO_LARGE


def add(left: Exact, right: Exact) -> Exact:
    return _value(_sum(_terms(left), _terms(right)))


def subtract(left: Exact, right: Exact) -> Exact:
    return _value(_sum(_terms(left), _scaled(_terms(right), Fraction(-1))))


def multiply(left: Exact, right: Exact) -> Exact:
    return _value(_product(_terms(left), _terms(right)))


def divide(left: Exact, right: Exact) -> Exact:
    return _value(_product(_terms(left), _inverse(_terms(right))))


def power(base: Exact, exponent: Exact) -> Exact:
    """For a positive base."""
    if isinstance(exponent, Surd):
        raise NoExactForm
    if isinstance(base, Fraction) and exponent.denominator == 1:
        return _rational_power(base, exponent.numerator)
    terms = _terms(base)
    if len(terms) == 1:
        return _value(_term_power(terms, exponent))
    if exponent.denominator != 1:
        raise NoExactForm
    return _value(_sum_power(terms if exponent > 0 else _inverse(terms), abs(exponent.numerator)))


def _terms(value: Exact) -> Terms:
    if isinstance(value, Surd):
        return dict(value.terms)
    return {(): value} if value else {}


def _value(terms: Terms) -> Exact:
    if not any(terms):
        rational = terms.get((), Fraction(0))
        if is_too_large(rational):
            raise TooLarge
        return rational
    return Surd(tuple(sorted(terms.items())))


def _checked(terms: Terms) -> Terms:
    """Without its zero terms, provided that what is left is canonical and of a handy size."""
    terms = {radical: coefficient for radical, coefficient in terms.items() if coefficient}
    factors = [factor for radical in terms for factor in radical]
    if not factors:
        return terms
    # A large base has not been split into primes, so it may share one with another.
    large = {base for base, _ in factors if base > TRIAL_LIMIT}
    if (
        len(terms) > _MOST_TERMS
        or any(map(is_too_large, terms.values()))
        or any(is_too_large(exponent) for _, exponent in factors)
        or any(math.gcd(*pair) > 1 for pair in combinations(large, 2))
    ):
        raise NoExactForm
    return terms


def _scaled(terms: Terms, factor: Fraction) -> Terms:
    return {radical: coefficient * factor for radical, coefficient in terms.items()}


def _sum(left: Terms, right: Terms) -> Terms:
    return _checked({key: left.get(key, 0) + right.get(key, Fraction(0)) for key in left | right})


def _product(left: Terms, right: Terms) -> Terms:
    if len(left) * len(right) > _MOST_PRODUCTS:
        raise NoExactForm
    result: Terms = defaultdict(Fraction)
    for radical, coefficient in left.items():
        for other, other_coefficient in right.items():
            exponents = dict(radical)
            for base, exponent in other:
                exponents[base] = exponents.get(base, 0) + exponent
            product, carried = _reduced(exponents)
            result[product] += coefficient * other_coefficient * carried
    return _checked(result)


def _reduced(exponents: dict[int, Fraction]) -> tuple[Radical, Fraction]:
    """A product of powers as a radical, and the rational factor that comes out of it."""
    radical, carried = [], Fraction(1)
    for base, exponent in sorted(exponents.items()):
        whole, rest = divmod(exponent, 1)
        if whole:
            carried *= _rational_power(Fraction(base), whole)
        if rest:
            radical.append((base, rest))
    return tuple(radical), carried


def _rational_power(base: Fraction, exponent: int) -> Fraction:
    fewest_bits = max(base.numerator, base.denominator).bit_length() - 1
    if fewest_bits * abs(exponent) > TOO_LARGE.bit_length():
        raise TooLarge
    result = base**exponent
    if is_too_large(result):
        raise TooLarge
    return result


def _term_power(terms: Terms, exponent: Fraction) -> Terms:
    """One positive term to any rational power."""
    [(radical, coefficient)] = terms.items()
    exponents: dict[int, Fraction] = defaultdict(Fraction, radical)
    for whole, side in ((coefficient.numerator, 1), (coefficient.denominator, -1)):
        for base, times in coprime_powers(whole):
            exponents[base] += side * times
    raised = {base: old * exponent for base, old in exponents.items()}
    try:
        product, carried = _reduced(raised)
    except TooLarge:
        if any(new.denominator > 1 for new in raised.values()):
            raise NoExactForm from None  # Irrational, so only its size can make it too large.
        raise
    return _checked({product: carried})


def _sum_power(terms: Terms, exponent: int) -> Terms:
    result = _ONE
    for bit in f"{exponent:b}":
        result = _product(result, result)
        if bit == "1":
            result = _product(result, terms)
    return result


def _inverse(terms: Terms) -> Terms:
    """Multiply top and bottom by conjugates until the bottom is a single term."""
    top, bottom = _ONE, terms
    for _ in range(_MOST_CONJUGATIONS):
        if len(bottom) == 1:
            [(radical, coefficient)] = bottom.items()
            flipped, carried = _reduced({base: -exponent for base, exponent in radical})
            return _product(top, {flipped: carried / coefficient})
        conjugates = _conjugates(bottom)
        top, bottom = _product(top, conjugates), _product(bottom, conjugates)
    raise NoExactForm


def _conjugates(terms: Terms) -> Terms:
    """A multiplier that lowers the index of one base by a prime factor: a − √b for a + √b.

    It is the product of the other conjugates over that smaller field, up to sign, found from
    traces by the Faddeev-LeVerrier recurrence.
    """
    base = max(base for radical in terms for base, _ in radical)
    index = math.lcm(*(dict(radical).get(base, Fraction(0)).denominator for radical in terms))
    degree = next((prime for prime in _INDEX_PRIMES if index % prime == 0), None)
    if degree is None:
        raise NoExactForm
    multiplier = _ONE
    for step in range(1, degree):
        product = _product(terms, multiplier)
        in_smaller_field = {
            radical: coefficient
            for radical, coefficient in product.items()
            if (index // degree) % dict(radical).get(base, Fraction(0)).denominator == 0
        }
        multiplier = _sum(product, _scaled(in_smaller_field, Fraction(-degree, step)))
    return multiplier

"""Signs and limits that deal in whole numbers."""

import math
from collections.abc import Callable
from fractions import Fraction

from swapsolve.equations.numbers import arithmetic, huge, inexact, primes, surds
from swapsolve.equations.numbers.arithmetic import Value, as_fraction, known_sign, not_shown, sign
from swapsolve.equations.numbers.errors import Undefined
from swapsolve.equations.numbers.huge import Huge, Parity
from swapsolve.equations.numbers.inexact import Inexact

#: 450! is the first with more than 1,000 digits.
LARGEST_FACTORIAL = 449
LARGEST_BEFORE_PRIME = 200
_WHOLE_POWER = "In these rules, a power needs whole numbers: 0, 1, 2 and so on."
_WHOLE_ROOT = "In these rules, a root needs whole numbers, and must come out whole."


def _integer(value: Value, rule: str) -> int | None:
    """The value as an int; None for a Huge that is known to be one."""
    if isinstance(value, Huge):
        if value.integer:
            return None
        raise Undefined(rule) if value.parity is Parity.EVEN_DENOMINATOR else not_shown()
    rational = as_fraction(value)
    if rational is None or rational.denominator != 1:
        raise Undefined(rule)
    return rational.numerator


def _whole(value: Value, least: int, rule: str) -> int | None:
    """As `_integer`, for a value that must be at least 0 or 1."""
    surely_enough = isinstance(value, Huge) and value.bounds.low >= least
    if not surely_enough and known_sign(value) < least:
        raise Undefined(rule)
    return _integer(value, rule)


def on_wholes(
    function: Callable[..., int | Huge], rule: str, least: tuple[int, ...], least_result: int = 0
) -> Callable[..., Value]:
    """A sign made from a function of ints. Operands must be at least `least`, each 0 or 1."""

    def apply(*operands: Value) -> Value:
        numbers = [_whole(*pair, rule) for pair in zip(operands, least, strict=True)]
        result = huge.whole_from(least_result) if None in numbers else function(*numbers)
        if isinstance(result, Huge):
            return result
        return _result(Fraction(result), *operands)

    return apply


def _result(value: Fraction, *operands: Value) -> Value:
    if surds.is_too_large(value):
        return huge.facts(value)
    numerical = any(isinstance(operand, Inexact) for operand in operands)
    return inexact.assumed(value) if numerical else value


def _factorial(number: int) -> int | Huge:
    if number > LARGEST_FACTORIAL:
        return huge.whole_from(surds.TOO_LARGE, Parity.EVEN)
    return math.factorial(number)


def _count_factors(number: int) -> int | Huge:
    return primes.factor_count(number) or huge.whole_from(
        2, reason="That number is too large for its factors to be counted."
    )


factorial = on_wholes(_factorial, "! takes a whole number: 0, 1, 2 and so on.", (0,), 1)
count_factors = on_wholes(_count_factors, "Only a counting number has factors to count.", (1,), 1)
remainder = on_wholes(int.__mod__, "rem takes whole numbers, and cannot divide by 0.", (0, 1))
least_common_multiple = on_wholes(math.lcm, "lcm takes counting numbers: 1, 2, 3…", (1, 1), 1)
_gcd = on_wholes(math.gcd, "gcf takes whole numbers: 0, 1, 2 and so on.", (0, 0), 1)


def greatest_common_factor(left: Value, right: Value) -> Value:
    if not (sign(left) or sign(right) or known_sign(left) or known_sign(right)):
        raise Undefined("0 and 0 have no greatest common factor.")
    return _gcd(left, right)


def prime_above(value: Value) -> Value:
    def is_below(number: int) -> bool:
        return known_sign(arithmetic.subtract(value, Fraction(number))) < 0

    if known_sign(arithmetic.subtract(value, Fraction(LARGEST_BEFORE_PRIME))) > 0:
        raise Undefined(f"prime takes a value up to {LARGEST_BEFORE_PRIME}.")
    if isinstance(value, Huge):
        return huge.whole_from(2)
    floor = math.floor(inexact.enclose(value).low)
    above = (prime for prime in primes.small_primes() if prime > floor and is_below(prime))
    return _result(Fraction(next(above)), value)


def whole_power(base: Value, exponent: Value) -> Value:
    for operand in (base, exponent):
        _whole(operand, 0, _WHOLE_POWER)
    return arithmetic.power(base, exponent)


def whole_root(index: Value, radicand: Value) -> Value:
    _whole(index, 1, _WHOLE_ROOT)
    _whole(radicand, 0, _WHOLE_ROOT)
    if isinstance(radicand, Huge) and index == 1:
        return radicand
    result = arithmetic.root(index, radicand)
    _integer(result, _WHOLE_ROOT)
    return result


def whole_square_root(radicand: Value) -> Value:
    return whole_root(arithmetic.TWO, radicand)


def refuse_negative(value: Value) -> None:
    if not (isinstance(value, Huge) and value.bounds.low >= 0) and known_sign(value) < 0:
        raise Undefined("In these rules, no part may go below 0.")


def refuse_fraction(value: Value) -> None:
    _integer(value, "In these rules, no part may be a fraction.")

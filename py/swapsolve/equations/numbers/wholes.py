"""Signs and limits that deal in whole numbers."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from swapsolve.core.messages import Words, _
from swapsolve.equations.numbers import arithmetic, huge, inexact, primes, surds, towers
from swapsolve.equations.numbers.arithmetic import Value, as_fraction, known_sign, not_shown, sign
from swapsolve.equations.numbers.errors import Undefined
from swapsolve.equations.numbers.huge import Huge, Parity
from swapsolve.equations.numbers.inexact import Inexact

#: 450! is the first with more than 1,000 digits.
LARGEST_FACTORIAL = 449
LARGEST_BEFORE_PRIME = 200
LARGEST_TO_DIVIDE = LARGEST_TO_FACTOR = 1000
_WHOLE_POWER = _("In these rules, a power needs whole numbers: 0, 1, 2 and so on.")
_WHOLE_ROOT = _("In these rules, a root needs whole numbers, and must come out whole.")
_COUNTING = _("Only a counting number has factors to count.")
_UNCOUNTED = huge.whole_from(2, reason=_("That number is too large for its factors to be counted."))


def _integer(value: Value, rule: Words) -> int | None:
    """The value as an int; None for a Huge that is known to be one."""
    if isinstance(value, Huge):
        if value.integer:
            return None
        raise Undefined(rule) if value.parity is Parity.EVEN_DENOMINATOR else not_shown()
    rational = as_fraction(value)
    if rational is None or rational.denominator != 1:
        raise Undefined(rule)
    return rational.numerator


def _whole(value: Value, least: int, rule: Words) -> int | None:
    """As `_integer`, for a value that must be at least 0 or 1."""
    surely_enough = isinstance(value, Huge) and value.bounds.low >= least
    if not surely_enough and known_sign(value) < least:
        raise Undefined(rule)
    return _integer(value, rule)


@dataclass(frozen=True, eq=False)
class OnWholes:
    """A sign made from a function of ints, which gives an int."""

    function: Callable[..., int | Huge]
    #: Said where an operand is not allowed.
    rule: Words
    #: The least that each operand may be, 0 or 1.
    least: tuple[int, ...]
    least_result: int = 0
    #: The most that the first operand may be.
    most: int | None = None
    #: For one operand past the size limit, where the result can still be known.
    of_huge: Callable[[Huge], Value | None] | None = None

    def __call__(self, *operands: Value) -> Value:
        first = operands[0]
        if self.most is not None and _is_above(first, self.most):
            raise Undefined(self.rule)
        if self.of_huge and isinstance(first, Huge) and (known := self.of_huge(first)) is not None:
            return known
        numbers = [_whole(*pair, self.rule) for pair in zip(operands, self.least, strict=True)]
        result = huge.whole_from(self.least_result) if None in numbers else self.function(*numbers)
        return result if isinstance(result, Huge) else _result(Fraction(result), *operands)


def _is_above(value: Value, limit: int) -> bool:
    return known_sign(arithmetic.subtract(value, Fraction(limit))) > 0


def _result(value: Fraction, *operands: Value) -> Value:
    if surds.is_too_large(value):
        return huge.facts(value)
    numerical = any(isinstance(operand, Inexact) for operand in operands)
    return inexact.assumed(value) if numerical else value


def _factorial(number: int) -> int | Huge:
    if number > LARGEST_FACTORIAL:
        operand = huge.facts(Fraction(number))
        step = huge.Step("!", operand, operand)
        return huge.whole_from(surds.TOO_LARGE, Parity.EVEN)._replace(form=step)
    return math.factorial(number)


def _count_factors(number: int) -> int | Huge:
    factors = primes.prime_factors(number)
    return _UNCOUNTED if factors is None else math.prod(times + 1 for times in factors.values())


def _count_huge_factors(number: Huge) -> Value | None:
    powers = towers.prime_powers(number) if number.sign == 1 else None
    if powers is None:
        return None
    if any(times < 0 or times.denominator > 1 for times in powers.values()):
        raise Undefined(_COUNTING)
    return _result(Fraction(math.prod(times + 1 for times in powers.values())))


factorial = OnWholes(_factorial, _("! takes a whole number: 0, 1, 2 and so on."), (0,), 1)
count_factors = OnWholes(_count_factors, _COUNTING, (1,), 1, of_huge=_count_huge_factors)
count_few_factors = OnWholes(
    _count_factors,
    _("In this division, factors takes a counting number up to {most:,}.", most=LARGEST_TO_FACTOR),
    (1,),
    1,
    LARGEST_TO_FACTOR,
)
remainder = OnWholes(
    int.__mod__,
    _("rem takes two counting numbers, the first up to {most:,}.", most=LARGEST_TO_DIVIDE),
    (1, 1),
    most=LARGEST_TO_DIVIDE,
)
whole_remainder = OnWholes(
    int.__mod__, _("rem takes whole numbers, and cannot divide by 0."), (0, 1)
)
least_common_multiple = OnWholes(math.lcm, _("lcm takes counting numbers: 1, 2, 3…"), (1, 1), 1)
_gcd = OnWholes(math.gcd, _("gcf takes whole numbers: 0, 1, 2 and so on."), (0, 0), 1)


def greatest_common_factor(left: Value, right: Value) -> Value:
    if not (sign(left) or sign(right) or known_sign(left) or known_sign(right)):
        raise Undefined(_("0 and 0 have no greatest common factor."))
    return _gcd(left, right)


def prime_above(value: Value) -> Value:
    def is_below(number: int) -> bool:
        return known_sign(arithmetic.subtract(value, Fraction(number))) < 0

    if _is_above(value, LARGEST_BEFORE_PRIME):
        raise Undefined(_("prime takes a value up to {most}.", most=LARGEST_BEFORE_PRIME))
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
        raise Undefined(_("In these rules, no part may go below 0."))


def refuse_fraction(value: Value) -> None:
    _integer(value, _("In these rules, no part may be a fraction."))

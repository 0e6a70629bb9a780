"""Exact facts about values that are too large to write out: remainders and prime factors.

Each function follows the steps that made the value, and gives None where it cannot tell.
"""

import math
from fractions import Fraction

from swapsolve.equations.numbers import huge, primes
from swapsolve.equations.numbers.arithmetic import Value
from swapsolve.equations.numbers.huge import Huge, Step
from swapsolve.equations.numbers.surds import TOO_LARGE

#: The exponent of each prime in the size of a value.
PrimePowers = dict[int, Fraction]
#: Unequal values almost always leave different remainders on one of these.
_TELLING_PRIMES = (999_983, 999_979, 999_961)


def remainder(value: Value, modulus: int) -> Fraction | None:
    """What is left of a rational value, from 0 up, when multiples of the modulus are taken off."""
    form = value.form if isinstance(value, Huge) else value
    if isinstance(form, Fraction):
        return form % modulus
    if not isinstance(form, Step) or modulus >= TOO_LARGE:
        return None
    assert isinstance(value, Huge)
    left_over = _by_step(form, modulus)
    if left_over is None:
        left_over = _by_primes(value, modulus)
    return None if left_over is None else left_over % modulus


def _by_step(step: Step, modulus: int) -> Fraction | None:
    sign, left, right = step
    if sign == "!":
        # The numbers up to a thousand are enough to hold every modulus that a game can need.
        reached = math.factorial(min(int(left.bounds.low), primes.TRIAL_LIMIT))
        return Fraction(0) if reached % modulus == 0 else None
    if sign == "*":
        return _of_power(left, right, modulus)
    if sign == "x" and isinstance(left.form, Fraction):
        left, right = right, left
    if sign in "x/" and isinstance(right.form, Fraction):
        factor = right.form if sign == "x" else 1 / right.form
        other = remainder(left, modulus * factor.denominator)
        return None if other is None else other * factor
    if sign == "/":
        return None
    one, two = remainder(left, modulus), remainder(right, modulus)
    if one is None or two is None:
        return None
    if sign == "x":
        return one * two if one.denominator == two.denominator == 1 else None
    return one + two if sign == "+" else one - two


def _of_power(base: Huge, exponent: Huge, modulus: int) -> Fraction | None:
    """By Euler's theorem, powers repeat once the exponent has passed the modulus's bit length."""
    whole_base, times = remainder(base, modulus), exponent.form
    if whole_base is None or whole_base.denominator > 1:
        return None
    if not isinstance(times, Fraction):
        cycle, start = _totient(modulus), modulus.bit_length()
        times = remainder(exponent, cycle) if cycle and exponent.bounds.low >= start else None
        if times is None:
            return None
        times += cycle * start
    if times < 0 or times.denominator > 1:
        return None
    return Fraction(pow(whole_base.numerator, times.numerator, modulus))


def _totient(number: int) -> int:
    """Euler's function, or 0 for a number with a large prime factor."""
    powers = primes.coprime_powers(number)
    if any(base >= primes.TRIAL_LIMIT**2 for base, _times in powers):
        return 0
    return math.prod((prime - 1) * pow(prime, times - 1) for prime, times in powers)


def _by_primes(value: Huge, modulus: int) -> Fraction | None:
    """For roots and quotients of powers, such as √(9^(9^9))."""
    powers = prime_powers(value)
    if powers is None or not value.sign or any(times.denominator > 1 for times in powers.values()):
        return None
    below = {prime: -int(times) for prime, times in powers.items() if times < 0}
    if sum(prime.bit_length() * times for prime, times in below.items()) > TOO_LARGE.bit_length():
        return None
    bottom = math.prod(prime**times for prime, times in below.items())
    above = ((prime, int(times)) for prime, times in powers.items() if times > 0)
    top = math.prod(pow(prime, times, modulus * bottom) for prime, times in above)
    return Fraction(value.sign * top, bottom)


def prime_powers(value: Huge) -> PrimePowers | None:
    """For a value that is made by products, quotients and powers, and is not zero."""
    form = value.form
    if form is None or form == 0:
        return None
    if isinstance(form, Fraction):
        top, bottom = map(primes.prime_factors, (abs(form.numerator), form.denominator))
        if top is None or bottom is None:
            return None
        return {prime: Fraction(top[prime] - bottom[prime]) for prime in top | bottom}
    sign, left, right = form
    if sign == "!":
        return _of_factorial(left)
    if sign in "+-":
        other = right if left.form == 0 else left
        return prime_powers(other) if 0 in (left.form, right.form) else None
    one = prime_powers(left)
    if one is not None and sign == "*" and isinstance(right.form, Fraction):
        return {prime: times * right.form for prime, times in one.items()}
    two = None if one is None or sign == "*" else prime_powers(right)
    if one is None or two is None:
        return None
    side = 1 if sign == "x" else -1
    both = {prime: one.get(prime, 0) + side * two.get(prime, Fraction(0)) for prime in one | two}
    return {prime: times for prime, times in both.items() if times}


def _of_factorial(operand: Huge) -> PrimePowers | None:
    """By Legendre's formula."""
    number = operand.form
    if not isinstance(number, Fraction) or number > primes.TRIAL_LIMIT:
        return None
    levels = range(1, primes.TRIAL_LIMIT.bit_length())
    return {
        prime: Fraction(sum(number // prime**level for level in levels))
        for prime in primes.small_primes()
        if prime <= number
    }


def are_equal(left: Value, right: Value) -> bool | None:
    one, two = huge.facts(left), huge.facts(right)
    if huge.subtract(one, two).sign:
        return False
    if one.form is not None and one.form == two.form and remainder(one, 2) is not None:
        return True
    if None not in (one.sign, two.sign):
        powers, others = prime_powers(one), prime_powers(two)
        if powers is not None and others is not None:
            return powers == others and one.sign == two.sign
    for prime in _TELLING_PRIMES:
        left_over = {remainder(one, prime), remainder(two, prime)}
        if None not in left_over and len(left_over) == 2:
            return False
    return None

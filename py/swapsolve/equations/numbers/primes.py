"""Whole-number tools, each with a bounded running time on numbers of up to 1,000 digits."""

import math
from collections import Counter
from functools import cache, lru_cache

TRIAL_LIMIT = 1000
#: Below this, the first 13 primes are enough witnesses to prove a number prime (Miller-Rabin).
_PROVABLE = 3_317_044_064_679_887_385_961_981
_WITNESSES = 13
_MOST_RHO_STEPS = 60_000
_LARGEST_TO_SPLIT = 10**60


@cache
def small_primes() -> tuple[int, ...]:
    composites = {
        multiple
        for factor in range(2, math.isqrt(TRIAL_LIMIT) + 1)
        for multiple in range(factor * factor, TRIAL_LIMIT, factor)
    }
    return tuple(number for number in range(2, TRIAL_LIMIT) if number not in composites)


def floor_root(number: int, index: int) -> int:
    """The largest whole number whose `index`th power is at most `number`."""
    if index >= number.bit_length():
        return min(number, 1)
    guess: int = 1 << -(-number.bit_length() // index)
    while True:
        better = ((index - 1) * guess + number // guess ** (index - 1)) // index
        if better >= guess:
            return guess
        guess = better


@lru_cache(maxsize=2048)
def coprime_powers(number: int) -> tuple[tuple[int, int], ...]:
    """A counting number as (base, exponent) pairs.

    The bases are primes below TRIAL_LIMIT, and at most one larger number that has no such
    factor and is no perfect power.
    """
    powers: list[tuple[int, int]] = []
    for prime in small_primes():
        if number == 1:
            return tuple(powers)
        exponent = 0
        while number % prime == 0:
            number //= prime
            exponent += 1
        if exponent:
            powers.append((prime, exponent))
    return tuple(powers) if number == 1 else (*powers, _as_power(number))


def _as_power(number: int) -> tuple[int, int]:
    """The smallest base, with its exponent, of a number that has no small factor."""
    for index in small_primes():
        if TRIAL_LIMIT**index > number:
            break
        root = floor_root(number, index)
        if root**index == number:
            base, exponent = _as_power(root)
            return base, exponent * index
    return number, 1


@lru_cache(maxsize=256)
def prime_factors(number: int) -> Counter[int] | None:
    """How often each prime goes into a counting number, or None where that would take too long."""
    exponents: Counter[int] = Counter()
    waiting = list(coprime_powers(number))
    while waiting:
        base, exponent = waiting.pop()
        if base < TRIAL_LIMIT**2 or _is_proved_prime(base):
            exponents[base] += exponent
            continue
        factor = _find_factor(base)
        if factor is None:
            return None
        waiting += [(factor, exponent), (base // factor, exponent)]
    return exponents


def _is_proved_prime(number: int) -> bool:
    if number >= _PROVABLE:
        return False
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    for witness in small_primes()[:_WITNESSES]:
        first = pow(witness, (number - 1) >> twos, number)
        if first != 1 and all(pow(first, 1 << k, number) != number - 1 for k in range(twos)):
            return False
    return True


def _find_factor(number: int) -> int | None:
    """Pollard's rho, for a fixed number of steps."""
    if number > _LARGEST_TO_SPLIT:
        return None
    slow = fast = 2
    shift = 1
    for _ in range(_MOST_RHO_STEPS):
        slow = (slow * slow + shift) % number
        fast = ((fast * fast + shift) ** 2 + shift) % number
        common = math.gcd(slow - fast, number)
        if common == number:
            slow = fast = 2
            shift += 1
        elif common > 1:
            return common
    return None

"""Undoing the signs on whole numbers about which divisibility says enough.

Each gives every whole number that makes `result` beside `known`, or None if they are too many.
"""

from math import isqrt, lcm

_MOST_TO_FACTOR = 10**5


def undo_remainder(result: int, known: int, known_first: bool) -> list[int] | None:
    if not known_first:
        return None if result < known else []
    if known < result:
        return []
    divisors = divisors_of(known - result)
    return divisors and [divisor for divisor in divisors if divisor > result]


def undo_common_multiple(result: int, known: int, _known_first: bool) -> list[int] | None:
    if 0 in (result, known) or result % known:
        return []
    # The other side holds all of result ÷ known, and perhaps a part of known too.
    divisors = divisors_of(known)
    least = result // known
    return divisors and [least * d for d in divisors if lcm(least * d, known) == result]


def undo_common_factor(result: int, known: int, _known_first: bool) -> list[int] | None:
    if result == 0 or known % result:
        return []
    return None if known else [result]


def divisors_of(number: int) -> list[int] | None:
    if not 0 < number <= _MOST_TO_FACTOR:
        return None
    small = [divisor for divisor in range(1, isqrt(number) + 1) if number % divisor == 0]
    return sorted({*small, *(number // divisor for divisor in small)})

"""Values in the notation of the game, which is the same in every language."""

import math
from collections import defaultdict
from decimal import Context
from fractions import Fraction

from swapsolve.equations.numbers.arithmetic import Value, sign
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.numbers.inexact import enclose
from swapsolve.equations.numbers.surds import Radical, Surd

ABOUT = "≈"
_SHOWN_DIGITS = 8
_LONGEST_SHORT_TEXT = 24
_LARGEST_INDEX_AS_ROOT = 99


def value_text(value: Value) -> str:
    """In full and exact, such as 23, -1/3 or 2×√2, where the value has such a form."""
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Surd):
        return "".join(_term_text(*term) for term in value.terms).removeprefix("+")
    return _roughly(value)


def short_text(value: Value, power_label: str = "*") -> str:
    """Exact where that is short, else such as "≈1.23794×10^27"."""
    text = value_text(value)
    if len(text) > _LONGEST_SHORT_TEXT:
        text = _roughly(value)
    return text.replace("-", "−").replace("*", power_label)


def _roughly(value: Value) -> str:
    if isinstance(value, Huge):
        return "…"
    if sign(value) == 0:
        return f"{ABOUT}0"
    context = Context(prec=_SHOWN_DIGITS)
    rounded = context.normalize(enclose(value).low)
    exponent = rounded.adjusted()
    if abs(exponent) < _SHOWN_DIGITS:
        return f"{ABOUT}{rounded:f}"
    return f"{ABOUT}{context.scaleb(rounded, -exponent):f}×10^{exponent}"


def _term_text(radical: Radical, coefficient: Fraction) -> str:
    factors = _radical_factors(radical)
    if abs(coefficient.numerator) != 1 or not factors:
        factors.insert(0, str(abs(coefficient.numerator)))
    below = f"/{coefficient.denominator}" if coefficient.denominator > 1 else ""
    return ("+" if coefficient > 0 else "-") + "×".join(factors) + below


def _radical_factors(radical: Radical) -> list[str]:
    """Roots with one index share a sign, so that √2×√3 is written √6."""
    by_index: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for base, exponent in radical:
        by_index[exponent.denominator].append((base, exponent.numerator))
    factors = []
    for index, powers in sorted(by_index.items()):
        bits = sum(base.bit_length() * times for base, times in powers)
        if index == 2 or (index <= _LARGEST_INDEX_AS_ROOT and bits < 64):
            radicand = math.prod(base**times for base, times in powers)
            factors.append(f"√{radicand}" if index == 2 else f"({index}√{radicand})")
        else:
            factors += [f"({base}*({times}/{index}))" for base, times in powers]
    return factors

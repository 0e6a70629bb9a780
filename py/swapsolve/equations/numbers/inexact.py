"""Values with no exact form, such as 2*√2, which are known to as many digits as are asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from swapsolve.core.messages import _
from swapsolve.equations.numbers import intervals
from swapsolve.equations.numbers.errors import MOST_DIGITS, TooLarge
from swapsolve.equations.numbers.intervals import ROUGH, Combine, Interval
from swapsolve.equations.numbers.surds import Exact, Surd

#: How many digits beyond the largest or smallest part two values must share to count as equal.
SPARE_DIGITS = 100
_MOST_PRECISION = 4 * MOST_DIGITS
_TOO_FINE = _("Two parts of this are too close together to tell apart.")
#: An irrational value is too large if its size is outside these.
_LARGEST, _SMALLEST = Decimal(f"1e{MOST_DIGITS}"), Decimal(f"1e-{MOST_DIGITS}")


@dataclass(eq=False)
class Inexact:
    """One step of interval arithmetic on two values."""

    combine: Combine
    left: "Sized"
    right: "Sized"
    #: The digits that its largest or smallest part needs.
    reach: int
    #: It rests on taking two values to be equal because all their digits agree.
    assumed: bool
    #: The precision at which its sign and leading digits are known.
    precision: int = ROUGH
    _boxes: dict[int, Interval] = field(default_factory=dict, repr=False)

    def enclosure(self, digits: int) -> Interval:
        digits = max(digits, self.precision)
        if digits not in self._boxes:
            left, right = enclose(self.left, digits), enclose(self.right, digits)
            self._boxes[digits] = self.combine(left, right, digits)
        return self._boxes[digits]


#: A value within the size limit.
Sized: TypeAlias = Fraction | Surd | Inexact


def enclose(value: Sized, digits: int = ROUGH) -> Interval:
    """An interval around the value, which fixes its sign unless it is zero."""
    if isinstance(value, Fraction):
        return intervals.around(value, digits)
    if isinstance(value, Surd):
        return _enclose_surd(value, digits)
    return value.enclosure(digits)


@lru_cache(maxsize=512)
def _enclose_surd(surd: Surd, digits: int) -> Interval:
    # A surd is never zero, but its terms may cancel for many digits.
    working = digits + 10
    while working <= digits + _MOST_PRECISION:
        total = intervals.around(0, working)
        for radical, coefficient in surd.terms:
            term = intervals.around(coefficient, working)
            for base, exponent in radical:
                term = intervals.multiply(term, _enclose_power(base, exponent, working), working)
            total = intervals.add(total, term, working)
        if total.is_sharp(digits):
            return total
        working += working - digits + SPARE_DIGITS
    raise TooLarge(_TOO_FINE)


@lru_cache(maxsize=512)
def _enclose_power(base: int, exponent: Fraction, digits: int) -> Interval:
    around = intervals.around
    return intervals.power(around(base, digits), around(exponent, digits), digits)


def is_assumed(value: object) -> bool:
    return isinstance(value, Inexact) and value.assumed


def assumed(value: Sized) -> Inexact:
    """The value, marked as resting on a numerical comparison."""
    return Inexact(intervals.multiply, value, Fraction(1), _reach(value), assumed=True)


def combined(combine: Combine, left: Sized, right: Sized) -> Inexact:
    """The result of one step. Raises TooLarge if its size is past the limit."""
    value = _step(combine, left, right)
    if not _out_of_range(value.enclosure(ROUGH)) and not _sharpen(value):
        return assumed(Fraction(0))
    check_size(value)
    value.reach = max(value.reach, abs(value.enclosure(ROUGH).high.adjusted()))
    return value


def check_size(value: Surd | Inexact) -> None:
    if _out_of_range(enclose(value)):
        raise TooLarge


def agree(left: Sized, right: Sized) -> bool:
    """Whether two values are the same to SPARE_DIGITS more digits than any of their parts need."""
    difference = _step(intervals.subtract, left, right)
    return difference.enclosure(ROUGH).sign is None and not _sharpen(difference)


def nearby_fraction(value: Inexact) -> Fraction | None:
    """The fraction that the value agrees with, if it has one of a size like that of its parts."""
    guess = Fraction(value.enclosure(next(_precisions(value))).low)
    guess = guess.limit_denominator(10 ** (value.reach // 2 + SPARE_DIGITS // 5))
    return guess if agree(value, guess) else None


def _step(combine: Combine, left: Sized, right: Sized) -> Inexact:
    reach = max(_reach(left), _reach(right))
    return Inexact(combine, left, right, reach, is_assumed(left) or is_assumed(right))


def _precisions(value: Inexact) -> Iterator[int]:
    """Enough for the largest and the smallest part at once; round, so that work is shared."""
    enough = (2 * value.reach // SPARE_DIGITS + 2) * SPARE_DIGITS
    yield enough
    yield min(2 * enough, _MOST_PRECISION)


def _sharpen(value: Inexact) -> bool:
    """Raise its precision until its leading digits are known. False if it cannot be told from 0."""
    if value.enclosure(ROUGH).is_sharp():
        return True
    negligible = Decimal(f"1e-{value.reach + SPARE_DIGITS}")
    for digits in _precisions(value):
        box = value.enclosure(digits)
        if box.is_sharp() or _out_of_range(box):
            value.precision = digits
            return True
        if box.sign is None and max(end.copy_abs() for end in box) < negligible:
            return False
    raise TooLarge(_TOO_FINE)


def _out_of_range(box: Interval) -> bool:
    if box.sign is None:
        return box.low >= 0 and 0 < box.high < _SMALLEST
    low, high = box if box.sign > 0 else intervals.negated(box)
    return low >= _LARGEST or high < _SMALLEST


def _reach(value: Sized) -> int:
    if isinstance(value, Inexact):
        return value.reach
    return max(map(_digits_needed, _rationals_in(value)))


def _rationals_in(value: Exact) -> Iterator[Fraction]:
    if isinstance(value, Fraction):
        yield value
        return
    for radical, coefficient in value.terms:
        yield coefficient
        for base, exponent in radical:
            yield from (Fraction(base), exponent)


def _digits_needed(value: Fraction) -> int:
    return len(str(max(abs(value.numerator), value.denominator)))

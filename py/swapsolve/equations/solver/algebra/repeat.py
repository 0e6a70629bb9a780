"""Signs with one operand, applied any number of times, as where a sign cube may be reused."""

from collections.abc import Callable, Iterator, Sequence

from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.numbers.nature import Nature
from swapsolve.equations.solver.numbers.number import (
    EVERY_NUMBER,
    Enclosure,
    Number,
    Numbers,
    is_too_large,
)

#: Repeated roots close in on 1 for ever. From this near, one enclosure covers all the rest.
_NEAR_ONE = 1e-4
_MOST_LISTED = 60


class Repeat(Algebra):
    def __init__(self, signs: Sequence[Algebra]) -> None:
        self._signs = signs
        self.work = 20 * len(signs) ** 2

    def apply(self, first: Number, second: Number, /) -> Numbers:
        def next_values(number: Number) -> Iterator[Number]:
            for sign in self._signs:
                yield from map(_reaching_one, sign.apply(number, second))

        try:
            return tuple(_closure(first, next_values))
        except _Unlisted:
            return EVERY_NUMBER

    def firsts(self, result: Number, second: Number, /) -> Numbers | None:
        def earlier_values(number: Number) -> Iterator[Number]:
            for sign in self._signs:
                found = sign.firsts(number, second)
                if found is None or _reaching_one(number) is not number:
                    raise _Unlisted
                yield from (value for value in found if not is_too_large(value))

        try:
            return tuple(_closure(result, earlier_values))
        except _Unlisted:
            return None

    def nature(self, first: Nature, second: Nature) -> Nature:
        while True:
            wider = first
            for sign in self._signs:
                wider = wider.union(sign.nature(first, second))
            if wider == first:
                return first
            first = wider


class _Unlisted(Exception):
    """There are too many values to list."""


def _closure(start: Number, following: Callable[[Number], Iterator[Number]]) -> list[Number]:
    """`start` and all that follows from it. What an earlier number covers adds nothing new."""
    found = [start]
    for number in found:
        for value in following(number):
            if not any(_covers(earlier, value) for earlier in reversed(found)):
                found.append(value)
            if len(found) > _MOST_LISTED:
                raise _Unlisted
    return found


def _covers(wide: Number, narrow: Number) -> bool:
    if not (isinstance(wide, Enclosure) and isinstance(narrow, Enclosure)):
        return wide == narrow
    inside = wide.low <= narrow.low and narrow.high <= wide.high
    return inside and wide.sign == narrow.sign and wide.grade <= narrow.grade


def _reaching_one(number: Number) -> Number:
    """An enclosure that comes near a size of 1, widened to reach it."""
    if isinstance(number, Enclosure) and number.low < _NEAR_ONE and number.high > -_NEAR_ONE:
        return number._replace(low=min(number.low, 0.0), high=max(number.high, 0.0))
    return number

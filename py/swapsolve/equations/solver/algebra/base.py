"""What the search must know about a sign."""

from abc import ABC, abstractmethod
from enum import IntEnum
from typing import NamedTuple

from swapsolve.equations.solver.numbers.nature import Nature
from swapsolve.equations.solver.numbers.number import Number, Numbers, Ratio
from swapsolve.equations.solver.numbers.scales import Line


class Dump(NamedTuple):
    """With `kept` on one side, the result is the same whatever stands on the other."""

    kept_first: bool
    kept: Ratio
    result: Ratio


class Growth(IntEnum):
    """How far a result can outgrow its sides. The *height* of p÷q is |p| + q."""

    #: As PRODUCT, and its size is at most the sum of their sizes.
    SUM = 0
    #: Of fractions it makes a fraction, whose height is at most the product of their heights.
    PRODUCT = 1
    ANY = 2


class Algebra(ABC):
    """A sign with two sides. One with a single operand takes it first and ignores the second.

    `firsts` and `seconds` undo the sign: they cover every value that would give `result` beside
    the known side, except where that is a dump. None means that there are too many to list, and
    the search must try the values that it has.
    """

    commutes = False
    #: The work of applying or undoing it once.
    work = 1
    #: How much it helps to have this sign left. The search spends the least helpful first.
    worth = 1
    growth = Growth.ANY
    dumps: tuple[Dump, ...] = ()
    line: Line | None = None
    #: If set, its first side is a whole number up to this, or it has no value.
    largest_first: int | None = None
    #: It may give a small result for a side that is too large to write out.
    shrinks = False

    @abstractmethod
    def apply(self, first: Number, second: Number, /) -> Numbers:
        """The result; nothing where it is undefined."""

    @abstractmethod
    def firsts(self, result: Number, second: Number, /) -> Numbers | None: ...

    def seconds(self, result: Number, first: Number, /) -> Numbers | None:
        return self.firsts(result, first) if self.commutes else None

    def hole_bounds(self, result: Number, /) -> Number | None:
        """Where the values are too many to list: one number that covers them, if any is known."""
        return None

    @abstractmethod
    def nature(self, first: Nature, second: Nature) -> Nature:
        """The nature of every result, from those of the two sides."""

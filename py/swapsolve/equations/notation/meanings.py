"""What a cube can mean. The reader, referee, solver and keypad all work from these records."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum
from fractions import Fraction
from typing import NamedTuple

from swapsolve.equations.numbers.arithmetic import Value
from swapsolve.equations.rules.cubes import Colour, Cube, Turn


class Use(NamedTuple):
    """One cube that a piece of text spends."""

    face: str
    turn: Turn = Turn.UPRIGHT
    #: The colour that the cube must have, if it matters.
    colour: Colour | None = None
    #: The digit that the cube is read as, or "" for a sign or a point.
    digit: str = ""
    #: Whether it is a sign, and not part of a numeral.
    sign: bool = False

    def fits(self, cube: Cube) -> bool:
        return cube.face == self.face and self.colour in (None, cube.colour)


class Place(Enum):
    """Where a sign is written."""

    BETWEEN = "between"
    BEFORE = "before"
    AFTER = "after"


class Rank(IntEnum):
    """Higher ranks are worked out first, where there is an order of operations."""

    SUM = 1
    PRODUCT = 2
    POWER = 3


class Look(Enum):
    """How a sign is drawn as mathematics."""

    INLINE = "inline"
    RAISED = "raised"
    ROOT = "root"


@dataclass(frozen=True)
class Operator:
    """A sign. `apply` is exact, and raises Undefined where there is no value."""

    #: What is typed, and what its key shows.
    spelling: str
    #: The cube that it spends, or None if it needs none.
    face: str | None
    apply: Callable[..., Value]
    spoken: str
    place: Place = Place.BETWEEN
    rank: Rank = Rank.PRODUCT
    turn: Turn = Turn.UPRIGHT
    look: Look = Look.INLINE
    #: How often one Solution may use it, if there is a limit.
    most: int | None = None
    #: Its right side must be a single digit cube of this colour.
    right_colour: Colour | None = None
    #: For the solver, of a sign on whole numbers: above this operand it has no value of any use.
    largest_operand: int | None = None
    #: For the solver: it takes any real operand, and treats it as the integer at or below it.
    rounds_down: bool = False

    @property
    def takes_next_only(self) -> bool:
        """Whether its right side is the next numeral or bracket, however the rest is grouped."""
        return self.look is Look.ROOT or self.right_colour is not None


class Digit(NamedTuple):
    """A cube read as a digit, which can be part of a longer numeral."""

    spelling: str
    face: str
    value: int


class StandIn(NamedTuple):
    """A cube read as a whole numeral. Its value is a function of the base."""

    spelling: str
    face: str
    value: Callable[[int], Fraction]


class Mark(NamedTuple):
    """A letter after a one-cube numeral, which says that the cube is turned."""

    spelling: str
    turn: Turn
    apply: Callable[[Fraction], Fraction]
    spoken: str


class Point(NamedTuple):
    """A cube read as a decimal point."""

    spelling: str
    face: str
    most_digits: int


@dataclass(frozen=True)
class Effect:
    """All that one variation changes. The defaults change nothing."""

    #: New signs. One that is spelled and placed like a usual sign replaces it.
    operators: tuple[Operator, ...] = ()
    digits: tuple[Digit, ...] = ()
    stand_ins: tuple[StandIn, ...] = ()
    marks: tuple[Mark, ...] = ()
    point: Point | None = None
    base: int = 10
    #: The most digits in a numeral of a Solution.
    solution_digits: int = 1
    #: All cubes with this face are read as the same digit, in Goal and Solution.
    steady_face: str | None = None
    #: A sign cube that the Solution uses may be used again.
    reuse_signs: bool = False
    #: The fewest signs in a Solution, those that need no cube included.
    fewest_signs: int = 0
    #: If not zero, a Solution differs from the Goal by a non-zero multiple of this.
    goal_step: int = 0

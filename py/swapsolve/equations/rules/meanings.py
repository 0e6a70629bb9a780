"""What a cube can mean. The reader, referee, solver and keypad all work from these records."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from enum import Enum, IntEnum
from typing import Any, NamedTuple

from swapsolve.core.messages import Words
from swapsolve.equations.numbers.arithmetic import Value
from swapsolve.equations.rules.cubes import Colour, Cube, Turn

#: After a digit or a sign, it says that a wild cube stands for it.
WILD = "w"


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
    #: The sign that a wild cube is read as.
    stands_for: str = ""

    @property
    def symbol(self) -> str:
        return self.digit or self.stands_for or self.face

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
    spoken: Words
    place: Place = Place.BETWEEN
    rank: Rank = Rank.PRODUCT
    turn: Turn = Turn.UPRIGHT
    look: Look = Look.INLINE
    #: How often the Goal and a Solution together may use it, if there is a limit.
    most: int | None = None
    #: Its right side must be a single digit cube of this colour.
    right_colour: Colour | None = None
    #: Its left side is the numeral or bracket just before it, however the rest is grouped.
    takes_last_only: bool = False
    #: A numeral that is its operand may have this many digits, in a Solution too.
    operand_digits: int = 0
    #: For a wild cube's sign, the face that the cube is read as.
    stands_for: str = ""
    #: For the solver, of a sign on whole numbers: above this first operand it is of no use.
    largest_operand: int | None = None
    #: For the solver: it takes any real operand, and treats it as the integer at or below it.
    rounds_down: bool = False

    @property
    def is_free(self) -> bool:
        """Whether it follows a value and needs no cube, so that a writer may add it to the Goal."""
        return self.face is None and self.place is Place.AFTER

    @property
    def takes_next_only(self) -> bool:
        """Whether its right side is the next numeral or bracket, however the rest is grouped."""
        return self.look is Look.ROOT or self.right_colour is not None


class Digit(NamedTuple):
    """A cube read as a digit, which can be part of a longer numeral."""

    spelling: str
    face: str
    value: int


class Powers(NamedTuple):
    """A cube read as a whole power of the base, as in 1e3."""

    face: str
    #: The largest size of the exponent, if there is a limit.
    most: int | None = None


class Power(NamedTuple):
    face: str
    exponent: int

    @property
    def spelling(self) -> str:
        return f"{self.face}e{self.exponent}"


class Mark(NamedTuple):
    """A letter after a one-cube numeral, which says that the cube is turned."""

    spelling: str
    turn: Turn
    apply: Callable[[Value], Value]
    spoken: Words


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
    powers: Powers | None = None
    marks: tuple[Mark, ...] = ()
    #: One cube may take several different marks.
    marks_combine: bool = False
    point: Point | None = None
    base: int = 10
    #: The most digits in a numeral of a Solution.
    solution_digits: int = 1
    #: A numeral of several digits may start with 0.
    leading_zero: bool = False
    #: All cubes with this face are read as the same symbol, in Goal and Solution.
    wild_face: str | None = None
    #: A wild cube may be read as a sign, and not only as one of the `digits`.
    wild_signs: bool = False
    #: How many signs that need no cube, such as !, a Goal may hold.
    goal_signs: int = 0
    #: Signs that need no cube have no limit in a Solution.
    reuse_free_signs: bool = False
    #: A sign cube that the Solution uses may be used again.
    reuse_signs: bool = False
    #: The fewest signs in a Solution, those that need no cube included.
    fewest_signs: int = 0
    #: If not zero, a Solution differs from the Goal by a non-zero multiple of this.
    goal_step: int = 0
    #: If not zero, the Goal lies no further than this from 0.
    goal_size: int = 0
    #: Goal and Solution may be past the size limit, as only their remainders count.
    any_size: bool = False

    def merged(self, other: "Effect") -> "Effect":
        """Lists of meanings add up, and a limit is set by whichever effect changes it."""
        changes: dict[str, Any] = {}
        for field in fields(self):
            value = getattr(other, field.name)
            if isinstance(field.default, tuple):
                changes[field.name] = getattr(self, field.name) + value
            elif value != field.default:
                changes[field.name] = value
        return replace(self, **changes)

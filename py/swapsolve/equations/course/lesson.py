"""A lesson is a few cubes, the answer that a child would give, and the one idea that it is for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from swapsolve.core.messages import Words
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.rules.cubes import Colour, Cube, Cubes, read_cubes
from swapsolve.equations.rules.position import Challenge, Position, Zone
from swapsolve.equations.rules.rulesets import RuleSet

#: Digits that the first lessons add together differ. The other faces are black.
_COLOURS = {"168": Colour.RED, "29": Colour.BLUE, "37": Colour.GREEN}


class Point(Enum):
    """What a puzzle is for. A test proves each claim with the solver."""

    #: No cube can be done without.
    EVERY_CUBE = auto()
    #: Some cube must be left over.
    SPARE_CUBE = auto()
    #: The first sign of the answer cannot be done without.
    SIGN = auto()
    #: The Goal could be made without the Required cubes.
    REQUIRED = auto()
    #: Some Permitted cubes are needed, and some must be left.
    PERMITTED = auto()
    #: A Forbidden cube would make the Goal at least as easily.
    FORBIDDEN = auto()
    #: It takes a cube from Resources, and they cannot all be right.
    ONE_MORE = auto()
    #: No order of the cubes makes the Goal without brackets.
    BRACKETS = auto()
    CALL_NOW = auto()
    CALL_NEVER = auto()
    CALL_NEITHER = auto()
    #: Some moves are safe, and some lose.
    SAFE_MOVE = auto()


CALLS = {Point.CALL_NOW: Call.NOW, Point.CALL_NEVER: Call.NEVER, Point.CALL_NEITHER: Call.NEITHER}


def colour_of(face: str) -> Colour:
    """A digit has one colour all through the course, and so have its counters."""
    return next((colour for faces, colour in _COLOURS.items() if face in faces), Colour.BLACK)


@dataclass(frozen=True)
class Lesson:
    point: Point
    goal: str
    #: Empty where there is no Solution.
    answer: str
    resources: str = ""
    required: str = ""
    permitted: str = ""
    forbidden: str = ""
    #: Where it is empty, the chapter's idea is shown.
    idea: Words = ""
    #: As in `Puzzle`.
    safe: Mapping[str, str] = field(default_factory=dict)
    nows: Mapping[str, str] = field(default_factory=dict)

    def puzzle(self, rules: RuleSet) -> Puzzle:
        zones = map(_cubes, (self.required, self.permitted, self.resources, self.forbidden))
        required, permitted, resources, forbidden = zones
        position = Position(self.goal, required, permitted, resources, forbidden, rules)
        if self.point is Point.SAFE_MOVE:
            return Puzzle(
                PuzzleKind.SAFE, position, solution=self.answer, safe=self.safe, nows=self.nows
            )
        is_now = self.point in (Point.ONE_MORE, Point.CALL_NOW)
        return Puzzle(
            PuzzleKind.CALL if self.point in CALLS else PuzzleKind.WRITE,
            position,
            Challenge.NOW if is_now else Challenge.NEVER,
            self.answer,
            impossible=not self.answer,
        )


class Chapter(NamedTuple):
    id: str
    title: Words
    idea: Words
    #: The name of an icon.
    emblem: str
    rules: RuleSet
    lessons: Sequence[Lesson]
    #: Areas that are drawn even when empty. Any other is drawn only with cubes in it.
    areas: Sequence[Zone] = ()
    calls: Sequence[Call] = tuple(Call)
    has_counters: bool = True
    has_brackets: bool = False
    #: A match against the gentlest computer follows the last puzzle.
    ends_in_match: bool = False

    def lesson_id(self, place: int) -> str:
        return f"{self.id}-{place + 1}"


def _cubes(faces: str) -> Cubes:
    return tuple(Cube(cube.face, colour_of(cube.face)) for cube in read_cubes(faces))

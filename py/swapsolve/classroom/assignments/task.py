"""What an assignment needs to know of a puzzle, from either game."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from swapsolve.classroom.assignments.short_code import BANK_ROOM, Pick

#: Lower banks are those of Shape Exchange. Each game has numbers to spare.
FIRST_EQUATIONS_BANK = 60


class Subject(StrEnum):
    SHAPES = "Shape Exchange"
    EQUATIONS = "Equations"


class Outcome(NamedTuple):
    """What a replay of some moves shows."""

    is_over: bool = False
    solved: bool = False
    #: Swaps in Shape Exchange, and answers given in Equations.
    steps: int = 0
    #: Solved as well as can be: at par, or at the first try.
    is_best: bool = False
    #: The kind of each wrong answer among the moves.
    slips: tuple[str, ...] = ()


class Task(Protocol):
    @property
    def subject(self) -> Subject: ...

    @property
    def source(self) -> str:
        """Its topic and level, such as "Grow to shrink, level 2"."""

    @property
    def note(self) -> str:
        """A few words for the teacher, such as "Par 6"."""

    def replay(self, moves: Sequence[str]) -> Outcome:
        """Raises Refusal if the moves cannot have been played."""


class Topic(NamedTuple):
    title: str
    idea: str
    #: What its sets are, such as "Level" or "Chapter", and the puzzles of each by its name.
    divided_by: str
    sets: dict[str, tuple[Pick, ...]]


def picks_of(bank: int, size: int, first: int = 0) -> tuple[Pick, ...]:
    return tuple(Pick(bank, place) for place in range(first, min(first + size, BANK_ROOM)))

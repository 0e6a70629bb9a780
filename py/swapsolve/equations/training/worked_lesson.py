"""A worked lesson: steps on real mats, each with claims that can be checked, and one to try."""

from enum import Enum, auto
from typing import NamedTuple

from swapsolve.core.messages import Words
from swapsolve.equations.puzzles.puzzle import Puzzle
from swapsolve.equations.rules.position import Challenge, Position


class Claim(Enum):
    RIGHT = auto()
    WRONG = auto()
    NO_SOLUTION = auto()


class Remainder(NamedTuple):
    power: str
    divisor: int
    left: int


class Step(NamedTuple):
    words: Words
    position: Position
    claim: Claim
    #: What is right or wrong.
    written: str = ""
    challenge: Challenge = Challenge.NEVER
    remainders: tuple[Remainder, ...] = ()


class WorkedLesson(NamedTuple):
    steps: tuple[Step, ...]
    to_try: Puzzle

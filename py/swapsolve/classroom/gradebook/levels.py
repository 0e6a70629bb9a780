"""How well a pupil has a skill, judged by their latest puzzles that practise it."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from swapsolve.classroom.assignments.marks import Mark, Status
from swapsolve.core.messages import pgettext

#: Fewer puzzles than this say too little, and older ones than the latest so many are out of date.
FEWEST_PUZZLES, LATEST_PUZZLES = 3, 15
#: Shares of full credit.
SECURE_FROM, NEARLY_FROM = 0.75, 0.4
FULL, HALF, NONE = 2, 1, 0


class Level(StrEnum):
    SECURE = "secure"
    NEARLY = "nearly"
    NEEDS_HELP = "needs-help"
    UNKNOWN = "unknown"


LEVEL_NAMES = {
    Level.SECURE: pgettext("grasp of a skill", "secure"),
    Level.NEARLY: pgettext("grasp of a skill", "getting there"),
    Level.NEEDS_HELP: pgettext("grasp of a skill", "needs help"),
    Level.UNKNOWN: pgettext("grasp of a skill", "unknown"),
}


class Grasp(NamedTuple):
    level: Level
    #: Of the puzzles that it rests on, how many were solved with no help or struggle.
    unaided: int
    puzzles: int


@lru_cache(maxsize=4096)
def credit_for(mark: Mark) -> int | None:
    """None where it says nothing, as of a puzzle that the end of the lesson cut short."""
    needed_help = bool(mark.struggle.hints) or mark.was_hard_going
    if mark.solved:
        return HALF if needed_help else FULL
    is_stuck = mark.status is Status.UNFINISHED and needed_help
    return NONE if is_stuck or mark.status is Status.MISSED else None


def grasp_of(credits: Sequence[int]) -> Grasp:
    """The credits come oldest first."""
    latest = credits[-LATEST_PUZZLES:]
    if len(latest) < FEWEST_PUZZLES:
        level = Level.UNKNOWN
    elif (share := sum(latest) / (FULL * len(latest))) >= SECURE_FROM:
        level = Level.SECURE
    else:
        level = Level.NEARLY if share >= NEARLY_FROM else Level.NEEDS_HELP
    return Grasp(level, latest.count(FULL), len(latest))

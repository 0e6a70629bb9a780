"""A saved puzzle: its rules, its kinds of move, and what is kept beside its deal and moves."""

import re

from swapsolve.equations.puzzles.game import Solving, play, start
from swapsolve.equations.puzzles.learner import Grade
from swapsolve.equations.puzzles.puzzle import PuzzleKind
from swapsolve.play.ideas import LED, Idea
from swapsolve.play.stars import ALL_STARS, Result
from swapsolve.storage.history import Game, History
from swapsolve.storage.profile import Profile
from swapsolve.storage.record import Note

PUZZLE_GAME = Game(start, play, lambda solving: solving.is_over)

#: The player may say that there is no Solution. Set it on all of a set in which some have none.
DOUBTFUL = Note("doubtful", False)

#: Events for `History.once`, which "Try again" does not take back.
SAW_ANSWER, SLIPPED, TIMED_OUT = "saw-answer", "slipped", "timed-out"
#: The player's total.
SOLVED = "equations.puzzles"


def _has_solved_many(profile: Profile) -> bool:
    """Whoever has solved this many has met every kind."""
    return profile.total(SOLVED) >= 20


_VERBS = {PuzzleKind.WRITE: "write", PuzzleKind.CALL: "call", PuzzleKind.SAFE: "move"}
IDEAS = {
    kind: Idea(f"equations.{verb}", re.compile(verb).match, proved_by=_has_solved_many)
    for kind, verb in _VERBS.items()
}


def grade_of(result: Result, history: History[Solving]) -> Grade:
    if not result.solved or SAW_ANSWER in history.record.counted:
        return Grade.MISSED
    is_clean = result.stars == ALL_STARS and LED not in history.record.counted
    return Grade.CLEAN if is_clean else Grade.HELPED

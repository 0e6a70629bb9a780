"""A saved puzzle: its rules, and what is kept beside its deal and its moves."""

from swapsolve.equations.puzzles.game import Solving, play, start
from swapsolve.equations.puzzles.learner import Grade
from swapsolve.play.stars import ALL_STARS, Result
from swapsolve.storage.history import Game, History
from swapsolve.storage.record import Note

PUZZLE_GAME = Game(start, play, lambda solving: solving.is_over)

#: The player may say that there is no Solution. Set it on all of a set in which some have none.
DOUBTFUL = Note("doubtful", False)

#: Events for `History.once`, which "Try again" does not take back.
SAW_ANSWER, SLIPPED = "saw-answer", "slipped"
#: The hand showed the answer. That costs no star, but it must not raise the player's level.
LED = "led"


def grade_of(result: Result, history: History[Solving]) -> Grade:
    if not result.solved or SAW_ANSWER in history.record.counted:
        return Grade.MISSED
    is_clean = result.stars == ALL_STARS and LED not in history.record.counted
    return Grade.CLEAN if is_clean else Grade.HELPED

"""How a game ended, and the three stars that it can earn."""

from enum import IntFlag
from typing import NamedTuple


class Star(IntFlag):
    """These values are saved, and must not change."""

    WIN = 1
    NO_HINTS = 2
    PAR = 4


ALL_STARS = Star.WIN | Star.NO_HINTS | Star.PAR


class Result(NamedTuple):
    solved: bool
    #: Being shown the answer counts as a hint.
    hints: int = 0
    wrong_tries: int = 0
    made_par: bool = False

    @property
    def stars(self) -> Star:
        if not self.solved:
            return Star(0)
        unaided = Star(0) if self.hints else Star.NO_HINTS
        return Star.WIN | unaided | (Star.PAR if self.made_par else Star(0))

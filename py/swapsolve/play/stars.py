"""How a game ended, and the three stars that it can earn."""

from enum import IntFlag
from typing import NamedTuple

from swapsolve.core.messages import Message, _, ngettext, pgettext, series


class Star(IntFlag):
    """These values are saved, and must not change."""

    WIN = 1
    NO_HINTS = 2
    PAR = 4


ALL_STARS = Star.WIN | Star.NO_HINTS | Star.PAR
PAR_NAME = pgettext("star", "Par")
#: The third star where there is no par: it is for making no mistake.
FIRST_TRY = _("First try")


def star_names(par_name: Message) -> dict[Star, Message]:
    return {Star.WIN: _("Solved"), Star.NO_HINTS: _("No hints"), Star.PAR: par_name}


def stars_in_words(bits: int, par_name: Message = PAR_NAME) -> Message:
    earned = [name for star, name in star_names(par_name).items() if bits & star]
    if not earned:
        return _("No stars yet")
    return ngettext(
        "{count} star of 3: {names}",
        "{count} stars of 3: {names}",
        len(earned),
        names=series(earned),
    )


class Result(NamedTuple):
    solved: bool
    #: Being shown the answer counts as a hint.
    hints: int = 0
    made_par: bool = False

    @property
    def stars(self) -> Star:
        if not self.solved:
            return Star(0)
        unaided = Star(0) if self.hints else Star.NO_HINTS
        return Star.WIN | unaided | (Star.PAR if self.made_par else Star(0))

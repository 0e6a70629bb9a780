"""Running a tournament."""

from tests.support.page import control
from tests.support.scenes.rosters import CLASS, SAVE

_NEW = ("#/class/list?for=tournament", ("names", CLASS), SAVE)
_DRAWN = (*_NEW, control("start"), control("draw_round"))
_SCORED = (*_DRAWN, ("score-0-1", "12"))
_PROJECTOR = (*_DRAWN, '[href^="#/class/projector"]')

SCENES = {
    "class-new-tournament": _NEW,
    "class-register": (*_NEW, control("start"), "#here-5"),
    "class-round": (*_SCORED, ("score-0-2", "1.5")),
    "class-round-unfinished": (*_SCORED, control("draw_round")),
    "class-played-or-not": (*_SCORED, control("show", "register"), "#here-1"),
    "class-standings": (*_DRAWN, control("show", "standings")),
    "class-projector": _PROJECTOR,
    "class-projector-standings": (*_PROJECTOR, control("show", "standings")),
}

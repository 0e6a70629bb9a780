"""A Mover's taps and keys."""

from collections.abc import Collection
from functools import partial

from swapsolve.core.messages import _
from swapsolve.equations.rules.cubes import FACES
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.mat import MIDDLE_ZONES
from swapsolve.play.equations.mover import Mover
from swapsolve.web.equations.mat import Touch
from swapsolve.web.shell.screen import Key

_FACE_KEYS = {**{face: face for face in FACES}, "^": "*", "q": "√"}


def moving_touch(
    mover: Mover,
    zones: Collection[Zone] = MIDDLE_ZONES,
    *,
    lit: Collection[int] = (),
    last_moved: int | None = None,
    guide: int | Zone | None = None,
) -> Touch:
    return Touch(
        mover.select,
        on_zone=mover.place,
        open_zones=zones,
        selected=mover.selected,
        lit=lit,
        last_moved=last_moved,
        guide=guide,
    )


def moving_keys(mover: Mover) -> tuple[Key, ...]:
    return (
        Key("7", _("Pick a cube: any digit or sign, and Q for √"), partial(mover.select_face, "7")),
        *(Key(key, "", partial(mover.select_face, face)) for key, face in _FACE_KEYS.items()),
        Key("f", _("Move it to Forbidden"), partial(mover.place, Zone.FORBIDDEN)),
        Key("p", _("Move it to Permitted"), partial(mover.place, Zone.PERMITTED)),
        Key("r", _("Move it to Required"), partial(mover.place, Zone.REQUIRED)),
    )

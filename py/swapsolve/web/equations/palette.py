"""One cube of every face, to pick from."""

from collections.abc import Callable
from typing import TypeVarTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _
from swapsolve.equations.rules.cubes import FACES, Colour, Cube
from swapsolve.play.equations.speech import cube_name
from swapsolve.web.equations.cubes import Style, cube_picture
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.board import piece

Args = TypeVarTuple("Args")


def cube_button(cube: Cube, style: Style, action: Attributes, label: Words, name: str) -> Node:
    """A cube that is on no mat. The label says what a tap does, and `name` is its id."""
    named = {"id": name, "type": "button", "aria-label": label}
    return h.button(".piece", named, action)[cube_picture(cube, style)]


@piece
def palette(
    style: Style, colour: Colour | None, action: Callable[[*Args, str], object], *args: *Args
) -> Node:
    """A tap calls the action with `args` and then the face."""

    def choice(number: int, cube: Cube) -> Node:
        tap = act(action, *args, cube.face, repeat=True)
        label = _("Put {cube}", cube=cube_name(cube))
        return cube_button(cube, style, tap, label, f"palette-{number}")

    return h.div("#palette.palette", role="group", aria_label=_("Faces"), data_arrows=True)[
        [choice(number, Cube(face, colour)) for number, face in enumerate(FACES)]
    ]

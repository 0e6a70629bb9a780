"""One cube of every face, to pick from."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.equations.rules.cubes import FACES, Colour, Cube
from swapsolve.web.equations.cubes import Style, cube_picture
from swapsolve.web.ui.actions import Attributes, act


def cube_button(cube: Cube, style: Style, action: Attributes, label: str, name: str) -> Node:
    """A cube that is on no mat. It is named where `label` has "{}", and `name` is its id."""
    before, _, after = label.partition("{}")
    return h.button(".piece", action, id=name, type="button")[
        h.span(".unseen")[before], cube_picture(cube, style), after and h.span(".unseen")[after]
    ]


@lru_cache(maxsize=16)
def palette(style: Style, colour: Colour | None, action: str, *args: object) -> Markup:
    """A tap calls the action with `args` and then the face."""
    buttons = [
        cube_button(
            Cube(face, colour),
            style,
            act(action, *args, face, repeat=True),
            "Put {}",
            f"palette-{number}",
        )
        for number, face in enumerate(FACES)
    ]
    return Markup(h.div(".palette", role="group", aria_label="Faces", data_arrows=True)[buttons])

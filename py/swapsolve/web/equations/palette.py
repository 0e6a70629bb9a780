"""One cube of every face, to pick from."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.equations.cubes import FACES, Colour, Cube, face_name
from swapsolve.web.equations.cubes import Style, cube_picture
from swapsolve.web.ui.controls import Attributes, act


def cube_button(cube: Cube, style: Style, action: Attributes, label: str, name: str) -> Node:
    """A cube that is on no mat. `name` is its id."""
    named = {"id": name, "type": "button", "aria-label": label}
    return h.button(".piece", named, action)[cube_picture(cube, style)]


@lru_cache(maxsize=16)
def palette(style: Style, colour: Colour | None, action: str, *args: object) -> Markup:
    """A tap calls the action with `args` and then the face."""
    buttons = [
        cube_button(
            Cube(face, colour),
            style,
            act(action, *args, face, repeat=True),
            f"Put {face_name(face)}",
            f"palette-{number}",
        )
        for number, face in enumerate(FACES)
    ]
    return Markup(h.div(".palette", role="group", aria_label="Faces", data_arrows=True)[buttons])

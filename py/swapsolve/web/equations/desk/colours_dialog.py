"""Asks the colour of each digit that was entered with none, where the rules need it."""

from collections.abc import Callable

from htpy import Node, div, p

from swapsolve.core.messages import _
from swapsolve.equations.referee.mat_check import lacking_colours
from swapsolve.equations.rules.cubes import Colour, Cube, face_label
from swapsolve.equations.rules.position import ZONE_NAMES, Position, Zone
from swapsolve.play.equations.speech import cube_name
from swapsolve.web.equations.cubes import Style
from swapsolve.web.equations.palette import cube_button
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act


def ask_colours(
    app: App, position: Position, changed: Callable[[Position], None], then: Callable[[], None]
) -> None:
    """One digit at a time. `changed` gets the mat after each answer; `then` follows the last."""
    lacking = lacking_colours(position)
    if not lacking:
        app.close_dialog()
        then()
        return
    zone, place, (face, _colour) = lacking[0]
    style = Style.of(position.rules)

    def paint(zone: Zone, place: int, colour: Colour) -> None:
        cubes = list(position.cubes_in(zone))
        cubes[place] = Cube(face, colour)
        painted = position.with_cubes(zone, tuple(cubes))
        changed(painted)
        ask_colours(app, painted, changed, then)

    def option(colour: Colour) -> Node:
        cube, action = Cube(face, colour), act(paint, zone, place, colour, repeat=True)
        return cube_button(cube, style, action, cube_name(cube), f"paint-{colour}")

    def view() -> Node:
        names = {"face": face_label(face, style.power_label), "zone": ZONE_NAMES[zone]}
        return div(".stack")[
            p[_("Colours matter here. Tap the {face} that is in {zone}.", **names)],
            div(".desk-colours", data_arrows=True)[[option(colour) for colour in Colour]],
        ]

    app.open_dialog(_("What colour is it?"), view)

"""The mat while it is being copied in: one row for each area."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import _
from swapsolve.equations.rules.position import ZONE_NAMES, Position, Zone
from swapsolve.play.equations.speech import cube_name
from swapsolve.web.equations.cubes import Style
from swapsolve.web.equations.mat import zone_box, zone_heading
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.palette import cube_button
from swapsolve.web.ui.actions import act

_ORDER = (Zone.GOAL, Zone.REQUIRED, Zone.PERMITTED, Zone.RESOURCES, Zone.FORBIDDEN)


def next_zone(position: Position, active: Zone) -> Zone | None:
    """The next empty area to fill in. Forbidden changes no ruling, so it is left to choice."""
    later = _ORDER[_ORDER.index(active) + 1 : -1]
    return next((zone for zone in later if not position.cubes_in(zone)), None)


def areas(
    position: Position,
    active: Zone,
    fill: Callable[[Zone], None],
    remove: Callable[[Zone, int], None],
) -> Node:
    rules, style = position.rules, Style.of(position.rules)

    def content(zone: Zone) -> Node:
        if zone is Zone.GOAL:
            return position.goal.strip() and h.span(".desk-goal")[maths(position.goal, rules)]
        return [
            cube_button(
                cube,
                style,
                act(remove, zone, place),
                _("Take {cube} off {zone}", cube=cube_name(cube), zone=ZONE_NAMES[zone]),
                f"{zone}-{place}",
            )
            for place, cube in enumerate(position.cubes_in(zone))
        ]

    def area(zone: Zone) -> Node:
        pressed = {"type": "button", "aria-pressed": str(zone is active).lower()}
        prompt = h.span(".desk-prompt")[_("Tap faces to add them")] if zone is active else None
        return zone_box(zone, "cube-row", data_arrows=True)[
            h.button(f"#fill-{zone}.desk-pick", pressed, act(fill, zone))[zone_heading(zone)],
            content(zone) or prompt,
        ]

    return h.div(".desk-mat")[map(area, _ORDER)]

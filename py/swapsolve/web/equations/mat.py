"""The mat with its five areas. Each cube and each area is a piece, so a move redraws few."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.equations.rules.cubes import Cube, Turn, face_label
from swapsolve.equations.rules.position import ZONE_NAMES, Zone
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.play.equations.mat import MIDDLE_ZONES, Mat
from swapsolve.web.equations.cubes import Style, cube_picture
from swapsolve.web.equations.maths import maths
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.icons import icon

ZONE_MEANINGS = {
    Zone.FORBIDDEN: pgettext("zone", "can’t use"),
    Zone.PERMITTED: pgettext("zone", "may use"),
    Zone.REQUIRED: pgettext("zone", "must use"),
}
_MOVE_TO = {
    Zone.FORBIDDEN: _("Move to Forbidden"),
    Zone.PERMITTED: _("Move to Permitted"),
    Zone.REQUIRED: _("Move to Required"),
}
_ICONS = {
    Zone.RESOURCES: "cube",
    Zone.FORBIDDEN: "never",
    Zone.PERMITTED: "check",
    Zone.REQUIRED: "star",
    Zone.GOAL: "target",
}
#: The numbers of cubes that tray.css knows how to fit into an area.
_FITS = (2, 4, 6, 9, 12, 16, 20, 24, 32, 48)
#: How many cubes a middle area holds at a finger's size on the smallest phone.
_ROOMY, _ROOMY_WITH_VARIATIONS = 4, 2

OnCube = Callable[[int], object]


class Touch(NamedTuple):
    """What can be done on the mat, and which cubes stand out."""

    #: A tap on a cube in one of the `tappable` areas calls this.
    on_cube: OnCube | None = None
    tappable: Collection[Zone] = (Zone.RESOURCES,)
    #: A tap on an open area calls this, and a cube dragged there goes to the screen's `dropped`.
    on_zone: Callable[[Zone], object] | None = None
    open_zones: Collection[Zone] = ()
    selected: int | None = None
    lit: Collection[int] = ()
    #: Spent on the Solution so far.
    used: Collection[int] = ()
    last_moved: int | None = None
    #: The cube or the area that the guiding hand points at.
    guide: int | Zone | None = None
    #: How many cubes of Resources a Solution may use, in words.
    allowance: Words = ""


_UNTOUCHED = Touch()


def mat_view(
    mat: Mat,
    touch: Touch = _UNTOUCHED,
    *,
    beside_goal: Piece | None = None,
    slate: Piece | None = None,
    below_goal: Piece | None = None,
) -> Piece:
    """It fills the height that it is given. A slate takes the place of the Goal's cubes."""
    style = Style.of(mat.rules)
    middle = tuple(
        _area(
            zone,
            _tray(zone, _cubes(mat, zone, mat.zones[zone], style, touch)),
            zone in touch.open_zones,
            _target(zone, touch.on_zone, touch.guide is zone)
            if touch.on_zone and zone in touch.open_zones
            else None,
        )
        for zone in MIDDLE_ZONES
        if zone not in mat.hidden
    )
    # The cubes say all there is to say about a plain numeral.
    written = None if slate or is_plain_goal(mat) else _goal_maths(mat.goal, mat.rules)
    goal = _goal_area(
        slate or goal_tray(mat, touch), written, beside_goal, Zone.GOAL in touch.open_zones
    )
    resources = None if Zone.RESOURCES in mat.hidden else _resources(mat, style, touch)
    left = len(mat.zones[Zone.RESOURCES])
    classes = f"mat mat-of-{_in_eights(len(mat.cubes) if mat.keeps_gaps else left)}"
    if slate:
        classes += " mat-writing"
    middle_row = _middle(middle, touch.selected is not None) if middle else None
    return _mat(classes, goal, below_goal, middle_row, resources)


def _in_eights(cubes: int) -> int:
    """mat.css gives Resources a row for every eight cubes, up to three."""
    return min(math.ceil(cubes / 8), 3) * 8


def is_plain_goal(mat: Mat) -> bool:
    return all(map(str.isdecimal, mat.goal)) and len(mat.goal) == len(mat.zones[Zone.GOAL])


def goal_tray(mat: Mat, touch: Touch = _UNTOUCHED) -> Piece:
    return _tray(
        Zone.GOAL, _cubes(mat, Zone.GOAL, mat.zones[Zone.GOAL], Style.of(mat.rules), touch)
    )


def _cubes(
    mat: Mat, zone: Zone, cubes: Sequence[int], style: Style, touch: Touch
) -> tuple[Piece, ...]:
    action = touch.on_cube if zone in touch.tappable else None
    drags = zone is Zone.RESOURCES and bool(touch.open_zones)
    marked: dict[str, Collection[int | None]] = {
        "last": [touch.last_moved],
        "lit": touch.lit,
        "used": touch.used,
        "lit used": [cube for cube in touch.lit if cube in touch.used],
        "selected": [touch.selected],
    }
    states = {cube: state for state, group in marked.items() for cube in group}
    turns, upright, guide = mat.turns, Turn.UPRIGHT, touch.guide
    return tuple(
        _cube(
            n, mat.cubes[n], style, turns.get(n, upright), action, states.get(n), drags, n == guide
        )
        for n in cubes
    )


def _resources(mat: Mat, style: Style, touch: Touch) -> Piece:
    here = mat.in_order(mat.zones[Zone.RESOURCES])
    pieces = _cubes(mat, Zone.RESOURCES, here, style, touch)
    if mat.keeps_gaps:
        found = {**dict(zip(here, pieces, strict=True)), **_stand_ins(mat, touch)}
        pieces = tuple(_slot(n, found.get(n)) for n in mat.in_order(range(len(mat.cubes))))
    return _area(Zone.RESOURCES, _tray(Zone.RESOURCES, pieces), note=touch.allowance)


def _stand_ins(mat: Mat, touch: Touch) -> dict[int, Piece]:
    """For the cubes that can be tapped in an area so crowded that a phone draws them small."""
    roomy = _ROOMY_WITH_VARIATIONS if mat.rules.variations else _ROOMY
    return {
        n: _stand_in(
            n,
            face_label(mat.cubes[n].face, mat.rules.power_label),
            zone,
            n in touch.used,
            touch.on_cube,
        )
        for zone in MIDDLE_ZONES
        if touch.on_cube and zone in touch.tappable and len(mat.zones[zone]) > roomy
        for n in mat.zones[zone]
    }


@piece
def _stand_in(number: int, label: str, zone: Zone, is_spent: bool, action: OnCube) -> Node:
    """It is for fingers only: the keyboard and screen readers have the cube itself."""
    classes = {f"stand-in zone-{zone}": True, "is-spent": is_spent}
    return h.button(
        act(action, number),
        id=f"stand-in-{number}",
        class_=classes,
        type="button",
        tabindex="-1",
        aria_hidden="true",
        translate="no",
    )[label]


@piece
def _mat(classes: str, *rows: Piece | None) -> Node:
    return h.div("#mat", class_=classes, data_arrows=True)[rows]


@piece
def _middle(areas: tuple[Piece, ...], is_aiming: bool) -> Node:
    return h.div("#mat-middle", class_=["mat-middle", {"is-aiming": is_aiming}])[areas]


@piece
def _area(
    zone: Zone, tray: Piece, is_open: bool = False, target: Piece | None = None, note: Words = ""
) -> Node:
    return zone_box(zone, data_drop=zone.value if is_open else None)[
        zone_heading(zone, note or ZONE_MEANINGS.get(zone, "")), tray, target
    ]


@piece
def _goal_area(content: Piece, written: Piece | None, beside: Piece | None, is_open: bool) -> Node:
    return zone_box(Zone.GOAL, data_drop=Zone.GOAL.value if is_open else None)[
        zone_heading(Zone.GOAL), written, content, beside
    ]


@piece
def _goal_maths(goal: str, rules: RuleSet) -> Node:
    return h.span("#goal-maths.goal-maths")[maths(goal, rules)]


@piece
def _tray(zone: Zone, pieces: tuple[Piece, ...]) -> Node:
    fit = next((most for most in _FITS if len(pieces) <= most), _FITS[-1])
    cubes = h.div(class_=f"tray-cubes fit-{fit}")[pieces]
    return h.div(id=f"tray-{zone}", class_="tray", data_clips=True)[cubes]


@piece
def _slot(number: int, cube: Piece | None) -> Node:
    return h.span(id=f"slot-{number}", class_="slot")[cube]


@piece
def _cube(
    number: int,
    cube: Cube,
    style: Style,
    turn: Turn,
    action: OnCube | None,
    state: str | None,
    drags: bool,
    is_guided: bool,
) -> Node:
    name, picture = f"cube-{number}", cube_picture(cube, style, turn)
    common = {"id": name, "class": f"piece {state}" if state else "piece", "data-slide": name}
    if action is None:
        return h.span(common)[picture]
    tappable: dict[str, h.Attribute] = {
        "type": "button",
        "aria-pressed": "true" if state in ("selected", "used", "lit used") else "false",
        "data-drag": str(number) if drags else None,
        "data-guide": is_guided,
    }
    return h.button({**common, **act(action, number), **tappable})[picture]


@piece
def _target(zone: Zone, action: Callable[[Zone], object], is_guided: bool) -> Node:
    named: Attributes = {"type": "button", "aria-label": _MOVE_TO[zone]}
    return h.button(f"#to-{zone}.zone-target", named, act(action, zone), data_guide=is_guided)


@piece
def zone_heading(zone: Zone, note: Words = "") -> Node:
    small = note and [" ", h.small[note]]
    return h.span(".zone-name")[icon(_ICONS[zone]), ZONE_NAMES[zone], small]


def zone_box(zone: Zone, classes: str = "zone", **attributes: h.Attribute) -> h.Element:
    named: Attributes = {"role": "group", "aria-label": ZONE_NAMES[zone], "data-zone": zone.value}
    return h.div({"id": f"zone-{zone}", "class": f"{classes} zone-{zone}", **named}, **attributes)


def mat_summary(mat: Mat) -> Node:
    """The areas that hold cubes, as short rows, for where the whole mat would not fit."""
    style = Style.of(mat.rules)

    def row(zone: Zone) -> Node:
        cubes = mat.zones[zone] if zone is Zone.GOAL else mat.in_order(mat.zones[zone])
        pieces = _cubes(mat, zone, cubes, style, _UNTOUCHED)
        return zone_box(zone, "cube-row")[zone_heading(zone), pieces]

    return h.div(".mat-summary")[[row(zone) for zone in reversed(Zone) if mat.zones[zone]]]

"""The mat with its five areas, for a shake or for a bare position."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.rules.cubes import FACES, Cube, Cubes, Turn
from swapsolve.equations.rules.position import Position, Zone
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.web.equations.cubes import Style, cube_picture
from swapsolve.web.equations.maths import maths
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.stencils import HOLE, Stencil, part

if TYPE_CHECKING:
    from swapsolve.equations.match.shake import Shake

MIDDLE_ZONES = (Zone.FORBIDDEN, Zone.PERMITTED, Zone.REQUIRED)
ZONE_MEANINGS = {
    Zone.FORBIDDEN: "can’t use",
    Zone.PERMITTED: "may use",
    Zone.REQUIRED: "must use",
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
_FEW_LEFT, _MANY_MOVED = 12, 8
_GAP = Markup('<span class="piece gap"></span>')


@dataclass(frozen=True)
class Mat:
    """Where every cube lies. A cube is known by its place in `cubes`."""

    rules: RuleSet
    cubes: Cubes
    zones: Mapping[Zone, Sequence[int]]
    goal: str = ""
    turns: Mapping[int, Turn] = field(default_factory=dict)
    #: A cube that leaves Resources leaves a gap, so that the others stay under the finger.
    keeps_gaps: bool = False

    @classmethod
    def of_shake(cls, shake: "Shake") -> "Mat":
        zones = {zone: shake.in_zone(zone) for zone in Zone}
        turns = {laid.place: laid.turn for laid in shake.goal_cubes}
        return cls(shake.rules, shake.cubes, zones, shake.goal, turns, keeps_gaps=True)

    @classmethod
    def of_position(cls, position: Position) -> "Mat":
        """Cubes are numbered through Resources, Required, Permitted, Forbidden and the Goal."""
        uses = cubes_spent(position.goal, position.rules)
        groups = {
            Zone.RESOURCES: position.resources,
            Zone.REQUIRED: position.required,
            Zone.PERMITTED: position.permitted,
            Zone.FORBIDDEN: position.forbidden,
            Zone.GOAL: tuple(Cube(use.face, use.colour) for use in uses),
        }
        cubes: Cubes = ()
        zones = {}
        for zone, group in groups.items():
            zones[zone] = range(len(cubes), len(cubes) + len(group))
            cubes += group
        turns = {cube: use.turn for cube, use in zip(zones[Zone.GOAL], uses, strict=True)}
        return cls(position.rules, cubes, zones, position.goal, turns)

    @cached_property
    def style(self) -> Style:
        return Style.of(self.rules)

    @property
    def is_late(self) -> bool:
        """Whether the middle areas now need the room more than Resources does."""
        moved = sum(len(self.zones[zone]) for zone in MIDDLE_ZONES)
        return len(self.zones[Zone.RESOURCES]) <= _FEW_LEFT and moved >= _MANY_MOVED

    def in_order(self, cubes: Collection[int]) -> list[int]:
        """Digits and then signs, as players sort them."""
        return sorted(cubes, key=lambda cube: (FACES.index(self.cubes[cube].face), cube))

    def piece(self, cube: int, action: str = "", *, state: str = "", drag: bool = False) -> Markup:
        """One cube: a button if it has an action. Its state is selected, used, lit or last."""
        picture = cube_picture(self.cubes[cube], self.style, self.turns.get(cube, Turn.UPRIGHT))
        return _piece(cube, picture, action, state, drag)


@lru_cache(maxsize=512)
def _piece(cube: int, picture: Markup, action: str, state: str, drag: bool) -> Markup:
    common = {"id": f"cube-{cube}", "class": f"piece {state}".strip(), "data-slide": f"cube-{cube}"}
    if not action:
        return Markup(h.span(common)[picture])
    pressed = str(bool({"selected", "used"} & set(state.split()))).lower()
    tappable = {"type": "button", "aria-pressed": pressed, "data-drag": str(cube) if drag else None}
    return Markup(h.button(common, act(action, cube), tappable)[picture])


@dataclass(frozen=True)
class Touch:
    """What can be done on the mat, and which cubes stand out."""

    #: The action that a tap on a cube in Resources calls, with the cube.
    on_cube: str = ""
    #: The same for a cube in the Goal.
    on_goal_cube: str = ""
    #: These call `on_place(zone)` when tapped, and `on_drop(cube, zone)` when dragged to.
    open_zones: Collection[Zone] = ()
    selected: int | None = None
    lit: Collection[int] = ()
    last_moved: int | None = None

    def state_of(self, cube: int) -> str:
        states = {
            "selected": cube == self.selected,
            "lit": cube in self.lit,
            "last": cube == self.last_moved,
        }
        return " ".join(name for name, holds in states.items() if holds)


_UNTOUCHED = Touch()


def mat_view(mat: Mat, touch: Touch = _UNTOUCHED) -> Node:
    """It fills the height that it is given, and sizes its cubes to fit."""

    def pieces(zone: Zone, action: str = "") -> tuple[Markup, ...]:
        return tuple(
            mat.piece(cube, action, state=touch.state_of(cube)) for cube in mat.zones[zone]
        )

    goal = pieces(Zone.GOAL, touch.on_goal_cube)
    # The cubes say all there is to say about a plain numeral.
    is_plain = all(map(str.isdecimal, mat.goal)) and len(mat.goal) == len(goal)
    written = None if is_plain else maths(mat.goal, mat.rules)
    areas = [
        _area(Zone.RESOURCES, _resources(mat, touch), is_aiming=touch.selected is not None),
        [_area(zone, pieces(zone), zone in touch.open_zones) for zone in MIDDLE_ZONES],
        _area(Zone.GOAL, goal, Zone.GOAL in touch.open_zones, written),
    ]
    return _mat(bool(touch.on_goal_cube), mat.is_late).filled(areas)


@cache
def _mat(is_bare: bool, is_late: bool) -> Stencil:
    classes = {"mat": True, "mat-bare": is_bare, "mat-late": is_late}
    return Stencil(h.div("#mat", class_=classes, data_arrows=True)[HOLE])


def _resources(mat: Mat, touch: Touch) -> tuple[Markup, ...]:
    here, has_gaps = mat.zones[Zone.RESOURCES], mat.keeps_gaps and not mat.is_late
    return tuple(
        mat.piece(cube, touch.on_cube, state=touch.state_of(cube), drag=bool(touch.open_zones))
        if cube in here
        else _GAP
        for cube in mat.in_order(range(len(mat.cubes)) if has_gaps else here)
    )


def _area(
    zone: Zone,
    pieces: tuple[Markup, ...],
    is_open: bool = False,
    written: Markup | None = None,
    is_aiming: bool = False,
) -> Markup:
    fit = next((most for most in _FITS if len(pieces) <= most), _FITS[-1])
    return _empty_area(zone, fit, is_open, written, is_aiming).filled(pieces)


@lru_cache(maxsize=64)
def _empty_area(
    zone: Zone, fit: int, is_open: bool, written: Markup | None, is_aiming: bool
) -> Stencil:
    classes = "zone is-aiming" if is_aiming else "zone"
    area = zone_box(zone, classes, data_drop=zone.value if is_open else None)[
        zone_heading(zone, ZONE_MEANINGS.get(zone, "")),
        h.div(".tray")[h.div(f".tray-cubes.fit-{fit}")[HOLE]],
        _target(zone) if is_open and zone in MIDDLE_ZONES else None,
        h.span(".goal-maths")[written] if written else None,
    ]
    return Stencil(part(area))


def _target(zone: Zone) -> Node:
    named = {"type": "button", "aria-label": f"Move to {zone.title()}"}
    return h.button(f"#to-{zone}.zone-target", named, act("place", zone))


@cache
def zone_heading(zone: Zone, note: str = "") -> Markup:
    small = [" ", h.small[note]] if note else None
    return Markup(h.span(".zone-name")[icon(_ICONS[zone]), zone.title(), small])


def zone_box(zone: Zone, classes: str = "zone", **attributes: h.Attribute) -> h.Element:
    named = {"role": "group", "aria-label": zone.title(), "data-zone": zone.value}
    return h.div(f"#zone-{zone}", named, class_=f"{classes} zone-{zone}", **attributes)


def mat_summary(mat: Mat, zones: Sequence[Zone] = tuple(reversed(Zone))) -> Node:
    """The areas that hold cubes, as short rows, for beside a verdict or a list."""
    return h.div(".mat-summary")[
        [
            zone_box(zone, "cube-row")[
                zone_heading(zone), [mat.piece(cube) for cube in _laid_out(mat, zone)]
            ]
            for zone in zones
            if mat.zones[zone]
        ]
    ]


def _laid_out(mat: Mat, zone: Zone) -> Sequence[int]:
    return mat.zones[zone] if zone is Zone.GOAL else mat.in_order(mat.zones[zone])

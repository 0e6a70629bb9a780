"""Where the cubes lie, in a shake or in a bare position."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from swapsolve.equations.match.shake import Shake
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.rules.cubes import FACES, Cube, Cubes, Turn
from swapsolve.equations.rules.position import Position, Zone
from swapsolve.equations.rules.rulesets import RuleSet

MIDDLE_ZONES = (Zone.FORBIDDEN, Zone.PERMITTED, Zone.REQUIRED)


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
    #: Areas that a first lesson has not come to yet.
    hidden: Collection[Zone] = ()

    @classmethod
    def of_shake(cls, shake: Shake) -> "Mat":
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

    def in_order(self, cubes: Iterable[int]) -> list[int]:
        """Digits and then signs, as players sort them."""
        return sorted(cubes, key=lambda cube: (FACES.index(self.cubes[cube].face), cube))

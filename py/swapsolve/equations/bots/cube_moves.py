"""Moving one cube on a bare position, to see what would follow."""

from typing import NamedTuple

from swapsolve.core.messages import Words
from swapsolve.equations.match.shake import Shake
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import Cube, cube_label
from swapsolve.equations.rules.position import ZONE_NAMES, Challenge, Position, Zone
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of


class CubeMove(NamedTuple):
    """A cube in Resources, and where it is to go."""

    cube: Cube
    zone: Zone

    def name(self, rules: RuleSet) -> str:
        """As it is saved: "7 required" or, where colours matter, "7 required red"."""
        cube = _kind_of(self.cube, rules)
        return " ".join(filter(None, (cube.face, self.zone, cube.colour)))

    def words(self, rules: RuleSet) -> tuple[Words, Words]:
        """The names of the cube and of the area."""
        return cube_label(_kind_of(self.cube, rules), rules.power_label), ZONE_NAMES[self.zone]

    def cube_in(self, shake: Shake) -> int:
        return next(cube for cube in shake.resources if shake.cubes[cube] == self.cube)


def _kind_of(cube: Cube, rules: RuleSet) -> Cube:
    """Without its colour, unless a variation gives that a meaning."""
    return cube if vocabulary_of(rules).colours_matter else Cube(cube.face)


def cube_moves(position: Position) -> list[CubeMove]:
    """Every legal move, once for each kind of cube."""
    kinds = {_kind_of(cube, position.rules): cube for cube in position.resources}
    zones = [Zone.REQUIRED, Zone.PERMITTED]
    if len(position.resources) > 1:
        zones.append(Zone.FORBIDDEN)
    return [CubeMove(cube, zone) for cube in kinds.values() for zone in zones]


def after_move(position: Position, move: CubeMove) -> Position:
    left = list(position.resources)
    left.remove(move.cube)
    moved = position.with_cubes(move.zone, (*position.cubes_in(move.zone), move.cube))
    return moved.with_cubes(Zone.RESOURCES, tuple(left))


def keeps(solution: str, position: Position, move: CubeMove) -> bool:
    """Whether a Solution can still be written after the move."""
    return check(solution, after_move(position, move), Challenge.NEVER).correct

"""Moving one cube on a bare position, to see what would follow."""

from typing import NamedTuple

from swapsolve.equations.rules.cubes import Cube, face_label
from swapsolve.equations.rules.position import Challenge, Position, Zone
from swapsolve.equations.rules.referee import check
from swapsolve.equations.rules.vocabulary import vocabulary_of


class Shift(NamedTuple):
    """A cube in Resources, and where it is to go."""

    cube: Cube
    zone: Zone


def shifts(position: Position) -> list[Shift]:
    """Every legal move, once for each kind of cube."""
    operators = vocabulary_of(position.rules).effect.operators
    colour_matters = any(operator.right_colour for operator in operators)
    kinds = {cube if colour_matters else cube.face: cube for cube in position.resources}
    zones = [Zone.REQUIRED, Zone.PERMITTED]
    if len(position.resources) > 1:
        zones.append(Zone.FORBIDDEN)
    return [Shift(cube, zone) for cube in kinds.values() for zone in zones]


def shifted(position: Position, shift: Shift) -> Position:
    left = list(position.resources)
    left.remove(shift.cube)
    moved = position.with_cubes(shift.zone, (*position.cubes_in(shift.zone), shift.cube))
    return moved.with_cubes(Zone.RESOURCES, tuple(left))


def keeps(solution: str, position: Position, shift: Shift) -> bool:
    """Whether a Solution can still be written after the move."""
    return check(solution, shifted(position, shift), Challenge.NEVER).correct


def shift_words(shift: Shift, position: Position) -> str:
    """Such as "the 7 to Required"."""
    return f"the {face_label(shift.cube.face, position.rules.power_label)} to {shift.zone.title()}"

"""Finds the cubes of a Solution on the mat, or names the rule about cubes that it breaks."""

from collections.abc import Sequence
from typing import NamedTuple

from swapsolve.equations.notation.meanings import Use
from swapsolve.equations.notation.spending import cube_words, in_words, pick_cubes
from swapsolve.equations.numbers.errors import Illegal
from swapsolve.equations.rules.cubes import Cube, face_label
from swapsolve.equations.rules.language import language_of
from swapsolve.equations.rules.position import Challenge, Position

FEWEST_CUBES = 2


class Taken(NamedTuple):
    """A cube on the mat: its zone, named as in Position, and its place there."""

    zone: str
    place: int
    cube: Cube


def take_cubes(uses: Sequence[Use], position: Position, challenge: Challenge) -> list[Taken]:
    """The cubes to spend, Required ones first and as few as can be from Resources."""
    if language_of(position.rules).effect.reuse_signs:
        uses = _without_repeats(uses, position)
    mat = [
        Taken(zone, place, cube)
        for zone in ("required", "permitted", "resources")
        for place, cube in enumerate(position.cubes_in(zone))
    ]
    picks = pick_cubes(uses, [spot.cube for spot in mat])
    if None in picks:
        raise _missing(uses[picks.index(None)], position, mat)
    taken = [mat[pick] for pick in picks if pick is not None]
    _check_resources(taken, position, challenge)
    _check_required([spot for spot in mat if spot.zone == "required"], taken, position)
    if len(taken) < FEWEST_CUBES:
        raise Illegal("A Solution needs two or more cubes.", "too-few-cubes")
    return taken


def _without_repeats(uses: Sequence[Use], position: Position) -> list[Use]:
    """Where sign cubes can be reused, a repeat spends a cube only to use up a Required one."""
    kept = [use for use in uses if not use.sign]
    for use in (use for use in uses if use.sign):
        alike = [other for other in kept if other.face == use.face]
        required = sum(cube.face == use.face for cube in position.required)
        if len(alike) < required or not any(other.sign for other in alike):
            kept.append(use)
    return kept


def _missing(use: Use, position: Position, mat: Sequence[Taken]) -> Illegal:
    name = cube_words(use, position.rules)
    count = sum(use.fits(spot.cube) for spot in mat)
    if any(map(use.fits, position.forbidden)):
        which = "other " if count else ""
        return Illegal(f"The {which}{name} is in Forbidden, so it cannot be used.", "forbidden")
    if not count:
        return Illegal(f"There is no {name} cube to use.", "no-cube")
    supply = (
        f"is only one {name} cube" if count == 1 else f"are only {in_words(count)} {name} cubes"
    )
    return Illegal(f"There {supply}, and each cube can be used just once.", "no-cube")


def _check_resources(taken: Sequence[Taken], position: Position, challenge: Challenge) -> None:
    extra = [spot for spot in taken if spot.zone == "resources"]
    if len(extra) <= position.resource_allowance(challenge):
        return
    names = _listed(extra, position)
    if challenge is Challenge.NOW:
        reason = f"Now allows just one cube from Resources, and this takes the {names}."
    else:
        reason = f"A forceout allows no cube from Resources, and this takes the {names}."
    raise Illegal(reason, "resources")


def _check_required(required: Sequence[Taken], taken: Sequence[Taken], position: Position) -> None:
    unused = [spot for spot in required if spot not in taken]
    if not unused:
        return
    names = _listed(unused, position)
    if len(unused) > 1:
        reason = f"The {names} in Required are not used."
    elif any(spot.cube.face == unused[0].cube.face for spot in taken):
        reason = f"One more {names} in Required is not used."
    else:
        reason = f"The {names} in Required is not used."
    raise Illegal(reason, "required-unused")


def _listed(spots: Sequence[Taken], position: Position) -> str:
    """Such as "7, + and ×"."""
    *rest, last = (face_label(spot.cube.face, position.rules.power_label) for spot in spots)
    return f"{', '.join(rest)} and {last}" if rest else last

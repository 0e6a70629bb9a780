"""Finds the cubes of a Solution on the mat, or names the rule about cubes that it breaks."""

from collections.abc import Sequence
from typing import NamedTuple

from swapsolve.core.messages import Words, _, listed, ngettext
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.spending import cube_words, pick_cubes
from swapsolve.equations.numbers.errors import Illegal
from swapsolve.equations.referee.goals import check_goal_size
from swapsolve.equations.rules.cubes import Cube, face_label
from swapsolve.equations.rules.meanings import Use
from swapsolve.equations.rules.position import Challenge, Position, Zone
from swapsolve.equations.rules.vocabulary import vocabulary_of

FEWEST_CUBES = 2


class Taken(NamedTuple):
    """A cube on the mat: its zone, and its place there."""

    zone: Zone
    place: int
    cube: Cube


def take_cubes(uses: Sequence[Use], position: Position, challenge: Challenge) -> list[Taken]:
    """The cubes to spend, Required ones first and as few as can be from Resources."""
    if vocabulary_of(position.rules).effect.reuse_signs:
        uses = _without_repeats(uses, position)
    mat = _usable(position)
    picks = pick_cubes(uses, [spot.cube for spot in mat])
    if None in picks:
        raise _missing(uses[picks.index(None)], position, mat)
    taken = [mat[pick] for pick in picks if pick is not None]
    _check_resources(taken, position, challenge)
    _check_required([spot for spot in mat if spot.zone is Zone.REQUIRED], taken, position)
    if len(taken) < FEWEST_CUBES:
        raise Illegal(_("A Solution needs two or more cubes."), "too-few-cubes")
    return taken


def _usable(position: Position) -> list[Taken]:
    return [
        Taken(zone, place, cube)
        for zone in (Zone.REQUIRED, Zone.PERMITTED, Zone.RESOURCES)
        for place, cube in enumerate(position.cubes_in(zone))
    ]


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
        if count:
            reason = _("The other {cube} is in Forbidden, so it cannot be used.", cube=name)
        else:
            reason = _("The {cube} is in Forbidden, so it cannot be used.", cube=name)
        return Illegal(reason, "forbidden")
    if not count:
        return Illegal(_("There is no {cube} cube to use.", cube=name), "no-cube")
    reason = ngettext(
        "There is only one {cube} cube, and each cube can be used just once.",
        "There are only {count} {cube} cubes, and each cube can be used just once.",
        count,
        cube=name,
    )
    return Illegal(reason, "no-cube")


def _check_resources(taken: Sequence[Taken], position: Position, challenge: Challenge) -> None:
    extra = [spot for spot in taken if spot.zone is Zone.RESOURCES]
    if len(extra) <= position.resource_allowance(challenge):
        return
    names = _listed(extra, position)
    if challenge is Challenge.NOW:
        reason = _(
            "Now allows just one cube from Resources, and this takes the {cubes}.", cubes=names
        )
    else:
        reason = _(
            "A forceout allows no cube from Resources, and this takes the {cubes}.", cubes=names
        )
    raise Illegal(reason, "resources")


def _check_required(required: Sequence[Taken], taken: Sequence[Taken], position: Position) -> None:
    unused = [spot for spot in required if spot not in taken]
    if not unused:
        return
    names = _listed(unused, position)
    if len(unused) == 1 and any(spot.cube.face == unused[0].cube.face for spot in taken):
        reason = _("One more {cube} in Required is not used.", cube=names)
    else:
        reason = ngettext(
            "The {cubes} in Required is not used.",
            "The {cubes} in Required are not used.",
            len(unused),
            cubes=names,
        )
    raise Illegal(reason, "required-unused")


def _listed(spots: Sequence[Taken], position: Position) -> Words:
    return listed(face_label(spot.cube.face, position.rules.power_label) for spot in spots)


def check_position(position: Position) -> None:
    """Refuses a mat that could not be on a table, or that leaves out what a ruling would need."""
    check_goal_size(position.goal, position.rules)
    position.check_size()
    if lacking_colours(position):
        raise Refusal(_("This variation needs the colour of each digit cube."), "colours")


def lacking_colours(position: Position) -> list[Taken]:
    """Where a colour matters: each digit that a Solution could use, and has none."""
    vocabulary = vocabulary_of(position.rules)
    digits = {digit.face for digit in vocabulary.effect.digits if vocabulary.colours_matter}
    return [spot for spot in _usable(position) if spot.cube.face in digits and not spot.cube.colour]

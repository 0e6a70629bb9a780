"""Shakes brought to a chosen position, by real moves."""

from dataclasses import replace

from swapsolve.equations.match import game, moves
from swapsolve.equations.match.moves import EDITION
from swapsolve.equations.match.opening import first_shake
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.cubes import Colour, Dice
from swapsolve.equations.rules.position import Zone
from swapsolve.equations.rules.rulesets import CLASSIC

_ZONES = {"r": Zone.REQUIRED, "p": Zone.PERMITTED, "f": Zone.FORBIDDEN}


def rolled(faces, rules=CLASSIC, players=2):
    """A match whose cubes show just these faces, with no variations to pick."""
    dice = tuple(Dice(Colour.RED, face * 6, 1) for face in faces)
    seats = tuple(Seat(name) for name in ("Ada", "Bo", "Cy")[:players])
    setup = Setup(replace(rules, dice=dice, pick_variations=False), seats, 1)
    return first_shake(setup, faces, str(EDITION))


def moved(match, placements):
    """After moves such as "2r +p 7f", each by the player in turn."""
    for face, zone in placements.split():
        shake = match.shake
        cube = next(cube for cube in shake.resources if shake.cubes[cube].face == face)
        match = game.play(match, moves.place(shake.turn, cube, _ZONES[zone]))
    return match


def in_play(faces, goal, placements="", rules=CLASSIC, players=2):
    return moved(game.play(rolled(faces, rules, players), moves.goal(0, goal)), placements)

"""Equations matches from fixed rolls, and moves that name cubes by their faces."""

from swapsolve.equations.match import moves
from swapsolve.equations.match.game import deal_with_roll, play, start
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.position import Zone
from swapsolve.equations.rules.rulesets import CLASSIC

#: Red, blue, green and black, six of each.
CLASSIC_ROLL = "123+-0" "1233x/" "4567x*" "6789+√"  # fmt: skip
TOURNAMENT_ROLL = "123+-0" "1233x/" "456*x-" "789√+/"  # fmt: skip
NAMES = ("Ada", "Ben", "Cy", "Di", "Eve", "Flo")


def people(count):
    return tuple(Seat(name) for name in NAMES[:count])


def roll_for(rules):
    return TOURNAMENT_ROLL if rules.division else CLASSIC_ROLL


def fixed_deal(rules=CLASSIC, seats=None, **settings):
    return deal_with_roll(Setup(rules, seats or people(2), **settings), roll_for(rules))


def fixed_match(rules=CLASSIC, players=2, **settings):
    return start(fixed_deal(rules, people(players), **settings))


def played(match, *texts):
    for text in texts:
        match = play(match, text)
    return match


def cube_showing(shake, face):
    return next(cube for cube in shake.resources if shake.cubes[cube].face == face)


def moved(match, faces, zone):
    """The players in turn move one cube each to the zone."""
    for face in faces:
        shake = match.shake
        match = play(match, moves.place(shake.turn, cube_showing(shake, face), zone))
    return match


def forbid_all_but(match, count):
    while len(match.shake.resources) > count:
        shake = match.shake
        match = play(match, moves.place(shake.turn, shake.resources[0], Zone.FORBIDDEN))
    return match

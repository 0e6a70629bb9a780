"""Positions for the Equations solver, taken from seeded shakes of random and of careful play."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.rolls import roll_faces, rolled_cubes
from swapsolve.equations.rules.cubes import DIGITS, Cubes, faces
from swapsolve.equations.rules.goals import check_goal
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.solver.answer import Verdict
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.solve import solve

STAGES = ("early", "middle", "late")

#: d is a digit and s a sign. Half of the Goals are plain numerals.
_GOAL_SHAPES = ("d", "dd", "dd", "dd", "dd", "dsd", "dsd", "ddsd", "(dsd)sd", "ddsdd")
_ZONES = ("required", "permitted", "forbidden")
_MOVES_WEIGHED = 4
_WORK_PER_LOOK = 2500


class Case(NamedTuple):
    position: Position
    challenge: Challenge
    stage: str


def shake_cases(rules: RuleSet, random: Random, careful: bool) -> Iterator[Case]:
    """From one shake played to its last cube: a Now and a Never at each stage, and the forceout."""
    played = [_opening(rules, random)]
    memory = Memory()
    while played[-1].resources:
        moves = [_random_move(played[-1], random) for _ in range(_MOVES_WEIGHED)]
        played.append(_safest(moves, memory) if careful else moves[0])
    *challengeable, last = played
    for third, stage in enumerate(STAGES):
        span = challengeable[
            third * len(challengeable) // 3 : (third + 1) * len(challengeable) // 3
        ]
        yield Case(random.choice(span), Challenge.NEVER, stage)
        if open_to_now := [position for position in span if not position.why_not_now()]:
            yield Case(random.choice(open_to_now), Challenge.NOW, stage)
    yield Case(last, Challenge.FORCEOUT, STAGES[-1])


def _opening(rules: RuleSet, random: Random) -> Position:
    while True:
        cubes = rolled_cubes(roll_faces(rules, random), rules)
        try:
            goal = check_goal(_random_goal(cubes, random), cubes, rules)
        except Refusal:
            continue
        if goal.values:
            spent = {laid.place for laid in goal.cubes}
            left = tuple(cube for place, cube in enumerate(cubes) if place not in spent)
            return Position(goal.text, resources=left, rules=rules)


def _random_goal(cubes: Cubes, random: Random) -> str:
    shuffled = faces(random.sample(cubes, len(cubes)))
    piles = {
        "d": (face for face in shuffled if face in DIGITS),
        "s": (face for face in shuffled if face not in DIGITS),
    }
    shape = random.choice(_GOAL_SHAPES)
    return "".join(next(piles[mark], "") if mark in piles else mark for mark in shape)


def _random_move(position: Position, random: Random) -> Position:
    resources = list(position.resources)
    cube = resources.pop(random.randrange(len(resources)))
    zone = random.choice(_ZONES if resources else _ZONES[:2])
    return replace(position, resources=tuple(resources), **{zone: (*getattr(position, zone), cube)})


def _safest(moves: list[Position], memory: Memory) -> Position:
    """A move that keeps a Solution and gives no Now; failing that, one that keeps a Solution."""

    def verdict(position: Position, challenge: Challenge) -> Verdict:
        return solve(position, challenge, Budget(work=_WORK_PER_LOOK), memory=memory).verdict

    alive = []
    for position in moves:
        if verdict(position, Challenge.NEVER) is not Verdict.IMPOSSIBLE:
            if verdict(position, Challenge.NOW) is not Verdict.SOLVED:
                return position
            alive.append(position)
    return (alive or moves)[0]


def most_cubes(position: Position, challenge: Challenge) -> int:
    """The most cubes that a Classic Solution could have, counting signs against digits."""
    mat = faces(position.required + position.permitted)
    resources, allowance = faces(position.resources), position.resource_allowance(challenge)
    extras = [resources] if allowance == len(resources) else set(resources)
    sizes = []
    for extra in extras:
        digits = sum(face in DIGITS for face in mat + extra)
        roots = (mat + extra).count("√")
        signs = len(mat + extra) - digits
        sizes.append(min(digits, signs + 1) + min(signs, digits - 1 + roots) if digits else 0)
    return max(sizes)

"""Positions for the Equations solver, taken from seeded shakes of random and of careful play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.rolls import roll_faces, rolled_cubes
from swapsolve.equations.referee.goals import check_goal, is_legal
from swapsolve.equations.rules.cubes import DIGITS, FACES, MOST_CUBES, Colour, Cube, Cubes, faces
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.solver.answer import Verdict
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.solve import solve

STAGES = ("early", "middle", "late")

#: d is a digit and s a sign. Half of the Goals are plain numerals.
_GOAL_SHAPES = ("d", "dd", "dd", "dd", "dd", "dsd", "dsd", "ddsd", "(dsd)sd", "ddsdd")
_HARD_GOAL_SHAPES = ("dd", "ddsdd", "dsdsdd", "ddsdsd", "ds(dsdd)", "(ddsd)sd")
_ZONES = ("required", "permitted", "forbidden")
_MOVES_WEIGHED = 4
_TRIES = 30
_WORK_PER_LOOK = 2500


class Case(NamedTuple):
    position: Position
    challenge: Challenge
    stage: str


def shake_cases(rules: RuleSet, random: Random, careful: bool) -> Iterator[Case]:
    """From one shake played to its last cube: a Now and a Never at each stage, and the forceout."""
    *challengeable, last = played_shake(rules, random, careful)
    for third, stage in enumerate(STAGES):
        span = challengeable[
            third * len(challengeable) // 3 : (third + 1) * len(challengeable) // 3
        ]
        yield Case(random.choice(span), Challenge.NEVER, stage)
        if open_to_now := [position for position in span if not position.why_not_now()]:
            yield Case(random.choice(open_to_now), Challenge.NOW, stage)
    yield Case(last, Challenge.FORCEOUT, STAGES[-1])


def played_shake(rules: RuleSet, random: Random, careful: bool) -> list[Position]:
    """The mat after the Goal, and after each move."""
    played = [opening(rules, random)]
    memory = Memory()
    while played[-1].resources:
        moves = [_random_move(played[-1], random) for _ in range(_MOVES_WEIGHED)]
        played.append(_safest(moves, memory) if careful else moves[0])
    return played


def worst_case(rules: RuleSet, random: Random, work: int) -> Case:
    """One that this much work leaves undecided, if a few tries give one."""
    for _ in range(_TRIES):
        case = _full_mat(rules, random)
        if not solve(case.position, case.challenge, Budget(work=work)).is_final:
            break
    return case


def _full_mat(rules: RuleSet, random: Random) -> Case:
    """A full mat, mostly in Required and Permitted, with a Goal that is long or hard to make.

    Half have the 24 cubes of a roll, and half as many as a mat may hold, with any faces.
    """
    goal = opening(rules, random, _HARD_GOAL_SHAPES).goal
    cubes = rolled_cubes(roll_faces(rules, random), rules)
    if random.random() < 0.5:
        weights = [random.random() ** 2 for _ in FACES]
        shown = random.choices(FACES, weights, k=MOST_CUBES - 6)
        cubes = tuple(Cube(face, random.choice(list(Colour))) for face in shown)
    cubes = tuple(random.sample(cubes, len(cubes)))
    required = random.randint(0, len(cubes))
    on_mat = random.randint(max(required, len(cubes) // 2), len(cubes))
    zones = cubes[:required], cubes[required:on_mat], cubes[on_mat:]
    return Case(Position(goal, *zones, rules=rules), random.choice(list(Challenge)), STAGES[-1])


def opening(rules: RuleSet, random: Random, shapes: Sequence[str] = _GOAL_SHAPES) -> Position:
    while True:
        cubes = rolled_cubes(roll_faces(rules, random), rules)
        try:
            goal = check_goal(_random_goal(cubes, random.choice(shapes), random), cubes, rules)
        except Refusal:
            continue
        if is_legal(goal.text, rules):
            spent = {laid.place for laid in goal.cubes}
            left = tuple(cube for place, cube in enumerate(cubes) if place not in spent)
            return Position(goal.text, resources=left, rules=rules)


def _random_goal(cubes: Cubes, shape: str, random: Random) -> str:
    shuffled = faces(random.sample(cubes, len(cubes)))
    piles = {
        "d": (face for face in shuffled if face in DIGITS),
        "s": (face for face in shuffled if face not in DIGITS),
    }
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

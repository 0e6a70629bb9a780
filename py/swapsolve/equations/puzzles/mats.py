"""Small random mats, from which puzzles are sifted."""

from random import Random
from typing import NamedTuple

from swapsolve.equations.rules.cubes import DIGITS, SIGNS, Cube
from swapsolve.equations.rules.position import Position
from swapsolve.equations.rules.rulesets import RuleSet


class Recipe(NamedTuple):
    digits: int
    signs: int
    sign_faces: str
    largest_goal: int
    most_required: int

    def could_deal(self, position: Position) -> bool:
        return (
            len(position.required) <= self.most_required
            and len(position.resources) >= _FEWEST_RESOURCES
            and len(position.forbidden) <= _MOST_FORBIDDEN
        )


#: What most often gives a puzzle of each level. The level itself is measured afterwards.
RECIPES = {
    1: Recipe(4, 2, "+-", 10, 1),
    2: Recipe(4, 3, "+-x/", 24, 2),
    3: Recipe(5, 3, "+-x/", 40, 3),
    4: Recipe(5, 4, SIGNS, 64, 3),
    5: Recipe(6, 4, SIGNS, 99, 4),
}
_FEWEST_RESOURCES = 3
_MOST_RESOURCES = 5
_MOST_FORBIDDEN = 1


def random_mat(recipe: Recipe, rules: RuleSet, random: Random) -> Position:
    cubes = [
        *(_roll(DIGITS, rules, random) for _ in range(recipe.digits)),
        *(_roll(recipe.sign_faces, rules, random) for _ in range(recipe.signs)),
    ]
    random.shuffle(cubes)
    required = random.randint(1, recipe.most_required)
    resources = random.randint(_FEWEST_RESOURCES, min(_MOST_RESOURCES, len(cubes) - required))
    forbidden = [
        _roll(DIGITS + recipe.sign_faces, rules, random)
        for _ in range(random.randint(0, _MOST_FORBIDDEN))
    ]
    return Position(
        goal=str(random.randint(2, recipe.largest_goal)),
        required=tuple(cubes[:required]),
        permitted=tuple(cubes[required:-resources]),
        resources=tuple(cubes[-resources:]),
        forbidden=tuple(forbidden),
        rules=rules,
    )


def _roll(wanted: str, rules: RuleSet, random: Random) -> Cube:
    return random.choice([cube for cube in rules.sides if cube.face in wanted])

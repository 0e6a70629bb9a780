"""Positions whose verdict is known without the solver: small ones, and planted Solutions."""

from dataclasses import replace
from typing import NamedTuple

from swapsolve.equations.notation.meanings import Place
from swapsolve.equations.notation.numerals import solution_numerals, wild_symbols
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.notation.tree import Operation
from swapsolve.equations.notation.writer import write
from swapsolve.equations.rules.cubes import DIGITS, SIGNS, Colour, Cube
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.referee import check
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, MIDDLE, READY_MADE
from swapsolve.equations.rules.variations import allowed_in, with_variations
from swapsolve.equations.rules.vocabulary import vocabulary_of
from tests.support.equations_brute_force import BruteForce

_GOALS_PER_MAT = 12


class Known(NamedTuple):
    position: Position
    challenge: Challenge
    #: None if there is none.
    solution: str | None


def every_rule_set(random):
    """Each ready-made set, each variation alone in each division, and some mixtures."""
    yield from READY_MADE.values()
    yield replace(CLASSIC, open_now=True)
    yield replace(CLASSIC, negatives=False)
    yield replace(CLASSIC, fractions=False)
    for division in (ELEMENTARY, MIDDLE):
        for variation in allowed_in(division):
            yield with_picks(division, [variation], random)
        for _ in range(3):
            yield with_picks(division, random.sample(allowed_in(division), 3), random)


def with_picks(rules, variations, random):
    return with_variations(rules, [random.choice(list(each.choices)) for each in variations])


def small_positions(rules, random, size):
    """Positions with the same few cubes, half of them aimed at a value that the cubes can make."""
    digits = size // 2 + random.randint(0, 1)
    faces = random.choices(DIGITS + "0112", k=digits) + random.choices(SIGNS, k=size - digits)
    cubes = [Cube(face, random.choice(list(Colour))) for face in faces]
    brute_force = BruteForce(cubes, rules)
    for _ in range(_GOALS_PER_MAT):
        goal = str(random.randrange(20))
        if brute_force.expressions and random.random() < 0.7:
            goal = _goal_for(random.choice(brute_force.expressions)[0], rules)
        zones = [], [], []
        for cube in cubes:
            random.choice(zones).append(cube)
        position = Position(goal, *map(tuple, zones), rules=rules)
        challenge = random.choice([*Challenge, Challenge.NEVER])
        yield Known(position, challenge, brute_force.solution(position, challenge))


def planted_position(rules, random, signs):
    """A position that a random expression with this many signs solves."""
    vocabulary = vocabulary_of(rules)
    numerals = solution_numerals(vocabulary, "".join(random.sample(DIGITS, 5)) + "0*√")
    while True:
        wild = random.choice(DIGITS[:8])
        leaves = [n for n in numerals if wild_symbols(n.uses, vocabulary.effect) <= {wild}]
        tree = _random_tree(
            max(signs, vocabulary.effect.fewest_signs), leaves, vocabulary.effect.operators, random
        )
        text = write(tree, vocabulary)
        cubes = [Cube(use.face, use.colour) for use in cubes_spent(text, rules)]
        random.shuffle(cubes)
        required, challenge = random.randint(0, len(cubes)), random.choice(list(Challenge))
        end = {Challenge.NEVER: required, Challenge.NOW: max(required, len(cubes) - 1)}
        on_mat = end.get(challenge, len(cubes))
        zones = cubes[:required], cubes[required:on_mat], cubes[on_mat:]
        position = Position(_goal_for(tree, rules), *map(tuple, zones), rules=rules)
        if check(text, position, challenge).correct:
            return Known(position, challenge, text)


def _goal_for(tree, rules):
    """A Goal that the expression meets: itself, or a multiple less where that is the rule."""
    vocabulary = vocabulary_of(rules)
    text, step = write(tree, vocabulary), vocabulary.effect.goal_step
    return f"(({text})-5)-{step - 5}" if step else text


def _random_tree(signs, leaves, operators, random):
    if signs == 0:
        length = random.choice([1, 1, 1, 2, 4])
        return random.choice([leaf for leaf in leaves if len(leaf.uses) <= length])
    operator = random.choice(operators)
    if operator.place is not Place.BETWEEN:
        shares = [signs - 1]
    else:
        right = 0 if operator.right_colour else random.randrange(signs)
        shares = [signs - 1 - right, right]
    return Operation(operator, tuple(_random_tree(n, leaves, operators, random) for n in shares))

"""Positions whose verdict is known without the solver: small ones, and planted Solutions."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.picks import on_the_list, open_choices
from swapsolve.equations.notation.numerals import wild_symbols
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.notation.tokens import tokens_of
from swapsolve.equations.notation.tree import Operation
from swapsolve.equations.notation.writer import write
from swapsolve.equations.referee.goals import is_legal
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import variation_named, with_variations
from swapsolve.equations.rules.cubes import DIGITS, MOST_GOAL_CUBES, SIGNS, Colour, Cube
from swapsolve.equations.rules.meanings import WILD, Place
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, JUNIOR, MIDDLE, READY_MADE
from swapsolve.equations.rules.vocabulary import vocabulary_of
from tests.support.equations_brute_force import BruteForce, numerals_of

_GOALS_PER_MAT = 10


class Known(NamedTuple):
    position: Position
    challenge: Challenge
    #: None if none was found.
    solution: str | None
    #: Whether finding none shows that there is none.
    is_complete: bool = True


def every_rule_set(random):
    """Each ready-made set, each variation alone in each division, and some mixtures."""
    yield from READY_MADE.values()
    yield replace(CLASSIC, open_now=True)
    yield replace(CLASSIC, negatives=False)
    yield replace(CLASSIC, fractions=False)
    for division in (ELEMENTARY, MIDDLE, JUNIOR):
        for name in on_offer(division):
            yield with_pick(division, name, random)
        for _ in range(3):
            yield with_picks(division, 3, random)
    for names in ("factors powers-of-base", "factorial multiple-operations", "x-wild base=12"):
        yield with_variations(JUNIOR, names.split())
    for names in ("0-wild factorial", "0-wild multiple-operations", "0-wild exponent=red"):
        yield with_variations(MIDDLE, names.split())
    for name in ("0-wild", "factorial", "powers-of-base", "factors"):
        yield replace(with_variations(MIDDLE, [name]), first_edition=True)


def on_offer(rules):
    """The choices that could be added in either year, by the name of their variation."""
    offered = {}
    for choice in open_choices(rules, on_the_list(replace(rules, odd_year=True, even_year=True))):
        offered.setdefault(variation_named(choice).name, []).append(choice)
    return offered


def with_pick(rules, name, random):
    return with_variations(rules, [random.choice(on_offer(rules)[name])])


def with_picks(rules, count, random):
    for _ in range(count):
        rules = with_pick(rules, random.choice(list(on_offer(rules))), random)
    return rules


def small_positions(rules, random, size):
    """Positions with the same few cubes, most of them aimed at a value that the cubes can make."""
    vocabulary, digits = vocabulary_of(rules), size // 2 + random.randint(0, 1)
    faces = _changed_faces(rules)[:2]
    faces += random.choices(DIGITS + "0112", k=digits - sum(face in DIGITS for face in faces))
    faces += random.choices(SIGNS, k=size - len(faces))
    cubes = [Cube(face, random.choice(list(Colour))) for face in faces]
    brute_force = BruteForce(cubes, rules)
    for _ in range(_GOALS_PER_MAT):
        goal = _any_goal(rules, random)
        if brute_force.expressions and random.random() < 0.6:
            tree, value, _ = random.choice(brute_force.expressions)
            goal = _goal_for(write(tree, vocabulary), value, rules)
        zones = [], [], []
        for cube in cubes:
            random.choice(zones).append(cube)
        position = Position(goal, *map(tuple, zones), rules=rules)
        challenge = random.choice([*Challenge, Challenge.NEVER])
        if _can_be_read(goal, rules):
            solution = brute_force.solution(position, challenge)
            yield Known(position, challenge, solution, brute_force.is_complete)


def planted_position(rules, random, signs):
    """A position that a random expression with this many signs solves."""
    vocabulary = vocabulary_of(rules)
    effect = vocabulary.effect
    faces = "".join(random.sample(DIGITS, 5) + _changed_faces(rules)) + "0*√"
    numerals = numerals_of(vocabulary, faces, vocabulary.operand_digits)
    while True:
        wild = random.choice(DIGITS[:8] + SIGNS * effect.wild_signs)
        leaves = [one for one in numerals if wild_symbols(one.uses, effect) <= {wild}]
        operators = [*effect.operators, *(s for s in vocabulary.wild_signs if s.stands_for == wild)]
        tree = _random_tree(max(signs, effect.fewest_signs), leaves, operators, effect, random)
        text = write(tree, vocabulary)
        cubes = [Cube(use.face, use.colour) for use in cubes_spent(text, rules)]
        random.shuffle(cubes)
        required, challenge = random.randint(0, len(cubes)), random.choice(list(Challenge))
        end = {Challenge.NEVER: required, Challenge.NOW: max(required, len(cubes) - 1)}
        on_mat = end.get(challenge, len(cubes))
        zones = cubes[:required], cubes[required:on_mat], cubes[on_mat:]
        goal, solution = _goal_for(text, None, rules), text
        if len(cubes) <= MOST_GOAL_CUBES and not (effect.goal_step or rules.first_edition):
            goal, solution = _as_it_lies(text, rules), f"{text}={text}"
        position = Position(goal, *map(tuple, zones), rules=rules)
        if check(solution, position, challenge).correct:
            return Known(position, challenge, solution)


def _changed_faces(rules):
    """The faces whose meaning the variations change."""
    effect, usual = vocabulary_of(rules).effect, vocabulary_of(replace(rules, variations=())).effect
    changed = [effect.wild_face, *(one.face for one in (effect.powers, effect.point) if one)]
    changed += [sign.face for sign in effect.operators if sign not in usual.operators]
    return [face for face in dict.fromkeys(changed) if face]


def _any_goal(rules, random):
    """A plain Goal. Writers may read some in their own ways."""
    effect = vocabulary_of(rules).effect
    shapes = ["d", "1d", "d/d", "d-d"]
    if effect.wild_face:
        shapes += [f"d{effect.wild_face}", f"d{effect.wild_face}d"] * 2
    if effect.any_size:
        shapes += ["d^(7^48)"] * 2
    return "".join(random.choice("234567") if c == "d" else c for c in random.choice(shapes))


def _goal_for(text, value, rules):
    """A Goal that the expression meets: its value, or a multiple less where that is the rule."""
    effect = vocabulary_of(rules).effect
    is_short = isinstance(value, Fraction) and max(abs(value.numerator), value.denominator) < 100
    if is_short and effect.base == 10:
        text = f"(1-1)-({-value})" if value < 0 else str(value)
    return f"(({text})-5)-{effect.goal_step - 5}" if effect.goal_step else text


def _as_it_lies(text, rules):
    """The cubes of a Goal, without what is each writer's to say."""
    vocabulary, lying = vocabulary_of(rules), ""
    wild = vocabulary.effect.wild_face
    for token in tokens_of(text, vocabulary):
        if token.numeral and WILD in token.text:
            lying += "".join(part[:-1] + wild for part in token.text.split(WILD)[:-1])
            lying += token.text.rpartition(WILD)[2]
        elif token.operator and token.operator.stands_for:
            lying += wild
        elif not (token.operator and token.operator.is_free):
            lying += f" {token.text} " if token.text.isalpha() and token.operator else token.text
    return lying


def _can_be_read(goal, rules):
    try:
        is_legal(goal, rules)
    except Refusal:
        return False
    return True


def _random_tree(signs, leaves, operators, effect, random, digits=0):
    if signs == 0:
        cubes = min(random.choice([1, 1, 1, 2, 4]), 4 if effect.point else 2)
        most_digits = max(digits, effect.solution_digits)
        fitting = (leaf for leaf in leaves if len(leaf.uses) <= cubes)
        return random.choice([x for x in fitting if len(x.uses) <= most_digits or "." in x.text])
    operator = random.choice(operators)
    if operator.place is not Place.BETWEEN:
        shares = [signs - 1]
    else:
        right = 0 if operator.right_colour else random.randrange(signs)
        shares = [signs - 1 - right, right]
    digits = operator.operand_digits
    sides = (_random_tree(share, leaves, operators, effect, random, digits) for share in shares)
    return Operation(operator, tuple(sides))

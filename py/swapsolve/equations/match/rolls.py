"""Rolling the cubes. A roll is one face for each cube, in the order of the rules' dice."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

from swapsolve.core.messages import _
from swapsolve.equations.match.moves import NotAllowed
from swapsolve.equations.numbers.errors import Undefined
from swapsolve.equations.rules.cubes import DIGITS, SIGNS, Cube, Cubes, Dice, in_colour
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of

#: House rules can make a kind roll rare or impossible; then the best of this many is used.
_MOST_ROLLS = 60
_GOALS_WANTED = 2
#: With fewer signs, or with more signs than digits, one careless move ends the shake.
_SIGNS_WANTED = 3


def _each_die(rules: RuleSet) -> list[Dice]:
    return [dice for dice in rules.dice for _each in range(dice.number)]


def roll_faces(rules: RuleSet, random: Random) -> str:
    """A fair roll. Rules with kind rolls roll again until there is a choice of sensible Goals."""
    rolls = []
    for _each in range(_MOST_ROLLS):
        faces = "".join(random.choice(die.faces) for die in _each_die(rules))
        if not rules.kind_rolls:
            return faces
        kindness = _kindness(faces, rules)
        if kindness == (_GOALS_WANTED, True):
            return faces
        rolls.append((kindness, faces))
    return max(rolls)[1]


def _kindness(faces: str, rules: RuleSet) -> tuple[int, bool]:
    goals: set[str] = set()
    for goal in sensible_goals(faces, rules):
        goals.add(goal)
        if len(goals) == _GOALS_WANTED:
            break
    signs = sum(face in SIGNS for face in faces)
    return len(goals), _SIGNS_WANTED <= signs < len(faces) / 2


def goal_digits(faces: str, rules: RuleSet) -> list[str]:
    """The digits in a roll that would be a legal Goal alone."""
    base = vocabulary_of(rules).effect.base
    largest = min(rules.largest_goal or base, base - 1)
    return [digit for digit in DIGITS[: largest + 1] if digit in faces]


def sensible_goals(faces: str, rules: RuleSet) -> Iterator[str]:
    """One-cube Goals above 0 that two more digits and a sign can make, some more than once."""
    vocabulary, rolled = vocabulary_of(rules), Counter(faces)
    step = vocabulary.effect.goal_step
    goals = [goal for goal in goal_digits(faces, rules) if goal != "0"]
    digits = [digit for digit in DIGITS[1 : vocabulary.effect.base] if digit in rolled]
    signs = [vocabulary.operator(sign) for sign in "+−×÷"]
    for sign, left, right in product(signs, digits, digits):
        if sign is None or sign.face not in rolled:
            continue
        with suppress(Undefined):
            value = vocabulary.apply(sign, Fraction(left), Fraction(right))
            assert isinstance(value, Fraction)
            for goal in goals:
                miss = value - int(goal)
                is_made = miss != 0 and miss % step == 0 if step else miss == 0
                if is_made and Counter(left + right + goal) <= rolled:
                    yield goal


def rolled_cubes(faces: str, rules: RuleSet) -> Cubes:
    """The cubes of a saved roll. Refuses one that these cubes could not have rolled."""
    dice = _each_die(rules)
    if len(faces) != len(dice):
        raise NotAllowed(
            _(
                "A roll needs {needed} faces, and this one has {found}.",
                needed=len(dice),
                found=len(faces),
            )
        )
    for face, die in zip(faces, dice, strict=True):
        if face not in die.faces:
            raise NotAllowed(
                _("There is no {cube} on these cubes.", cube=in_colour(face, die.colour))
            )
    return tuple(Cube(face, die.colour) for face, die in zip(faces, dice, strict=True))

"""Thinks of a Solution that uses some variations, and lays a mat around it.

A variation is known here only by the numerals and signs that it adds, so a new one needs nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from random import Random

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.notation.numerals import power_numerals, solution_numerals
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.notation.writer import write
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import without
from swapsolve.equations.rules.cubes import Cube
from swapsolve.equations.rules.meanings import Operator, Place
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of

#: Powers are rarer than the four everyday signs, and so are 0 and 1, which make dull sums.
_EVERYDAY = "++−−×××÷÷^"
_DIGITS = "1" + "23456789" * 3
_GOALS_TRIED = 12


def planted(
    rules: RuleSet, choices: Sequence[str], challenge: Challenge, signs: int, random: Random
) -> tuple[Position, str] | None:
    """A mat and its Solution, of at least so many signs, or None if this idea came to nothing."""
    with suppress(Refusal):
        solution = _expression(vocabulary_of(rules), choices, signs, random)
        cubes = _cubes_of(solution, rules, random)
        for goal in _goals(solution, vocabulary_of(rules), random):
            bare = Position(goal, tuple(cubes), rules=rules)
            # Only Goals that read without the variation too, to prove that it matters.
            if cubes and goal.lower() == goal and check(solution, bare, challenge).correct:
                return _laid_out(goal, cubes, rules, challenge, random), solution
    return None


def _expression(vocabulary: Vocabulary, choices: Sequence[str], least: int, random: Random) -> str:
    effect = vocabulary.effect
    novelties = [_novelty(vocabulary, choice, random) for choice in choices]
    terms = [one for one in novelties if isinstance(one, str)]
    signs = [one for one in novelties if isinstance(one, Operator)]
    joining = [sign for sign in signs if sign.place is Place.BETWEEN]
    alone = [sign for sign in signs if sign not in joining]
    least = max(least, effect.fewest_signs) - len(alone)
    while len(joining) < max(least, len(terms) - 1, 2 * effect.reuse_signs, 1):
        sign = vocabulary.operator(random.choice(_EVERYDAY))
        assert sign is not None
        joining.append(joining[-1] if joining and effect.reuse_signs else sign)
    digits = [digit for digit in _DIGITS if int(digit) < effect.base]
    terms += random.choices(digits, k=len(joining) + 1 - len(terms))
    random.shuffle(terms)
    for sign in random.sample(joining + alone, len(joining + alone)):
        term = terms.pop(random.randrange(len(terms)))
        if sign.place is not Place.BETWEEN:
            pair = (term, sign.spelling) if sign.place is Place.AFTER else (sign.spelling, term)
            terms.append("({} {})".format(*pair))
            continue
        if sign.operand_digits > effect.solution_digits and term.isdecimal():
            term += random.choice("05")
        terms.append(f"({term} {sign.spelling} {terms.pop()})")
    return write(read(terms[0], vocabulary), vocabulary)


def _novelty(vocabulary: Vocabulary, choice: str, random: Random) -> str | Operator | None:
    """A numeral or a sign that there would not be without this variation."""
    plain, effect = vocabulary_of(without(vocabulary.rules, choice)), vocabulary.effect
    if effect.powers and not plain.effect.powers:
        return power_numerals(vocabulary, random.choice((-1, 1, 1, 2, 2, 3)))[0].text
    # Two or three cubes only: with wild and turned cubes, more make thousands of numerals.
    digits = random.choices(_DIGITS, k=2)
    if effect.point and not plain.effect.point:
        handful = [*digits, effect.point.face]
    elif effect.wild_face and not plain.effect.wild_face:
        handful = [effect.wild_face]
    else:
        extra = [one.face for one in effect.digits if 10 <= one.value < effect.base]
        handful = [digits[0], random.choice([*digits, *sorted(set(extra) - {effect.wild_face})])]
    numerals = _new_numerals(vocabulary.rules, choice, "".join(sorted(handful)))
    old = (*plain.effect.operators, *plain.wild_signs)
    signs = [one for one in effect.operators if one not in old] or [
        one for one in vocabulary.wild_signs if one not in old
    ]
    if signs and not (numerals and random.random() < 0.5):
        return random.choice(signs)
    # The shorter of two, as most numerals are of cubes that are turned every way.
    return min(random.choices(numerals, k=2), key=len) if numerals else None


@lru_cache(maxsize=500)
def _new_numerals(rules: RuleSet, choice: str, faces: str) -> list[str]:
    usual = {one.text for one in solution_numerals(vocabulary_of(without(rules, choice)), faces)}
    texts = (one.text for one in solution_numerals(vocabulary_of(rules), faces))
    return [text for text in texts if text not in usual and text[-1].isalnum()]


def _goals(solution: str, vocabulary: Vocabulary, random: Random) -> Iterator[str]:
    """Goals that the Solution may make. The referee has the last word."""
    effect, value = vocabulary.effect, value_of(solution, vocabulary.rules)
    if not isinstance(value, Fraction):
        return
    if not effect.goal_step:
        top, bottom = value.numerator, value.denominator
        if bottom == 1 and 1 < top < effect.base**2:
            yield _numeral(top, effect.base)
        elif 0 < top < bottom < min(effect.base, 10):
            yield f"{top}÷{bottom}"
        return
    for _try in range(_GOALS_TRIED if value.denominator == 1 else 0):
        low, high = (random.randrange(2, min(effect.base, 10)) for _digit in range(2))
        goal = _numeral(random.randrange(effect.base, effect.base**2), effect.base)
        towers = (f"{low}^{goal}", f"{low}^({high}^{goal})")
        yield random.choice(towers) if effect.any_size else goal


def _numeral(number: int, base: int) -> str:
    return "".join(f"{digit:X}" for digit in divmod(number, base)).removeprefix("0")


def _cubes_of(solution: str, rules: RuleSet, random: Random) -> list[Cube]:
    """Empty if it needs a cube that there is not, such as a red 7."""
    uses = cubes_spent(solution, rules)
    if vocabulary_of(rules).effect.reuse_signs:
        uses = [use for at, use in enumerate(uses) if not (use.sign and use in uses[:at])]
    fitting = [list(filter(use.fits, rules.sides)) for use in uses]
    return list(map(random.choice, fitting)) if all(fitting) else []


def _laid_out(
    goal: str, cubes: list[Cube], rules: RuleSet, challenge: Challenge, random: Random
) -> Position:
    """The areas hold as many cubes for a Now as not, so that counting them tells nothing."""
    sides, held_back = rules.sides, 1 if challenge is Challenge.NOW else 2
    random.shuffle(cubes)
    resources, moved = cubes[:held_back], cubes[held_back:]
    required = random.randint(1, max(len(cubes) - 2, 1))
    moved += random.choices(sides, k=held_back - 1)
    resources += random.choices(sides, k=random.randint(3, 4) - held_back)
    forbidden = random.choices(sides, k=random.randint(1, 2))
    random.shuffle(resources)
    zones = (moved[:required], moved[required:], resources, forbidden)
    required_cubes, permitted, left, barred = map(tuple, zones)
    return Position(goal, required_cubes, permitted, left, barred, rules)

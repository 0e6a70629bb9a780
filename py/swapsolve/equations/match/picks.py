"""The variations that are offered: the division's list for the year, if they can matter."""

from collections.abc import Sequence

from swapsolve.equations.notation.numerals import solution_numerals
from swapsolve.equations.rules.choices import allowed_choices, clash, effect_of, variation_named
from swapsolve.equations.rules.cubes import SIGNS, Cube, faces
from swapsolve.equations.rules.meanings import Mark, Operator
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of


def on_the_list(rules: RuleSet) -> list[str]:
    """The choices that the division offers in the chosen years. House rules offer them all."""
    return [choice for choice in allowed_choices(rules) if _is_listed(choice, rules)]


def _is_listed(choice: str, rules: RuleSet) -> bool:
    offer = variation_named(choice).offer_in(rules.division)
    if offer is None:
        return True
    in_year = (offer.odd_year and rules.odd_year) or (offer.even_year and rules.even_year)
    return in_year and (not offer.arguments or choice.partition("=")[2] in offer.arguments)


def open_choices(rules: RuleSet, choices: Sequence[str]) -> list[str]:
    """Those that could be added to the variations in force."""
    return [one for one in choices if not any(clash(one, other) for other in rules.variations)]


def useful_picks(rules: RuleSet, cubes: Sequence[Cube]) -> list[str]:
    """The choices to offer for this roll, such as "sideways" and "base=8"."""
    choices = open_choices(rules, on_the_list(rules))
    return [choice for choice in choices if can_matter(choice, rules, cubes)]


def can_matter(choice: str, rules: RuleSet, cubes: Sequence[Cube]) -> bool:
    effect, vocabulary, rolled = effect_of(choice), vocabulary_of(rules), faces(cubes)
    signs = {sign.stands_for for sign in vocabulary.wild_signs if sign.face in set(rolled)}
    signs |= set(rolled) & set(SIGNS)

    def has_cube(operator: Operator) -> bool:
        if operator.right_colour:
            digits = {digit.face for digit in vocabulary.effect.digits}
            return any(
                cube.colour is operator.right_colour and cube.face in digits for cube in cubes
            )
        return operator.face is None or operator.face in signs

    def changes_a_digit(mark: Mark) -> bool:
        if vocabulary.effect.powers and vocabulary.effect.powers.face in rolled:
            return True
        singles = (one for face in set(rolled) for one in solution_numerals(vocabulary, face))
        return any(one.value and mark.apply(one.value) != one.value for one in singles)

    if effect.wild_face:
        return effect.wild_face in rolled
    if effect.marks:
        return any(map(changes_a_digit, effect.marks))
    if effect.operators:
        return any(map(has_cube, effect.operators))
    if cube := effect.powers or effect.point:
        return cube.face in rolled
    return bool(signs) or not effect.reuse_signs

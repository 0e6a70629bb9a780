"""Which cubes a text spends, and the limits on how they are used that a Goal obeys too."""

from collections import Counter
from collections.abc import Sequence

from swapsolve.equations.notation.meanings import Use
from swapsolve.equations.notation.numerals import plain_digit_count, steady_digits
from swapsolve.equations.notation.tokens import Token, tokens_of, uses_of
from swapsolve.equations.numbers.errors import Illegal
from swapsolve.equations.rules.cubes import Cube, face_label
from swapsolve.equations.rules.language import Language, language_of
from swapsolve.equations.rules.rulesets import RuleSet

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")


def cubes_spent(text: str, rules: RuleSet) -> list[Use]:
    """The cubes that any text spends, half-written or not, in written order."""
    return uses_of(tokens_of(text, language_of(rules)))


def pick_cubes(uses: Sequence[Use], cubes: Sequence[Cube]) -> list[int | None]:
    """For each use, the index of the earliest cube left that fits it, or None.

    Uses that need a colour choose first.
    """
    free = list(range(len(cubes)))
    picked: list[int | None] = [None] * len(uses)
    for place in sorted(range(len(uses)), key=lambda place: uses[place].colour is None):
        picked[place] = next((index for index in free if uses[place].fits(cubes[index])), None)
        free = [index for index in free if index != picked[place]]
    return picked


def cube_words(use: Use, rules: RuleSet) -> str:
    """Such as "×" or "red 2"."""
    return f"{use.colour or ''} {face_label(use.face, rules.power_label)}".strip()


def in_words(number: int) -> str:
    return _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)


def check_digits(tokens: Sequence[Token], most: int, where: str) -> None:
    for token in tokens:
        if token.numeral and plain_digit_count(token.numeral) > most:
            allowed = "only one digit" if most == 1 else f"at most {in_words(most)} digits"
            raise Illegal(
                f"{token.text[:20]} is too long: a numeral in {where} has {allowed}.", "numeral"
            )


def check_sign_limits(tokens: Sequence[Token]) -> None:
    limited = [token.operator for token in tokens if token.operator and token.operator.most]
    for operator, count in Counter(limited).items():
        if operator.most and count > operator.most:
            raise Illegal(
                f"“{operator.spelling}” is used {in_words(count)} times, "
                f"and the most is {in_words(operator.most)}.",
                "variation",
            )


def check_steady(uses: Sequence[Use], language: Language) -> None:
    digits = sorted(steady_digits(uses, language.effect))
    if len(digits) > 1:
        raise Illegal(
            f"A {language.effect.steady_face} must stand for the same digit all through the Goal "
            f"and the Solution, not for both {digits[0]} and {digits[1]}.",
            "variation",
        )

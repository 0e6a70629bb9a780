"""Which cubes a text spends, and the limits on how they are used that a Goal obeys too."""

from collections import Counter
from collections.abc import Callable, Sequence

from swapsolve.core.messages import Words, _, ngettext
from swapsolve.equations.notation.numerals import plain_digit_count, wild_symbols
from swapsolve.equations.notation.tokens import Token, tokens_of, uses_of
from swapsolve.equations.numbers.errors import Illegal
from swapsolve.equations.rules.cubes import Cube, cube_label, face_label
from swapsolve.equations.rules.meanings import Operator, Use
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of


def cubes_spent(text: str, rules: RuleSet) -> list[Use]:
    """The cubes that any text spends, half-written or not, in written order."""
    return uses_of(tokens_of(text, vocabulary_of(rules)))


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


def cube_words(use: Use, rules: RuleSet) -> Words:
    """Such as "×" or "red 2"."""
    return cube_label(Cube(use.face, use.colour), rules.power_label)


def check_digits(tokens: Sequence[Token], most: int, too_long: Callable[[str, int], Words]) -> None:
    for token in tokens:
        if token.numeral and plain_digit_count(token.numeral) > most:
            raise Illegal(too_long(token.text[:20], most), "numeral")


def free_signs(tokens: Sequence[Token]) -> list[Operator]:
    """The signs that a writer may add after a value without a cube, such as !."""
    return [token.operator for token in tokens if token.operator and token.operator.is_free]


def check_sign_limits(tokens: Sequence[Token]) -> None:
    limited = [token.operator for token in tokens if token.operator and token.operator.most]
    for operator, count in Counter(limited).items():
        if operator.most and count > operator.most:
            reason = ngettext(
                "“{sign}” is used {count} time, and the Goal and the Solution share {most}.",
                "“{sign}” is used {count} times, and the Goal and the Solution share {most}.",
                count,
                sign=operator.spelling,
                most=operator.most,
            )
            raise Illegal(reason, "variation")


def check_wild(uses: Sequence[Use], vocabulary: Vocabulary) -> None:
    symbols = sorted(wild_symbols(uses, vocabulary.effect))
    if len(symbols) > 1:
        face, one, other = (
            face_label(symbol or "", vocabulary.rules.power_label)
            for symbol in (vocabulary.effect.wild_face, *symbols[:2])
        )
        reason = _(
            "A {face} must stand for the same thing all through the Goal and the Solution, "
            "not for both {one} and {other}.",
            face=face,
            one=one,
            other=other,
        )
        raise Illegal(reason, "variation")

"""All that may be written under one rule set: the usual signs and digits, and its variations'."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from swapsolve.core.messages import pgettext
from swapsolve.equations.numbers import arithmetic, wholes
from swapsolve.equations.numbers.arithmetic import Value
from swapsolve.equations.rules.choices import effect_of
from swapsolve.equations.rules.cubes import DIGITS
from swapsolve.equations.rules.first_edition import as_first_played
from swapsolve.equations.rules.meanings import WILD, Digit, Effect, Look, Operator, Place, Rank
from swapsolve.equations.rules.rulesets import RuleSet

_PLAIN_DIGITS = tuple(Digit(face, face, int(face)) for face in DIGITS)
_WHOLE_FORMS: dict[Callable[..., Value], Callable[..., Value]] = {
    arithmetic.power: wholes.whole_power,
    arithmetic.root: wholes.whole_root,
    arithmetic.square_root: wholes.whole_square_root,
}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    rules: RuleSet
    #: The usual meanings and all the variations' effects, as one.
    effect: Effect
    #: Each sign that a wild cube may stand for, such as +w.
    wild_signs: tuple[Operator, ...] = ()

    @property
    def operand_digits(self) -> int:
        """The most digits that any sign allows in a numeral next to it, or 0."""
        return max(operator.operand_digits for operator in self.effect.operators)

    @property
    def colours_matter(self) -> bool:
        return any(operator.right_colour for operator in self.effect.operators)

    def operator(self, spelling: str) -> Operator | None:
        """The sign between two values that is spelled so."""
        for operator in self.effect.operators:
            if operator.spelling == spelling and operator.place is Place.BETWEEN:
                return operator
        return None

    def allow(self, value: Value) -> Value:
        """The value of a part. Raises Undefined if house rules ban it as negative or fractional."""
        if not self.rules.negatives:
            wholes.refuse_negative(value)
        if not self.rules.fractions:
            wholes.refuse_fraction(value)
        return value

    def apply(self, operator: Operator, *operands: Value) -> Value:
        return self.allow(operator.apply(*operands))


def _usual_signs(power_label: str) -> tuple[Operator, ...]:
    high = partial(Operator, rank=Rank.POWER)
    return (
        Operator("+", "+", arithmetic.add, pgettext("spoken", "plus"), rank=Rank.SUM),
        Operator("−", "-", arithmetic.subtract, pgettext("spoken", "minus"), rank=Rank.SUM),
        Operator("×", "x", arithmetic.multiply, pgettext("spoken", "times")),
        Operator("÷", "/", arithmetic.divide, pgettext("spoken", "divided by")),
        high(
            power_label, "*", arithmetic.power, pgettext("spoken", "to the power"), look=Look.RAISED
        ),
        high("√", "√", arithmetic.root, pgettext("spoken", "root of"), look=Look.ROOT),
        high(
            "√",
            "√",
            arithmetic.square_root,
            pgettext("spoken", "the square root of"),
            Place.BEFORE,
            look=Look.ROOT,
        ),
    )


@lru_cache(maxsize=64)
def vocabulary_of(rules: RuleSet) -> Vocabulary:
    effect = Effect(operators=_usual_signs(rules.power_label), digits=_PLAIN_DIGITS)
    for choice in rules.variations:
        effect = effect.merged(effect_of(choice, rules.division))
    if rules.first_edition:
        effect = as_first_played(effect)
    operators = tuple({(sign.spelling, sign.place): sign for sign in effect.operators}.values())
    if rules.whole_powers:
        operators = tuple(
            replace(sign, apply=_WHOLE_FORMS.get(sign.apply, sign.apply)) for sign in operators
        )
    if effect.reuse_free_signs:
        operators = tuple(replace(sign, most=None) for sign in operators)
    effect = replace(
        effect,
        operators=operators,
        digits=tuple(digit for digit in effect.digits if digit.value < effect.base),
        # The factorial of a tower would leave no remainder worth finding.
        goal_signs=0 if effect.any_size else effect.goal_signs,
    )
    wild_signs = tuple(
        replace(sign, spelling=sign.spelling + WILD, face=effect.wild_face, stands_for=sign.face)
        for sign in operators
        if effect.wild_signs and sign.face
    )
    return Vocabulary(rules, effect, wild_signs)

"""All that may be written under one rule set: the usual signs and digits, and its variations'."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import lru_cache, partial
from typing import Any

from swapsolve.equations.notation.meanings import Digit, Effect, Look, Operator, Place, Rank
from swapsolve.equations.numbers import arithmetic, wholes
from swapsolve.equations.numbers.arithmetic import Value
from swapsolve.equations.rules.cubes import DIGITS
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.variations import effect_of

_PLAIN_DIGITS = tuple(Digit(face, face, int(face)) for face in DIGITS)
_WHOLE_FORMS: dict[Callable[..., Value], Callable[..., Value]] = {
    arithmetic.power: wholes.whole_power,
    arithmetic.root: wholes.whole_root,
    arithmetic.square_root: wholes.whole_square_root,
}


@dataclass(frozen=True, eq=False)
class Language:
    rules: RuleSet
    #: The usual meanings and all the variations' effects, as one.
    effect: Effect

    def operator(self, spelling: str, place: Place = Place.BETWEEN) -> Operator | None:
        for operator in self.effect.operators:
            if operator.spelling == spelling and operator.place is place:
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
        Operator("+", "+", arithmetic.add, "plus", rank=Rank.SUM),
        Operator("−", "-", arithmetic.subtract, "minus", rank=Rank.SUM),
        Operator("×", "x", arithmetic.multiply, "times"),
        Operator("÷", "/", arithmetic.divide, "divided by"),
        high(power_label, "*", arithmetic.power, "to the power", look=Look.RAISED),
        high("√", "√", arithmetic.root, "root of", look=Look.ROOT),
        high("√", "√", arithmetic.square_root, "the square root of", Place.BEFORE, look=Look.ROOT),
    )


def _merged(first: Effect, second: Effect) -> Effect:
    """Lists of meanings add up, and a limit is set by whichever effect changes it."""
    changes: dict[str, Any] = {}
    for field in fields(Effect):
        value = getattr(second, field.name)
        if isinstance(field.default, tuple):
            changes[field.name] = getattr(first, field.name) + value
        elif value != field.default:
            changes[field.name] = value
    return replace(first, **changes)


@lru_cache(maxsize=64)
def language_of(rules: RuleSet) -> Language:
    effect = Effect(operators=_usual_signs(rules.power_label), digits=_PLAIN_DIGITS)
    for choice in rules.variations:
        effect = _merged(effect, effect_of(choice))
    operators = tuple({(sign.spelling, sign.place): sign for sign in effect.operators}.values())
    if rules.whole_powers:
        operators = tuple(
            replace(sign, apply=_WHOLE_FORMS.get(sign.apply, sign.apply)) for sign in operators
        )
    digits = tuple(digit for digit in effect.digits if digit.value < effect.base)
    return Language(rules, replace(effect, operators=operators, digits=digits))

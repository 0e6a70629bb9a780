"""The one value of an expression."""

from swapsolve.equations.notation.reader import NeedsBrackets, read
from swapsolve.equations.notation.readings import readings
from swapsolve.equations.notation.tree import Node
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers.arithmetic import Value, compare, sized
from swapsolve.equations.numbers.inexact import Sized
from swapsolve.equations.numbers.text import short_text
from swapsolve.equations.rules.language import Language, language_of
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet


def evaluate(node: Node, language: Language) -> Sized:
    """Raises Undefined, TooLarge, or NeedsBrackets where two groupings disagree."""
    found = readings(node, language)
    first = next(found)
    value = sized(first.known_value())
    for other in found:
        if not compare(value, other.known_value()).equal:
            ways = " but ".join(
                f"{write(reading.tree, language)} is {show(reading.known_value(), language)}"
                for reading in (first, other)
            )
            raise NeedsBrackets(f"These rules have no order of operations: {ways}. Add brackets.")
    return value


def value_of(text: str, rules: RuleSet = CLASSIC) -> Sized:
    language = language_of(rules)
    return evaluate(read(text, language), language)


def show(value: Value, language: Language) -> str:
    """A value for a sentence. Values are always shown in base ten."""
    text = short_text(value, language.rules.power_label)
    is_digit = text.isdigit() and int(text) < min(language.effect.base, 10)
    return text if language.effect.base == 10 or is_digit else f"{text} (in base ten)"

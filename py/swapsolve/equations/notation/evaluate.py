"""The one value of an expression."""

from swapsolve.core.messages import Words, _
from swapsolve.equations.notation.reader import NeedsBrackets, read
from swapsolve.equations.notation.readings import readings
from swapsolve.equations.notation.tree import Node
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers.arithmetic import Value, compare, sized
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.numbers.inexact import Sized
from swapsolve.equations.numbers.text import ABOUT, short_text
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of


def evaluate(node: Node, vocabulary: Vocabulary) -> Sized:
    """Raises Undefined, TooLarge, or NeedsBrackets where two groupings disagree."""
    found = readings(node, vocabulary)
    first = next(found)
    value = sized(first.known_value())
    for other in found:
        if not compare(value, other.known_value()).equal:
            raise NeedsBrackets(
                _(
                    "These rules have no order of operations: {one} is {value} "
                    "but {other} is {other_value}. Add brackets.",
                    one=write(first.tree, vocabulary),
                    value=show(value, vocabulary),
                    other=write(other.tree, vocabulary),
                    other_value=show(other.known_value(), vocabulary),
                )
            )
    return value


def value_of(text: str, rules: RuleSet = CLASSIC) -> Sized:
    vocabulary = vocabulary_of(rules)
    return evaluate(read(text, vocabulary), vocabulary)


def show(value: Value, vocabulary: Vocabulary) -> Words:
    """A value for a sentence. Values are always shown in base ten."""
    if isinstance(value, Huge):
        return _("a number too large to write out")
    text, base = short_text(value, vocabulary.rules.power_label), vocabulary.effect.base
    words = _("about {value}", value=text.lstrip(ABOUT)) if ABOUT in text else text
    is_digit = text.isdigit() and int(text) < min(base, 10)
    return words if base == 10 or is_digit else _("{value} (in base ten)", value=words)

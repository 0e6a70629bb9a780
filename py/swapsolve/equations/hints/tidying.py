"""A Solution as a child would write it: 5−5+5−2 for 5−(5−5+2)."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.readings import readings
from swapsolve.equations.notation.tree import Node, Operation
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers.arithmetic import Value
from swapsolve.equations.referee.ruling import check, sides_of
from swapsolve.equations.rules.meanings import Operator
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of

_EVERYDAY_SIGNS = ("+", "−", "×", "÷")
#: What the signs inside a bracket become when it is opened after one of these.
_TURNED_BY = {"−": {"+": "−", "−": "+"}, "÷": {"×": "÷", "÷": "×"}}
#: Longer Solutions have too many orders to try on the page.
_MOST_NUMBERS = 5

_Term = tuple[Node, Value]


def tidied(solution: str, position: Position, challenge: Challenge) -> str:
    """Worked from left to right through whole numbers, if the mat allows it.

    First with the same cubes, and then with the signs that opening its brackets would give.
    """
    side, goal = sides_of(solution, position)
    for opens_brackets in (False, True):
        if other := _reordered(side, position.rules, opens_brackets):
            text = f"{other}={goal}" if goal else other
            if text == solution or check(text, position, challenge).correct:
                return text
    return solution


@lru_cache(maxsize=64)
def _reordered(side: str, rules: RuleSet, opens_brackets: bool) -> str:
    vocabulary = vocabulary_of(rules)
    with suppress(Refusal):
        tree, value = _term(read(side, vocabulary), vocabulary)
        nodes, signs = _taken_apart(tree, vocabulary, opens_brackets)
        terms = [_term(node, vocabulary) for node in nodes if len(nodes) <= _MOST_NUMBERS]
        for other, made in _in_every_order(None, terms, signs, vocabulary):
            if made == value:
                return write(other, vocabulary)
    return ""


def _term(node: Node, vocabulary: Vocabulary) -> _Term:
    reading = next(readings(node, vocabulary, solution=True))
    return reading.tree, reading.known_value()


def _taken_apart(
    node: Node, vocabulary: Vocabulary, opens_brackets: bool
) -> tuple[list[Node], list[Operator]]:
    """What the everyday signs join, and those signs, both from left to right."""
    if not (isinstance(node, Operation) and node.operator.spelling in _EVERYDAY_SIGNS):
        return [node], []
    parts = (_taken_apart(operand, vocabulary, opens_brackets) for operand in node.operands)
    (left, before), (right, after) = parts
    if opens_brackets:
        turned = _TURNED_BY.get(node.operator.spelling, {})
        after = [vocabulary.operator(turned.get(sign.spelling, "")) or sign for sign in after]
    return left + right, [*before, node.operator, *after]


def _in_every_order(
    so_far: _Term | None, terms: Sequence[_Term], signs: Sequence[Operator], vocabulary: Vocabulary
) -> Iterator[_Term]:
    if so_far and not terms:
        yield so_far
    for term in dict.fromkeys(terms):
        others = list(terms)
        others.remove(term)
        if so_far is None:
            yield from _in_every_order(term, others, signs, vocabulary)
            continue
        for sign in dict.fromkeys(signs):
            left = list(signs)
            left.remove(sign)
            with suppress(Refusal):
                value = vocabulary.apply(sign, so_far[1], term[1])
                if not others or _is_whole(value):
                    step = Operation(sign, (so_far[0], term[0])), value
                    yield from _in_every_order(step, others, left, vocabulary)


def _is_whole(value: Value) -> bool:
    return isinstance(value, Fraction) and value.denominator == 1 and value >= 0

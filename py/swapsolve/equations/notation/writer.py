"""Writes a tree as text that reads back as the same tree under the same rules."""

from collections.abc import Iterable

from swapsolve.equations.notation.tokens import Token
from swapsolve.equations.notation.tree import Chain, Node, Numeral
from swapsolve.equations.rules.meanings import Operator, Place, Rank
from swapsolve.equations.rules.vocabulary import Vocabulary


def write(node: Node, vocabulary: Vocabulary) -> str:
    if isinstance(node, Numeral):
        return node.text
    if isinstance(node, Chain):
        text = _operand(node.operands[0], node.operators[0], vocabulary, on_left=True)
        for operator, operand in zip(node.operators, node.operands[1:], strict=True):
            text += _spaced(operator) + _operand(operand, operator, vocabulary, on_left=False)
        return text
    operator, operands = node
    before = operands[:1] if operator.place is not Place.BEFORE else ()
    after = operands[-1:] if operator.place is not Place.AFTER else ()
    left = "".join(_operand(operand, operator, vocabulary, on_left=True) for operand in before)
    right = "".join(_operand(operand, operator, vocabulary, on_left=False) for operand in after)
    return (left + _spaced(operator) + right).strip()


def _spaced(operator: Operator) -> str:
    return f" {operator.spelling} " if operator.spelling.isalpha() else operator.spelling


def _operand(node: Node, parent: Operator, vocabulary: Vocabulary, on_left: bool) -> str:
    text = write(node, vocabulary)
    return f"({text})" if _needs_brackets(node, parent, vocabulary, on_left) else text


def _needs_brackets(node: Node, parent: Operator, vocabulary: Vocabulary, on_left: bool) -> bool:
    if isinstance(node, Numeral):
        return False
    if isinstance(node, Chain):
        return True
    inner = node.operator
    if inner.place is Place.AFTER:
        return False
    if inner.place is Place.BEFORE:
        return on_left and (parent.place is Place.AFTER or parent.rank is Rank.POWER)
    if parent.place is not Place.BETWEEN or not vocabulary.rules.order_of_operations:
        return True
    if inner.rank is not parent.rank:
        return inner.rank < parent.rank
    return not on_left or parent.rank is Rank.POWER


def write_tokens(tokens: Iterable[Token]) -> str:
    """Typed text in the game's own spellings, with its brackets as they were."""
    words = (_spaced(token.operator) if token.operator else token.text for token in tokens)
    return " ".join("".join(words).split()).replace("( ", "(")

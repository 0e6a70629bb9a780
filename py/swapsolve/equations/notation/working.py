"""An expression worked out one sign at a time, as a child would on paper."""

from collections.abc import Iterator
from typing import NamedTuple

from swapsolve.core.messages import Words, _
from swapsolve.equations.notation.evaluate import show
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.readings import readings
from swapsolve.equations.notation.tree import Node, Numeral, Operation, parts
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers.arithmetic import ZERO, Value
from swapsolve.equations.numbers.errors import Illegal, Mendable, Undefined
from swapsolve.equations.numbers.text import short_text
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of


class Step(NamedTuple):
    """Values are in base ten."""

    #: What is worked out, such as "2*5".
    part: str
    #: What it comes to, such as "32".
    value: Words
    #: The whole expression after this step, such as "32−3×3".
    line: str
    #: Why the part has no value, on a last step that has none.
    problem: Words = ""


def working(text: str, rules: RuleSet) -> list[Step]:
    """The steps of the first legal reading. Raises a Refusal for text that cannot be read.

    To work out the grouping that broke a Solution, pass the ruling's `grouping`.
    """
    vocabulary = vocabulary_of(rules)
    node = read(text, vocabulary)
    try:
        tree = next(readings(node, vocabulary, solution=True)).tree
    except (Undefined, Illegal):
        tree = node
    sheet = _Sheet(vocabulary)
    return list(sheet.steps(_grouped(tree)))


def _grouped(node: Node) -> Node:
    """A copy in which no two parts are one object, and any chain is grouped from the left."""
    if isinstance(node, Numeral):
        return Numeral(*node)
    first, *rest = map(_grouped, node.operands)
    if isinstance(node, Operation):
        return Operation(node.operator, (first, *rest))
    for operator, operand in zip(node.operators, rest, strict=True):
        first = Operation(operator, (first, operand))
    return first


class _Sheet:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        #: The value of each part that is worked out so far, by the part's identity.
        self._values: dict[int, Value] = {}

    def steps(self, tree: Node) -> Iterator[Step]:
        for part in list(parts(tree)):
            written = write(self._so_far(part), self._vocabulary)
            try:
                value = self._values[id(part)] = self._work_out(part)
            except (Undefined, Mendable) as problem:
                yield Step(written, _("no value"), self._line(tree), problem.reason)
                return
            if self._shown(value) != written:
                yield Step(written, show(value, self._vocabulary), self._line(tree))

    def _work_out(self, part: Node) -> Value:
        if isinstance(part, Numeral):
            return self._vocabulary.allow(part.worth)
        assert isinstance(part, Operation)
        return self._vocabulary.apply(part.operator, *(self._values[id(o)] for o in part.operands))

    def _shown(self, value: Value) -> str:
        return short_text(value, self._vocabulary.rules.power_label)

    def _line(self, tree: Node) -> str:
        if id(tree) in self._values:
            return self._shown(self._values[id(tree)])
        return write(self._so_far(tree), self._vocabulary)

    def _so_far(self, node: Node) -> Node:
        """The node with its worked parts replaced by their values."""
        if id(node) in self._values:
            value = self._values[id(node)]
            text = self._shown(value)
            return Numeral(text if text.isdigit() else f"({text})", ZERO, ())
        if isinstance(node, Numeral):
            return node
        return node._replace(operands=tuple(map(self._so_far, node.operands)))

"""Expressions as trees."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.rules.meanings import Operator, Use


class Numeral(NamedTuple):
    """A number written with cubes, such as 7, 12, 4s or 2.5."""

    text: str
    value: Fraction
    uses: tuple[Use, ...]
    #: For a power of the base that is past the size limit. Its `value` is then 0.
    huge: Huge | None = None

    @property
    def worth(self) -> Fraction | Huge:
        return self.huge or self.value


class Operation(NamedTuple):
    """A sign with its one or two operands."""

    operator: Operator
    operands: "tuple[Node, ...]"


class Chain(NamedTuple):
    """Three or more operands with no brackets, where there is no order of operations."""

    operators: tuple[Operator, ...]
    operands: "tuple[Node, ...]"


Node: TypeAlias = Numeral | Operation | Chain


def parts(node: Node) -> Iterator[Node]:
    """Every part of an expression, inner parts first."""
    if not isinstance(node, Numeral):
        for operand in node.operands:
            yield from parts(operand)
    yield node


def operators_in(node: Node) -> list[Operator]:
    found: list[Operator] = []
    for part in parts(node):
        if isinstance(part, Operation):
            found.append(part.operator)
        elif isinstance(part, Chain):
            found.extend(part.operators)
    return found

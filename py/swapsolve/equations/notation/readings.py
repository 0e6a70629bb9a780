"""The ways to add brackets to an expression, one for each value that they can give.

Where there is an order of operations there is only one. Where there is none, 20 cubes can be
grouped in thousands of ways, so the readings of each run of operands are found once, on demand,
and only one is kept for each value.
"""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.numerals import plain_digit_count, too_long_for_solution
from swapsolve.equations.notation.reader import NeedsBrackets
from swapsolve.equations.notation.tree import Chain, Node, Numeral, Operation
from swapsolve.equations.numbers import huge, wholes
from swapsolve.equations.numbers.arithmetic import (
    ONE,
    ZERO,
    Value,
    approximate,
    compare,
    divide,
    not_shown,
)
from swapsolve.equations.numbers.errors import Illegal, TooLarge, Undefined
from swapsolve.equations.numbers.inexact import Inexact
from swapsolve.equations.numbers.surds import Surd
from swapsolve.equations.rules.meanings import Operator, Rank
from swapsolve.equations.rules.vocabulary import Vocabulary

#: In steps on fractions: enough for every grouping of 10 operands.
_MOST_WORK = 30_000
_SURD_TERM_WORK = 6
_INEXACT_WORK = 15
_CONJUGATE_WORK = 100
_QUICK_BITS, _FACTORING_WORK = 40, 1500
_ANY_HUGE = huge.whole_from(2)


class Reading(NamedTuple):
    #: With no Chain left in it.
    tree: Node
    #: None where a part is too large to tell whether it has a value.
    value: Value | None

    def known_value(self) -> Value:
        if self.value is None:
            raise not_shown()
        return self.value


def readings(node: Node, vocabulary: Vocabulary, *, solution: bool = False) -> Iterator[Reading]:
    """The legal readings, the usual order first. Raises Undefined or Illegal if there are none.

    In a `solution`, a long numeral that one sign allows is illegal as the operand of any other.
    """
    finder = _Finder(vocabulary, solution and vocabulary.operand_digits > 0)
    found = False
    for reading in finder.of(node):
        found = True
        yield reading
    if not found:
        raise finder.problems[0]


class _Stream:
    """Readings with different values, found when first asked for and then remembered."""

    def __init__(self, source: Iterator[Reading]) -> None:
        self._source = source
        self._found: list[Reading] = []
        self._seen: dict[Hashable, Value | None] = {}

    def __iter__(self) -> Iterator[Reading]:
        place = 0
        while place < len(self._found) or self._find_another():
            yield self._found[place]
            place += 1

    def _find_another(self) -> bool:
        for reading in self._source:
            if self._is_new(reading.value):
                self._found.append(reading)
                return True
        return False

    def _is_new(self, value: Value | None) -> bool:
        key: Hashable = approximate(value) if isinstance(value, Inexact) else (value,)
        if key not in self._seen:
            self._seen[key] = value
            return True
        twin = self._seen[key]
        return isinstance(value, Inexact) and twin is not None and not compare(value, twin).equal


class _Finder:
    def __init__(self, vocabulary: Vocabulary, counts_digits: bool) -> None:
        self._counts_digits = counts_digits
        self._vocabulary = vocabulary
        self._work = 0
        #: Why each grouping that has no value has none.
        self.problems: list[Undefined | Illegal] = []

    def of(self, node: Node) -> _Stream:
        if isinstance(node, Numeral):
            return _Stream(self._numeral(node))
        if isinstance(node, Chain):
            runs = {(at, at): self.of(operand) for at, operand in enumerate(node.operands)}
            return self._run(node, 0, len(node.operators), runs)
        operands = [self.of(operand) for operand in node.operands]
        join = self._pairs if len(operands) == 2 else self._singles
        return _Stream(join(node.operator, *operands))

    def _numeral(self, numeral: Numeral) -> Iterator[Reading]:
        try:
            yield Reading(numeral, self._vocabulary.allow(numeral.worth))
        except Undefined as problem:
            self.problems.append(problem)

    def _run(
        self, chain: Chain, first: int, last: int, runs: dict[tuple[int, int], _Stream]
    ) -> _Stream:
        """The readings of the operands from `first` to `last`."""

        def groupings() -> Iterator[Reading]:
            for at in sorted(range(first, last), key=lambda at: (chain.operators[at].rank, -at)):
                operator = chain.operators[at]
                if at + 1 == last or not operator.takes_next_only:
                    left = self._run(chain, first, at, runs)
                    yield from self._pairs(operator, left, self._run(chain, at + 1, last, runs))

        if (first, last) not in runs:
            runs[first, last] = _Stream(groupings())
        return runs[first, last]

    def _singles(self, operator: Operator, operands: _Stream) -> Iterator[Reading]:
        for operand in operands:
            yield from self._applied(operator, operand)

    def _pairs(self, operator: Operator, lefts: _Stream, rights: _Stream) -> Iterator[Reading]:
        first = next(iter(lefts), None)
        # The side that may dump the other goes in the outer loop.
        if first and _dumps(operator, first.value, _ANY_HUGE):
            for left in lefts:
                results = (new for right in rights for new in self._applied(operator, left, right))
                yield from _enough(results, _dumps(operator, left.value, _ANY_HUGE))
        elif first:
            for right in rights:
                results = (new for left in lefts for new in self._applied(operator, left, right))
                yield from _enough(results, _dumps(operator, _ANY_HUGE, right.value))

    def _applied(self, operator: Operator, *operands: Reading) -> list[Reading]:
        """The one reading that the sign gives, or none if it has no value."""
        tree = Operation(operator, tuple(operand.tree for operand in operands))
        values = [operand.value for operand in operands if operand.value is not None]
        self._work += max(map(_work_of, values), default=1)
        if not self._vocabulary.rules.first_edition and values:
            self._work += _work_of_size(operator, values)
        if self._work > _MOST_WORK:
            raise NeedsBrackets(_("This can be grouped in too many ways to check. Add brackets."))
        if self._counts_digits and (problem := self._long_numeral(tree)):
            self.problems.append(problem)
            return []
        if len(values) < len(operands):
            return [Reading(tree, None)]
        try:
            return [Reading(tree, self._vocabulary.apply(operator, *values))]
        except Undefined as problem:
            self.problems.append(problem)
            return []
        except TooLarge:
            return [Reading(tree, None)]

    def _long_numeral(self, tree: Operation) -> Illegal | None:
        most = max(self._vocabulary.effect.solution_digits, tree.operator.operand_digits)
        for operand in tree.operands:
            if isinstance(operand, Numeral) and plain_digit_count(operand) > most:
                return Illegal(too_long_for_solution(operand.text[:20], most), "numeral")
        return None


def _work_of(value: Value) -> int:
    if isinstance(value, Fraction):
        return 1
    if isinstance(value, Surd):
        return _SURD_TERM_WORK * len(value.terms)
    return _INEXACT_WORK + (value.reach // 4 if isinstance(value, Inexact) else 0)


def _work_of_size(operator: Operator, values: list[Value]) -> int:
    """What long operands add: they are slow to factor, to take roots of and to divide by."""
    sizes = [max(abs(v.numerator), v.denominator) for v in values if isinstance(v, Fraction)]
    bits = max(sizes, default=0).bit_length()
    if operator.apply is wholes.count_factors and (not sizes or bits > _QUICK_BITS):
        return _FACTORING_WORK
    if operator.apply is divide and isinstance(values[-1], Surd):
        return _CONJUGATE_WORK * (len(values[-1].terms) - 1)
    return bits // (20 if operator.rank is Rank.POWER else 500)


def _dumps(operator: Operator, left: Value | None, right: Value | None) -> bool:
    """Whether one operand fixes the result, whatever the other, here _ANY_HUGE, may be."""
    if left is None or right is None or not (left in (ZERO, ONE) or right in (ZERO, ONE)):
        return False
    try:
        return isinstance(operator.apply(left, right), Fraction)
    except Refusal:
        return False


def _enough(results: Iterator[Reading], dumped: bool) -> Iterator[Reading]:
    """All the results; or for a dump, where they are all alike, one that has a value."""
    if not dumped:
        yield from results
        return
    best = None
    for best in results:
        if best.value is not None:
            break
    if best:
        yield best

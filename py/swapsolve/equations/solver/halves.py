"""Finds a Solution shaped like its Goal: for 43^26, first a 43, and then a 26 from what is left.

Such a Solution is long, so a hunt over all kits comes to it late. This proves nothing.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from weakref import proxy

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.readings import readings
from swapsolve.equations.notation.tree import Node, Numeral, Operation, parts
from swapsolve.equations.referee.goals import GoalReading
from swapsolve.equations.rules.cubes import SIGNS, faces
from swapsolve.equations.rules.meanings import Operator, Place
from swapsolve.equations.rules.position import Position
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.answer import Limits
from swapsolve.equations.solver.case import Case
from swapsolve.equations.solver.hunt import Found, Hunt, Judge
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.meter import TurnOver

#: A half that one cube can make is found at once by any hunt.
_LEAST_HALF = 10
#: A Goal up to this is as easy to make as its halves.
_EASY_GOAL = 200
_MOST_HUNTS = 60
#: A hunt for a second half gets this many times less of the work, as most are in vain.
_SECOND_HALF = 8
_WORK_PER_HUNT = 100


class Halves:
    def __init__(self, case: Case, memory: Memory) -> None:
        self.spent: float = 0
        self._case, self._memory = case, memory
        #: Each with how dearly its work is counted.
        self._hunts: dict[Hunt, int] = {}
        self._tried: set[Hashable] = set()
        mat = case.mat
        spare = mat.resources * (mat.resource_allowance(case.challenge) >= len(mat.resources))
        whole = replace(mat, permitted=mat.permitted + spare, resources=())
        for sign, *values in _shapes(case):
            if sign.face and (rest := self._without(whole, sign.face)):
                free = replace(rest, required=(), permitted=rest.required + rest.permitted)
                for at in (0, 1):
                    # Weakly, so that tables go with the question: cycles are seldom looked for.
                    judge = partial(Halves._go_on, proxy(self), rest, sign, values[1 - at], at)
                    self._add(free, values[at], judge)

    @property
    def is_over(self) -> bool:
        return not self._hunts

    def take_turn(self, shortest: float, stop: float) -> Found | None:
        hunt = min(self._hunts, key=lambda hunt: hunt.spent * self._hunts[hunt])
        before = hunt.spent
        found = hunt.take_turn(shortest, stop)
        self.spent += hunt.spent - before
        if found:
            self._hunts = {}
            return found
        if hunt.is_over:
            del self._hunts[hunt]
        return None

    def _add(self, mat: Position, value: Fraction, judge: Judge, cost: int = 1) -> None:
        aim = Aim(GoalReading("", value), self._case.vocabulary.effect)
        case = self._case._replace(mat=mat, aim=aim)
        self._hunts[Hunt(case, Limits(find_only=True), self._memory, judge=judge)] = cost

    def _go_on(self, mat: Position, sign: Operator, other: Fraction, at: int, half: Node) -> None:
        """Starts a hunt for the other half, among the cubes that this one leaves."""
        rest = self._without(mat, "".join(_faces_of(half)))
        if rest is None or len(self._tried) >= _MOST_HUNTS:
            return
        left = other, *("".join(sorted(faces(cubes))) for cubes in (rest.required, rest.permitted))
        case, meter = self._case, self._memory.meter

        def judge(node: Node) -> str | None:
            whole = Operation(sign, (node, half) if at else (half, node))
            return case.accepted(whole, meter)

        if left not in self._tried:
            self._tried.add(left)
            self._add(rest, other, judge, _SECOND_HALF)
            meter.tick(_WORK_PER_HUNT)
            raise TurnOver(0)

    def _without(self, mat: Position, spent: str) -> Position | None:
        """Required cubes go first. A sign that may be reused stays at hand."""
        required, permitted = list(mat.required), list(mat.permitted)
        for face in spent:
            zone = required if face in faces(required) else permitted
            if face not in faces(zone):
                return None
            cube = zone.pop(faces(zone).index(face))
            if face in SIGNS and self._case.vocabulary.effect.reuse_signs:
                permitted.append(cube)
        return replace(mat, required=tuple(required), permitted=tuple(permitted))


def _faces_of(node: Node) -> Iterator[str]:
    for part in parts(node):
        if isinstance(part, Numeral):
            yield from (use.face for use in part.uses)
        elif isinstance(part, Operation) and part.operator.face:
            yield part.operator.face


def _shapes(case: Case) -> list[tuple[Operator, Fraction, Fraction]]:
    """The Goal's own last sign with the values of its sides, or else its top and bottom."""
    goal, vocabulary = case.reading.value, vocabulary_of(case.position.rules)
    signs, shapes = case.vocabulary.effect.operators, list[tuple[Operator, object, object]]()
    if case.aim.step or (
        isinstance(goal, Fraction) and goal.denominator == 1 and abs(goal) <= _EASY_GOAL
    ):
        return []
    with suppress(Refusal):
        tree = read(case.reading.text or case.position.goal, vocabulary)
        if isinstance(tree, Operation) and tree.operator.place is Place.BETWEEN:
            left, right = (next(readings(side, vocabulary)).value for side in tree.operands)
            shapes.append((tree.operator, left, right))
    if isinstance(goal, Fraction) and (divide := case.vocabulary.operator("÷")):
        shapes.append((divide, Fraction(goal.numerator), Fraction(goal.denominator)))
    return [
        (sign, first, second)
        for sign, first, second in dict.fromkeys(shapes)
        if isinstance(first, Fraction) and isinstance(second, Fraction) and sign in signs
        if min(abs(first), abs(second)) >= _LEAST_HALF
    ]

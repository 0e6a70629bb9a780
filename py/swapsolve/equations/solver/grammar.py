"""Kits, and the ways to split one at the sign that is worked out last.

A *kit* says what an expression is made of, leaving out which digits: how many digit cubes, how many
uses of each sign cube and of each sign that needs no cube, and which sign cubes are part of a
numeral. `(2×3)+4` and `9×(1+7)` have the same kit.

Where sign cubes may be reused, some faces are *pooled*. A kit then counts only their Required uses
by face, and all their other uses as one number. So `2×3+4` and `2−3÷4` can share a kit too.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from swapsolve.equations.notation.meanings import Operator, Place
from swapsolve.equations.notation.numerals import solution_numerals
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.rules.cubes import DIGITS, SIGNS
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.counts import FULL, Counts, contains, total, unit, unpack

Kit = Counts
_Side = TypeVar("_Side")

DIGIT: Kit = unit(0)
#: The kit of the missing side of a sign with one operand.
NOTHING: Kit = 0

_SAMPLE_FACES = "1111" + SIGNS * 2  # enough to spell a numeral of every build


@dataclass(frozen=True, eq=False)
class Sign:
    operator: Operator
    algebra: Algebra
    cost: Kit
    #: For a sign from the pool, its own cost. A kit pays that first, so no split is made twice.
    instead_of: Kit = NOTHING


class Split(NamedTuple):
    """A kit as a sign and two sides. The search lists `known` and solves for the `hole`."""

    sign: Sign
    known: Kit
    hole: Kit
    hole_first: bool

    def in_order(self, hole: _Side, known: _Side) -> tuple[_Side, _Side]:
        """Something for each side, in the order that they are written."""
        return (hole, known) if self.hole_first else (known, hole)


def digit_count(kit: Kit) -> int:
    return kit & FULL


@lru_cache(maxsize=8)
def poolable_faces(vocabulary: Vocabulary) -> str:
    """The sign cubes that may be reused, and that do nothing but join two parts."""
    effect = vocabulary.effect
    if not effect.reuse_signs:
        return ""
    others = {sign.face for sign in effect.operators if sign.place is not Place.BETWEEN}
    others |= {use.face for one in solution_numerals(vocabulary, _SAMPLE_FACES) for use in one.uses}
    return "".join(face for face in SIGNS if face not in others)


class Grammar:
    """The kits of one vocabulary."""

    #: Signs that are left out of kits: see LooseGrammar.
    endless: tuple[Operator, ...] = ()

    def __init__(self, vocabulary: Vocabulary, pooled: str = "") -> None:
        self.vocabulary, self.pooled = vocabulary, pooled
        self._fields: dict[tuple[str, str], Kit] = {("digit", ""): DIGIT}
        self.signs = [
            Sign(operator, algebra_of(operator), self.sign_kit(operator.face or operator.spelling))
            for operator in vocabulary.effect.operators
        ]
        #: One use of any pooled face.
        self.pool = self.sign_kit("pool") if pooled else NOTHING
        self.signs += [
            Sign(sign.operator, sign.algebra, self.pool, instead_of=sign.cost)
            for sign in self.signs
            if sign.operator.face in set(pooled)
        ]
        self._sign_fields = len(self._fields)
        self._numerals = set(map(self.numeral_kit, solution_numerals(vocabulary, _SAMPLE_FACES)))
        self._sides = [
            [sign.operator.place is Place.BETWEEN for sign in self.signs if sign.cost == field]
            for field in list(self._fields.values())[1 : self._sign_fields]
        ]
        #: The kits of numerals that are written where a sign's cube would be, as in `5 exp 2`.
        self.attached: dict[Kit, Operator] = {
            numeral + sign.cost: sign.operator
            for sign in self.signs
            if sign.operator.right_colour
            for numeral in self._numerals
            if total(numeral) == 1
        }
        self.longest_numeral = max(map(digit_count, self._numerals))
        self.leaves = {NOTHING, *self._numerals, *self.attached}
        self.is_expression = cache(self._is_expression)
        self.splits_at = cache(self._splits_at)
        self._kits_of_size = cache(self._make_kits)
        self._spells = cache(self._spells_exactly)

    def sign_kit(self, name: str) -> Kit:
        """One use of a sign, named by its cube's face, or by its spelling if it needs no cube."""
        return self._fields.setdefault(("sign", name), unit(len(self._fields)))

    def numeral_part(self, face: str) -> Kit:
        """One cube in a numeral."""
        if face in DIGITS:
            return DIGIT
        return self._fields.setdefault(("numeral", face), unit(len(self._fields)))

    def in_numerals(self, face: str) -> bool:
        """Whether a sign cube with this face can be part of a numeral."""
        return ("numeral", face) in self._fields

    def numeral_kit(self, numeral: Numeral) -> Kit:
        return sum(self.numeral_part(use.face) for use in numeral.uses)

    def whole(self, kit: Kit) -> Kit:
        """The kit to search for a Solution made of this."""
        return kit

    def sign_faces(self, kit: Kit) -> str:
        """The sign cubes in a numeral of this kit."""
        return "".join(
            face * (kit // field & FULL)
            for (role, face), field in self._fields.items()
            if role == "numeral"
        )

    def splits(self, kit: Kit) -> Iterator[Split]:
        """Every split, smallest known side first. The known side is never the larger one."""
        for size in self.known_sizes(kit):
            yield from self.splits_at(kit, size)

    def known_sizes(self, kit: Kit) -> range:
        return range((total(kit) + 1) // 2)

    def _splits_at(self, kit: Kit, size: int) -> list[Split]:
        """The splits whose known side has this many cubes and signs."""
        return [
            split
            for sign in self.signs
            if kit & sign.cost * FULL and not kit & sign.instead_of * FULL
            for split in self._splits_by(sign, kit, size)
            if self.is_expression(split.hole)
        ]

    def _splits_by(self, sign: Sign, kit: Kit, size: int) -> Iterator[Split]:
        rest = kit - sign.cost
        if sign.operator.right_colour:
            for known, operator in self.attached.items():
                if size == 1 and operator is sign.operator and contains(kit, known):
                    yield Split(sign, known, kit - known, hole_first=True)
        elif sign.operator.place is not Place.BETWEEN:
            if size == 0:
                yield Split(sign, NOTHING, rest, hole_first=True)
        else:
            for known in self._kits_of_size(size):
                hole = rest - known
                if contains(rest, known) and (size, known) <= (total(hole), hole):
                    yield Split(sign, known, hole, hole_first=True)
                    if known != hole and not sign.algebra.commutes:
                        yield Split(sign, known, hole, hole_first=False)

    def _make_kits(self, size: int) -> list[Kit]:
        """Any kit can be put in a row: one numeral, and then a sign and a numeral at a time."""
        additions = set(self.attached)
        for sign in self.signs:
            if sign.operator.place is not Place.BETWEEN:
                additions.add(sign.cost)
            elif not sign.operator.right_colour:
                additions.update(sign.cost + numeral for numeral in self._numerals)
        kits = {numeral for numeral in self._numerals if total(numeral) == size}
        for addition in additions:
            if total(addition) < size:
                kits.update(kit + addition for kit in self._kits_of_size(size - total(addition)))
        return sorted(kits)

    def _is_expression(self, kit: Kit) -> bool:
        """Whether its signs can join its numerals: there must be one numeral more than joins."""
        uses = unpack(kit, self._sign_fields)[1 : self._sign_fields]
        fewest = sum(times for times, joins in zip(uses, self._sides, strict=True) if all(joins))
        most = sum(times for times, joins in zip(uses, self._sides, strict=True) if any(joins))
        cubes = kit // unit(self._sign_fields) * unit(self._sign_fields) + digit_count(kit)
        return any(self._spells(cubes, joins + 1) for joins in range(fewest, most + 1))

    def _spells_exactly(self, cubes: Kit, numerals: int) -> bool:
        if numerals == 0 or total(cubes) < numerals:
            return numerals == cubes == 0
        return any(
            contains(cubes, numeral) and self._spells(cubes - numeral, numerals - 1)
            for numeral in self._numerals
        )

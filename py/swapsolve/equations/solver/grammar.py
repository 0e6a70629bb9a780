"""Kits, and the ways to split one at the sign that is worked out last.

A *kit* says what an expression is made of, leaving out which digits: how many digit cubes, how many
uses of each sign cube and of each sign that needs no cube, and which sign cubes are part of a
numeral. `(2×3)+4` and `9×(1+7)` have the same kit.

Where sign cubes may be reused, some faces are *pooled*. A kit then counts only their Required uses
by face, and all their other uses as one number. So `2×3+4` and `2−3÷4` can share a kit too.

A kit also counts the digits that stand for a power of the base. Each has so many values that the
search does best to leave it for last, when just one of them can fit.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from swapsolve.equations.notation.numerals import solution_numerals
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.rules.cubes import DIGITS, SIGNS
from swapsolve.equations.rules.meanings import Operator, Place
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.algebra.base import Algebra
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.counts import FULL, Counts, contains, total, unit, unpack
from swapsolve.equations.solver.meter import Meter

Kit = Counts
_Side = TypeVar("_Side")

DIGIT: Kit = unit(0)
#: The kit of the missing side of a sign with one operand.
NOTHING: Kit = 0

_SAMPLE_FACES = "1111" + SIGNS * 2  # enough to spell a numeral of every build
#: In choosing the side to list, a power of the base counts as this many more cubes.
_POWER_WEIGHT = 4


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


@lru_cache(maxsize=32)
def _sample_numerals(vocabulary: Vocabulary, digits: int = 0) -> list[Numeral]:
    return solution_numerals(vocabulary, _SAMPLE_FACES, digits)


@lru_cache(maxsize=8)
def poolable_faces(vocabulary: Vocabulary) -> str:
    """The sign cubes that may be reused, and that do nothing but join two parts."""
    effect = vocabulary.effect
    if not effect.reuse_signs:
        return ""
    others = {sign.face for sign in effect.operators if sign.place is not Place.BETWEEN}
    others |= {use.face for one in _sample_numerals(vocabulary) for use in one.uses}
    return "".join(face for face in SIGNS if face not in others)


class Grammar:
    """The kits of one vocabulary."""

    #: Signs that are left out of kits: see LooseGrammar.
    endless: tuple[Operator, ...] = ()

    def __init__(self, vocabulary: Vocabulary, meter: Meter, pooled: str = "") -> None:
        self.vocabulary, self.meter, self.pooled = vocabulary, meter, pooled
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
        self._numerals = set(map(self.numeral_kit, _sample_numerals(vocabulary)))
        #: What a digit adds to its kit by standing for a power of the base.
        self.power = NOTHING
        if vocabulary.effect.powers:
            self.power = self._fields["power", ""] = unit(len(self._fields))
            self._numerals.add(DIGIT + self.power)
        places = (
            [sign.operator.place is Place.BETWEEN for sign in self.signs if sign.cost == field]
            for field in list(self._fields.values())[1 : self._sign_fields]
        )
        #: For each face or free sign: whether it always joins two parts, and whether it ever does.
        self._sides = [(all(joins), any(joins)) for joins in places]
        #: The kits of numerals that are written where a sign's cube would be, as in `5 exp 2`.
        self.attached: dict[Kit, Operator] = {
            numeral + sign.cost: sign.operator
            for sign in self.signs
            if sign.operator.right_colour
            for numeral in self._numerals
            if total(numeral) - self.powers_in(numeral) == 1
        }
        longer = _sample_numerals(vocabulary, vocabulary.operand_digits)
        #: The kits of numerals that may stand only next to a certain sign, as in `50%8`.
        self._long = set(map(self.numeral_kit, longer)) - self._numerals
        self._takes_long = sum({sign.cost for sign in self.signs if sign.operator.operand_digits})
        self.longest_numeral = max(map(digit_count, self._numerals | self._long))
        self._most_cubes = max(map(total, self._numerals | self._long))
        self.leaves = {NOTHING, *self._numerals, *self._long, *self.attached}
        self.forget()

    def forget(self) -> None:
        self._splits: dict[tuple[Kit, int], list[Split]] = {}
        self._parts: dict[tuple[Kit, int], list[Kit]] = {}
        self._expressions: dict[Kit, bool] = {}
        self._spelled: dict[tuple[Kit, int, int], bool] = {}
        #: The memory that is held, in entries.
        self.size = 0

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

    def powers_in(self, kit: Kit) -> int:
        return self.power and kit // self.power & FULL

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
        """Every split, the most uneven first. The known side is the one with fewer values."""
        for size in self.known_sizes(kit):
            yield from self.splits_at(kit, size)

    def known_sizes(self, kit: Kit) -> range:
        return range((total(kit) + 1) // 2)

    def splits_at(self, kit: Kit, size: int) -> list[Split]:
        """The splits whose smaller side has this many cubes and signs."""
        splits = self._splits.get((kit, size))
        if splits is None:
            splits = self._splits[kit, size] = self._make_splits(kit, size)
            self.size += 1 + len(splits)
        return splits

    def is_expression(self, kit: Kit) -> bool:
        """Whether its signs can join its numerals: there must be one numeral more than joins."""
        known = self._expressions.get(kit)
        if known is None:
            self.meter.spent += 2
            self.size += 1
            uses = list(zip(unpack(kit, self._sign_fields)[1:], self._sides, strict=False))
            fewest = sum([times for times, (always, _ever) in uses if always])
            most = sum([times for times, (_always, ever) in uses if ever])
            cubes = kit // unit(self._sign_fields) * unit(self._sign_fields) + digit_count(kit)
            long = 2 * total(kit & self._takes_long * FULL)
            known = any(self._spells(cubes, joins + 1, long) for joins in range(fewest, most + 1))
            self._expressions[kit] = known
        return known

    def _make_splits(self, kit: Kit, size: int) -> list[Split]:
        knowns = self._knowns(kit, size)
        splits: list[Split] = []
        for sign in self.signs:
            if kit & sign.cost * FULL and not kit & sign.instead_of * FULL:
                self.meter.tick(0.5 + len(knowns) / 2)
                splits += self._splits_by(sign, kit, size, knowns)
        return splits

    def _splits_by(self, sign: Sign, kit: Kit, size: int, knowns: list[Kit]) -> Iterator[Split]:
        rest, is_expression = kit - sign.cost, self.is_expression
        if sign.operator.right_colour:
            for known, operator in self.attached.items():
                fits = size == 1 and operator is sign.operator and contains(kit, known)
                if fits and is_expression(kit - known):
                    yield Split(sign, known, kit - known, hole_first=True)
        elif sign.operator.place is not Place.BETWEEN:
            if size == 0 and is_expression(rest):
                yield Split(sign, NOTHING, rest, hole_first=True)
        else:
            long = self._long if sign.operator.operand_digits else ()
            for known in knowns:
                hole = rest - known
                if (
                    contains(rest, known)
                    and (size, known) <= (total(hole), hole)
                    and (hole in long or is_expression(hole))
                    and (known in long or known not in self._long)
                ):
                    sides = sorted((known, hole), key=self._weight) if self.power else (known, hole)
                    yield Split(sign, sides[0], sides[1], True)
                    if known != hole and not sign.algebra.commutes:
                        yield Split(sign, sides[0], sides[1], False)

    def _weight(self, kit: Kit) -> int:
        return total(kit) + _POWER_WEIGHT * self.powers_in(kit)

    def _knowns(self, kit: Kit, size: int) -> list[Kit]:
        """The parts of a kit, of this size, that could be one side of a sign."""
        found = []
        for digits in range(min(size, digit_count(kit)) + 1):
            parts = self._parts_of(kit - digit_count(kit), size - digits)
            self.meter.tick(len(parts) / 6)
            sides = (part + digits for part in parts)
            found += [side for side in sides if side in self._long or self.is_expression(side)]
        return sorted(found)

    def _parts_of(self, signs: Kit, size: int) -> list[Kit]:
        if not 0 < size <= total(signs):
            return [] if size else [NOTHING]
        if (signs, size) not in self._parts:
            field = unit(len(unpack(signs)) - 1)
            count, rest = divmod(signs, field)
            parts = [
                times * field + part
                for times in range(min(count, size) + 1)
                for part in self._parts_of(rest, size - times)
            ]
            self._parts[signs, size] = parts
            self.size += 1 + len(parts) // 4
            self.meter.tick(1 + len(parts) / 16)
        return self._parts[signs, size]

    def _spells(self, cubes: Kit, numerals: int, long: int) -> bool:
        """Whether the cubes make just so many numerals, of which at most `long` are long ones."""
        if numerals == 0 or not numerals <= total(cubes) <= numerals * self._most_cubes:
            return numerals == cubes == 0
        key = cubes, numerals, long
        if key not in self._spelled:
            self.meter.spent += 2
            self._spelled[key] = any(
                contains(cubes, numeral)
                and self._spells(cubes - numeral, numerals - 1, long - (numeral in self._long))
                for numeral in (self._numerals | self._long if long else self._numerals)
            )
        return self._spelled[key]

"""Every kit that a Solution could have. Counting signs against digits often leaves none."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from math import inf
from operator import add, or_
from typing import NamedTuple

from swapsolve.equations.referee.mat_check import FEWEST_CUBES
from swapsolve.equations.rules.cubes import DIGITS, SIGNS, faces
from swapsolve.equations.rules.meanings import Place
from swapsolve.equations.rules.position import Position
from swapsolve.equations.solver.case import Case
from swapsolve.equations.solver.counts import FULL, total
from swapsolve.equations.solver.grammar import DIGIT, Grammar, Kit, poolable_faces
from swapsolve.equations.solver.supply import MatSupply, usage_of

_REPEATS_TRIED = 4  # of a one-operand sign that may be used without end


class Task(NamedTuple):
    """One kit to search, with the digits that its signs leave it free to take."""

    kit: Kit
    supply: MatSupply
    #: How many of its signs seldom help to reach a Goal.
    awkward_signs: int


class _Choice(NamedTuple):
    """Some signs, and what they take."""

    kit: Kit = 0
    signs: int = 0
    cubes: int = 0
    from_resources: int = 0
    #: How many of the signs can only stand between two parts.
    joins: int = 0


def pooled_faces(case: Case, allowed_signs: str | None) -> str:
    """The poolable signs that a Solution may use whatever else it takes from Resources."""
    mat = case.mat
    all_spare = mat.resource_allowance(case.challenge) >= len(mat.resources)
    at_hand = faces(mat.required + mat.permitted + mat.resources * all_spare)
    allowed = SIGNS if allowed_signs is None else allowed_signs
    poolable = poolable_faces(case.vocabulary)
    return "".join(face for face in poolable if face in at_hand and face in allowed)


class Kits:
    def __init__(self, grammar: Grammar, case: Case, allowed_signs: str | None) -> None:
        self._grammar, self._effect, self._case = grammar, grammar.vocabulary.effect, case
        # Base eight has no use for a 9.
        digits = [digit.face for digit in self._effect.digits]
        self._useful = {*SIGNS, *digits}
        self._position = position = _with_spare_cubes_of(case.mat, self._useful)
        self._allowance = position.resource_allowance(case.challenge)
        self._colours = frozenset(
            sign.right_colour for sign in self._effect.operators if sign.right_colour
        )
        signs = sum(face in SIGNS for face in faces(position.required + position.permitted))
        signs += min(self._allowance, sum(face in SIGNS for face in faces(position.resources)))
        is_plain = grammar.longest_numeral == 1 and not (self._colours or self._effect.reuse_signs)
        self._room = signs + 1 if is_plain else inf
        self._supplies: dict[int, MatSupply] = {}
        self._digits = self._supply(self._allowance)
        self.most_digits = min(self._digits.most, self._room)
        every_face = faces(position.required + position.permitted + position.resources)
        in_numerals = sum(face not in DIGITS and grammar.in_numerals(face) for face in every_face)
        self._most_joins = self._digits.most + in_numerals - 1
        helpful = {sign.cost for sign in grammar.signs if sign.algebra.worth > 1}
        self._awkward = sum({sign.cost for sign in grammar.signs} - helpful) * FULL
        allowed = SIGNS if allowed_signs is None else allowed_signs
        self._options = [self._face_options(face, face in allowed) for face in SIGNS]
        self._options += self._free_options()
        self._power_face = self._effect.powers.face if self._effect.powers else ""
        if grammar.power:
            powers = range(every_face.count(self._power_face) + 1)
            self._options.append([_Choice(n * grammar.power) for n in powers])
        if grammar.pooled:
            uses = range(self._most_joins + 1)
            self._options.append([_Choice(n * grammar.pool, n, min(n, 1), 0, n) for n in uses])
        self._options = [options for options in self._options if options != [_Choice()]]
        #: For the lists of options from each place on: the sizes that they can add up to, as bits.
        self._sizes = [1]
        for options in reversed(self._options):
            sizes = {self._sizes[0] << total(option.kit) for option in options}
            self._sizes.insert(0, reduce(or_, sizes, 0))

    def tasks(self, most: int | None) -> Iterator[Task | None]:
        """Smallest first, up to `most` cubes and signs. None marks work that led to no kit."""
        if not self._useful.issuperset(faces(self._position.required)):
            return
        fewest_digits, most_digits = self._digits.fewest, self._digits.most
        largest = self._sizes[0].bit_length() - 1 + most_digits
        for size in range((largest if most is None else min(most, largest)) + 1):
            for signs in range(max(0, size - most_digits), size - fewest_digits + 1):
                for choice in self._choices(signs, 0, _Choice()):
                    yield choice and self._task(choice, size - signs)

    def _task(self, choice: _Choice, digits: int) -> Task | None:
        kit = choice.kit + digits * DIGIT
        endless = self._grammar.endless  # uncounted signs could make up the numbers
        if choice.cubes + digits < FEWEST_CUBES and not any(sign.face for sign in endless):
            return None
        if choice.signs < self._effect.fewest_signs and not endless:
            return None
        supply = self._supply(self._allowance - choice.from_resources)
        powers = self._grammar.powers_in(kit)
        if powers and supply[usage_of(self._power_face * powers)] > digits - powers:
            return None
        if digits <= supply.most and self._grammar.is_expression(kit):
            return Task(self._grammar.whole(kit), supply, total(kit & self._awkward))
        return None

    def _supply(self, spare: int) -> MatSupply:
        if self._allowance == len(self._position.resources):
            spare = self._allowance  # it cannot run out, so one supply serves every kit
        if spare not in self._supplies:
            self._supplies[spare] = MatSupply(self._position, spare, self._colours, self._room)
        return self._supplies[spare]

    def _choices(self, size: int, start: int, chosen: _Choice) -> Iterator[_Choice | None]:
        """Every way to add one option from each list from `start` on, with this size in all."""
        if size < 0 or not self._sizes[start] >> size & 1:
            return
        if chosen.from_resources > self._allowance or chosen.joins > self._most_joins:
            yield None
        elif start == len(self._options):
            yield chosen
        else:
            for option in self._options[start]:
                both = _Choice(*map(add, chosen, option))
                yield from self._choices(size - total(option.kit), start + 1, both)

    def _face_options(self, face: str, allowed: bool) -> list[_Choice]:
        """The ways to use the cubes with one face, as signs or in numerals."""
        grammar, position = self._grammar, self._position
        required = faces(position.required).count(face)
        on_mat = required + faces(position.permitted).count(face)
        most = (on_mat + min(self._allowance, faces(position.resources).count(face))) * allowed
        reuse = self._effect.reuse_signs and most > 0
        # Where uses go uncounted, one of these cubes is spent on them, and there may be enough
        # uses for every Required cube.
        endless = {sign.face for sign in grammar.endless if sign.face}
        signs = (sign for sign in self._effect.operators if sign.face == face)
        joins = all(sign.place is Place.BETWEEN for sign in signs)
        most_uses = max(most, self._most_joins + _REPEATS_TRIED * (not joins)) if reuse else most
        if face in grammar.pooled:
            most_uses = required
        options = []
        for in_numerals in range(most + 1 if grammar.in_numerals(face) else 1):
            part = in_numerals and in_numerals * grammar.numeral_part(face)
            for uses in range(most_uses + 1):
                reused = uses > 0 or (face in endless and not in_numerals)
                cubes = in_numerals + (int(reused) if reuse else uses)
                if (in_numerals + uses >= required or face in endless) and cubes <= most:
                    kit = part + uses * grammar.sign_kit(face)
                    spent, taken = max(cubes, required), max(0, cubes - on_mat)
                    options.append(_Choice(kit, uses, spent, taken, uses * joins))
        return options

    def _free_options(self) -> Iterator[list[_Choice]]:
        """The ways to use each sign that needs no cube."""
        position = self._position
        cubes = position.required + position.permitted + position.resources
        for sign in self._grammar.signs:
            operator = sign.operator
            if operator.face is None:
                coloured = sum(cube.colour == operator.right_colour for cube in cubes)
                most = coloured if operator.right_colour else self._case.most_uses(operator)
                uses = range((_REPEATS_TRIED if most is None else most) + 1)
                yield [_Choice(times * sign.cost, times) for times in uses]


def _with_spare_cubes_of(position: Position, useful: set[str]) -> Position:
    """Any other spare cube would only make room for kits that are too large."""
    permitted, resources = (
        tuple(cube for cube in zone if cube.face in useful)
        for zone in (position.permitted, position.resources)
    )
    return replace(position, permitted=permitted, resources=resources)

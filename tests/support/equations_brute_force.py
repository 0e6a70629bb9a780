"""A slow, plain Equations solver for small positions. It shares no code with the real one.

It builds every value of every handful of cubes with the referee's own arithmetic, and lets the
referee rule on each that might meet a reading of the Goal.
"""

from functools import cache
from itertools import combinations, product

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.numerals import power_numerals, solution_numerals, wild_symbols
from swapsolve.equations.notation.tree import Operation
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers import towers
from swapsolve.equations.numbers.arithmetic import approximate, compare
from swapsolve.equations.referee.goals import goal_readings
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import DIGITS, Cube, faces
from swapsolve.equations.rules.meanings import Place
from swapsolve.equations.rules.vocabulary import vocabulary_of

#: Some that the solver lists, and some that it has to work out.
EXPONENTS = (-14, -1, 2, 13, 18)
_FREE_SIGNS = 2


def numerals_of(vocabulary, cube_faces, digits=0):
    numerals = solution_numerals(vocabulary, cube_faces, digits)
    if vocabulary.effect.powers and vocabulary.effect.powers.face in cube_faces:
        numerals += [one for power in EXPONENTS for one in power_numerals(vocabulary, power)]
    return numerals


class BruteForce:
    """All that can be written from some cubes. A sign that needs no cube is given one here."""

    def __init__(self, cubes, rules):
        self.vocabulary = vocabulary_of(rules)
        effect = self.vocabulary.effect
        self.signs = [*effect.operators, *self.vocabulary.wild_signs]
        self.pieces = [*cubes]
        for operator in self.signs:
            self.pieces += [Cube(operator.spelling)] * _FREE_SIGNS * operator.is_free
        #: False where expressions have no end, so that some are missed.
        self.is_complete = not (effect.powers and effect.powers.face in faces(cubes))
        if effect.reuse_signs:
            # Enough for every two-sided use.
            digits = sum(cube.face in DIGITS for cube in cubes)
            for cube in {cube.face: cube for cube in cubes if cube.face not in DIGITS}.values():
                self.pieces += [cube] * (digits - 1 - faces(cubes).count(cube.face))
            self.is_complete &= not any(
                sign.face in faces(cubes) and (sign.place is not Place.BETWEEN or sign.stands_for)
                if sign.face
                else sign.is_free and sign.most is None
                for sign in self.signs
            )
        self.made_from = cache(self._made_from)
        #: (tree, value, what the wild cubes are read as)
        self.expressions = [
            (tree, value, wild)
            for handful, _ in divisions(tuple(sorted(self.pieces, key=str)))
            for (value, wild, _), tree in self.made_from(handful).items()
        ]
        self._sizes = [approximate(value) for _, value, _ in self.expressions]

    def solution(self, position, challenge):
        for goal in goal_readings(position.goal, position.rules):
            aim = approximate(goal.value)
            for (tree, value, wild), size in zip(self.expressions, self._sizes, strict=True):
                agrees = goal.wild is None or wild <= {goal.wild}
                if agrees and self._might_meet(value, size, goal.value, aim):
                    text = "=".join(filter(None, [write(tree, self.vocabulary), goal.text]))
                    if check(text, position, challenge).correct:
                        return text
        return None

    def _might_meet(self, value, size, goal, aim):
        if step := self.vocabulary.effect.goal_step:
            return towers.remainder(value, step) == towers.remainder(goal, step)
        if size is not None and aim is not None and abs(size - aim) > 1e-6 * abs(aim):
            return False
        try:
            return compare(value, goal).equal
        except Refusal:
            return False

    def _made_from(self, handful):
        """One tree for each (value, wild symbol, number of signs) that uses all of these cubes."""
        found = dict(self._numerals(handful))
        for operator in self.signs:
            for sides in self._sides(operator, handful):
                values, wilds, signs = zip(*(key for key, _ in sides), strict=True)
                wild = frozenset().union(*wilds)
                if operator.face and operator.face == self.vocabulary.effect.wild_face:
                    wild |= {operator.stands_for or operator.face}
                if len(wild) > 1:
                    continue
                try:
                    value = self.vocabulary.apply(operator, *values)
                except Refusal:
                    continue
                tree = Operation(operator, tuple(tree for _, tree in sides))
                found.setdefault((value, wild, sum(signs) + 1), tree)
        return found

    def _numerals(self, handful, digits=0):
        for numeral in numerals_of(self.vocabulary, faces(handful), digits):
            if len(numeral.uses) == len(handful):
                wild = frozenset(wild_symbols(numeral.uses, self.vocabulary.effect))
                yield (numeral.value, wild, 0), numeral

    def _operands(self, operator, handful):
        longer = self._numerals(handful, operator.operand_digits) if operator.operand_digits else ()
        return (dict(longer) | self.made_from(handful)).items()

    def _sides(self, operator, handful):
        for place, cube in enumerate(handful):
            rest = handful[:place] + handful[place + 1 :]
            if operator.right_colour:
                if cube.colour == operator.right_colour:
                    yield from product(self.made_from(rest).items(), self._numerals((cube,)))
            elif cube.face == (operator.face or operator.spelling):
                if operator.place is not Place.BETWEEN:
                    yield from product(self.made_from(rest).items())
                    continue
                for sides in divisions(rest):
                    yield from product(*(self._operands(operator, side) for side in sides))


def divisions(cubes):
    """Every way to part the cubes in two, each once."""
    places = range(len(cubes))
    return dict.fromkeys(
        (tuple(cubes[p] for p in chosen), tuple(cubes[p] for p in places if p not in chosen))
        for size in range(len(cubes) + 1)
        for chosen in combinations(places, size)
    )

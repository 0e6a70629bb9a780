"""A slow, plain Equations solver for small positions. It shares no code with the real one.

It builds every value of every handful of cubes with the referee's own arithmetic, and lets the
referee rule on each that might meet the Goal.
"""

from functools import cache
from itertools import combinations, product

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.meanings import Place
from swapsolve.equations.notation.numerals import solution_numerals, wild_symbols
from swapsolve.equations.notation.tree import Operation
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers.arithmetic import approximate, compare
from swapsolve.equations.rules.cubes import DIGITS, Cube, faces
from swapsolve.equations.rules.goals import goal_readings
from swapsolve.equations.rules.referee import check
from swapsolve.equations.rules.vocabulary import vocabulary_of


class BruteForce:
    """All that can be written from some cubes. A sign that needs no cube is given one here."""

    def __init__(self, cubes, rules):
        self.vocabulary = vocabulary_of(rules)
        effect = self.vocabulary.effect
        pieces = [*cubes]
        for operator in effect.operators:
            pieces += [Cube(operator.spelling)] * (operator.most or 0)
        if effect.reuse_signs:
            # Enough for every two-sided use. Repeated roots have no end, so some are missed.
            digits = sum(cube.face in DIGITS for cube in cubes)
            for cube in {cube.face: cube for cube in cubes if cube.face not in DIGITS}.values():
                pieces += [cube] * (digits - 1 - faces(cubes).count(cube.face))
        self.made_from = cache(self._made_from)
        pieces = tuple(sorted(pieces, key=str))
        #: (tree, value) pairs
        self.expressions = [
            (tree, value)
            for handful, _ in divisions(pieces)
            for (value, _, _), tree in self.made_from(handful).items()
        ]

    def solution(self, position, challenge):
        goals = [one.value for one in goal_readings(position.goal, position.rules) if not one.text]
        for tree, value in self.expressions:
            if any(self._might_meet(value, goal) for goal in goals):
                text = write(tree, self.vocabulary)
                if check(text, position, challenge).correct:
                    return text
        return None

    def _might_meet(self, value, goal):
        if self.vocabulary.effect.goal_step:
            return True
        near, aim = approximate(value), approximate(goal)
        if near is not None and aim is not None and abs(near - aim) > 1e-6 * abs(aim):
            return False
        try:
            return compare(value, goal).equal
        except Refusal:
            return False

    def _made_from(self, handful):
        """One tree for each (value, wild digit, number of signs) that uses all of these cubes."""
        found = dict(self._numerals(handful))
        for operator in self.vocabulary.effect.operators:
            for sides in self._sides(operator, handful):
                values, wilds, signs = zip(*(key for key, _ in sides), strict=True)
                try:
                    value = self.vocabulary.apply(operator, *values)
                except Refusal:
                    continue
                wild = frozenset().union(*wilds)
                if len(wild) <= 1:
                    tree = Operation(operator, tuple(tree for _, tree in sides))
                    found.setdefault((value, wild, sum(signs) + 1), tree)
        return found

    def _numerals(self, handful):
        for numeral in solution_numerals(self.vocabulary, faces(handful)):
            if len(numeral.uses) == len(handful):
                wild = frozenset(wild_symbols(numeral.uses, self.vocabulary.effect))
                yield (numeral.value, wild, 0), numeral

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
                for left, right in divisions(rest):
                    yield from product(self.made_from(left).items(), self.made_from(right).items())


def divisions(cubes):
    """Every way to part the cubes in two, each once."""
    places = range(len(cubes))
    return dict.fromkeys(
        (tuple(cubes[p] for p in chosen), tuple(cubes[p] for p in places if p not in chosen))
        for size in range(len(cubes) + 1)
        for chosen in combinations(places, size)
    )

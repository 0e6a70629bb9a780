"""How large a value the digit cubes can make, each used once, however many signs there are."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.solver.algebra.base import Algebra, Growth
from swapsolve.equations.solver.numbers.number import Enclosure, Number


def is_above_ceiling(
    goal: Number, faces: str, numerals: Sequence[Numeral], algebras: Sequence[Algebra]
) -> bool:
    """True only if these signs cannot make the Goal from numerals on cubes with these faces."""
    growth = max((algebra.growth for algebra in algebras), default=Growth.SUM)
    has_long_numerals = any(len(numeral.uses) > 1 for numeral in numerals)
    if growth is Growth.ANY or has_long_numerals or isinstance(goal, Enclosure):
        return False
    cubes = [[one.value for one in numerals if one.uses[0].face == face] for face in faces]
    wanted = Fraction(*goal)
    if growth is Growth.SUM:
        return abs(wanted) > sum(max(map(abs, values)) for values in cubes if values)
    return _height(wanted) > prod(max(map(_height, values)) for values in cubes if values)


def _height(value: Fraction) -> int:
    return abs(value.numerator) + value.denominator

"""Arguments for all kits at once, as that nothing is negative with no − cube."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from swapsolve.equations.rules.cubes import DIGITS, faces
from swapsolve.equations.rules.meanings import Place
from swapsolve.equations.solver.algebra.base import Algebra, Growth
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.case import Case
from swapsolve.equations.solver.grammar import NOTHING, Grammar
from swapsolve.equations.solver.leaves import Alphabet, Leaf, Leaves
from swapsolve.equations.solver.numbers.number import Enclosure, Number
from swapsolve.equations.solver.outlines import outline_of_all, outline_with_one_of
from swapsolve.equations.solver.supply import Stock, zeros_in

_WORK_PER_SIGN = 100


def is_out_of_reach(case: Case, grammar: Grammar) -> bool:
    """True only if no expression, however long, could be a Solution."""
    usable, aim = case.usable, case.aim
    digits = "".join(face for face in usable if face in DIGITS)
    leaves = Leaves(grammar, Alphabet.of(Stock(digits, "", ""), grammar.longest_numeral))
    kits = grammar.leaves - {NOTHING, *grammar.attached}
    spelled = (kit for kit in sorted(kits) if set(grammar.sign_faces(kit)) <= set(usable))
    numerals = [leaf for kit in spelled for leaf in leaves.every(kit)]
    algebras = list(map(algebra_of, case.signs))
    grammar.meter.tick(_WORK_PER_SIGN * len(algebras))
    if not aim.step and _is_above_ceiling(aim.goal, usable, numerals, algebras):
        return True
    outline = outline_of_all(grammar.meter.each(numerals), algebras)
    if "0" in faces(case.mat.required):
        zeros = (leaf for leaf in numerals if zeros_in(leaf.usage))
        joins = [algebra_of(sign) for sign in case.signs if sign.place is Place.BETWEEN]
        outline = outline_with_one_of(zeros, outline, algebras, joins)
    return not aim.may_lie_in(outline)


def _is_above_ceiling(
    goal: Number, usable: str, leaves: Sequence[Leaf], algebras: Sequence[Algebra]
) -> bool:
    """Whether the Goal is more than the cubes can make, each used once, with any signs."""
    growth = max((algebra.growth for algebra in algebras), default=Growth.SUM)
    if growth is Growth.ANY or type(goal) is Enclosure:
        return False
    sizes: dict[str, list[tuple[int, int]]] = {}
    for numeral, number, _usage in leaves:
        assert numeral
        if len(numeral.uses) > 1 or type(number) is Enclosure:
            return False
        sizes.setdefault(numeral.uses[0].face, []).append((abs(number[0]), number[1]))
    cubes = [sizes[face] for face in usable if face in sizes]
    if growth is Growth.SUM:
        most = sum(max(Fraction(*size) for size in cube) for cube in cubes)
        return Fraction(abs(goal[0]), goal[1]) > most
    return abs(goal[0]) + goal[1] > prod(max(map(sum, cube)) for cube in cubes)

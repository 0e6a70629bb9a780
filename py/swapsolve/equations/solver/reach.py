"""One argument for all kits at once, as that nothing is negative with no − cube.

It is for rules that let a sign be reused, where the kits are too many to outline one by one.
"""

from swapsolve.equations.expressions.numerals import solution_numerals
from swapsolve.equations.language import Language
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.numbers.number import ratio
from swapsolve.equations.solver.outlines import outline_of_all


def is_out_of_reach(aim: Aim, language: Language, faces: str) -> bool:
    """True only if no expression with these faces, however long, is a value that is aimed at."""
    effect = language.effect
    if effect.goal_step:
        return False
    numerals = {ratio(numeral.value) for numeral in solution_numerals(language, faces)}
    signs = [algebra_of(sign) for sign in effect.operators if not sign.face or sign.face in faces]
    return not any(map(outline_of_all(numerals, signs).admits, aim.goals))

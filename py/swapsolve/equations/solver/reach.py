"""Arguments for all kits at once, as that nothing is negative with no − cube."""

from swapsolve.equations.notation.meanings import Place
from swapsolve.equations.notation.numerals import solution_numerals
from swapsolve.equations.rules.cubes import faces
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.ceiling import is_above_ceiling
from swapsolve.equations.solver.leaves import WORK_PER_NUMERAL
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.number import ratio
from swapsolve.equations.solver.outlines import outline_of_all, outline_with_one_of


def usable_faces(position: Position, challenge: Challenge) -> str:
    spare = position.resources if position.resource_allowance(challenge) else ()
    return faces(position.required + position.permitted + spare)


def is_out_of_reach(aim: Aim, position: Position, challenge: Challenge, meter: Meter) -> bool:
    """True only if no expression, however long, could be a Solution."""
    vocabulary, usable = vocabulary_of(position.rules), usable_faces(position, challenge)
    effect = vocabulary.effect
    if effect.goal_step:
        return False
    numerals = solution_numerals(vocabulary, usable)
    meter.tick(WORK_PER_NUMERAL * len(numerals))
    signs = [sign for sign in effect.operators if not sign.face or sign.face in usable]
    algebras = [algebra_of(sign) for sign in signs]
    goals = [goal for goal in aim.goals if not is_above_ceiling(goal, usable, numerals, algebras)]
    outline = outline_of_all({ratio(numeral.value) for numeral in numerals}, algebras)
    if "0" in faces(position.required):
        zeros = {ratio(one.value) for one in numerals if any(use.face == "0" for use in one.uses)}
        joins = [algebra_of(sign) for sign in signs if sign.place is Place.BETWEEN]
        outline = outline_with_one_of(zeros, outline, algebras, joins)
    return not any(map(outline.admits, goals))

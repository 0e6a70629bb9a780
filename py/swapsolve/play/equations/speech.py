"""Cubes and Solutions, to be heard."""

from swapsolve.core.messages import Words, pgettext, sentences
from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.rules.cubes import Cube, Turn, face_name, in_colour
from swapsolve.equations.rules.rulesets import RuleSet


def cube_name(cube: Cube, turn: Turn = Turn.UPRIGHT) -> Words:
    name = in_colour(face_name(cube.face), cube.colour)
    if turn is Turn.UPRIGHT:
        return name
    return {
        Turn.SIDEWAYS: pgettext("cube", "{cube} sideways", cube=name),
        Turn.UPSIDE_DOWN: pgettext("cube", "{cube} upside down", cube=name),
        Turn.BOTH: pgettext("cube", "{cube} sideways and upside down", cube=name),
    }[turn]


def said(text: Words, solution: str | None, rules: RuleSet) -> Words:
    """Words, and the mathematics that follows them."""
    if not solution:
        return text
    return sentences(text, pgettext("spoken", "{expression}.", expression=spoken(solution, rules)))

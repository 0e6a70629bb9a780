"""The numerals that some digit faces can spell, by kit and by value."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from swapsolve.equations.expressions.numerals import solution_numerals
from swapsolve.equations.expressions.tree import Numeral
from swapsolve.equations.solver.grammar import NOTHING, Grammar, Kit, digit_count
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.number import ONE, Ratio, ratio
from swapsolve.equations.solver.supply import Usage, usage_of

_WORK_PER_NUMERAL = 12


class Alphabet(NamedTuple):
    """The digit faces that a search may use, each as often as one numeral could hold it."""

    faces: str
    #: Those on a cube of the colour that a sign asks for.
    coloured: str


class Leaf(NamedTuple):
    #: None for the missing side of a sign with one operand.
    numeral: Numeral | None
    usage: Usage


Leaves = dict[Ratio, list[Leaf]]

_numerals = lru_cache(maxsize=1024)(solution_numerals)


def leaves_of(kit: Kit, grammar: Grammar, alphabet: Alphabet, meter: Meter) -> Leaves:
    if kit == NOTHING:
        return {ONE: [Leaf(None, 0)]}
    coloured = kit in grammar.attached
    faces = alphabet.coloured if coloured else alphabet.faces
    language, signs = grammar.language, grammar.sign_faces(kit)
    leaves: Leaves = {}
    for digits in sorted(set(combinations(faces, digit_count(kit)))):
        cubes = "".join(digits) + signs
        for numeral in meter.each(_numerals(language, cubes), _WORK_PER_NUMERAL):
            if len(numeral.uses) == len(cubes):
                usage = usage_of(numeral.uses, language.effect.steady_face, coloured)
                leaves.setdefault(ratio(numeral.value), []).append(Leaf(numeral, usage))
    return leaves

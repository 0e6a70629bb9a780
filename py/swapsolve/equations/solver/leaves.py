"""The numerals that some digit faces can spell, by kit and by value."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from swapsolve.equations.notation.numerals import power_numerals, solution_numerals
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.grammar import NOTHING, Grammar, Kit, digit_count
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.numbers.number import Ratio, ratio
from swapsolve.equations.solver.supply import Usage, usage_of

WORK_PER_NUMERAL = 8
#: The missing side of a sign with one operand. It is the index of a square root; others ignore it.
_SQUARE = (2, 1)


class Alphabet(NamedTuple):
    """The digit faces that a search may use, each as often as one numeral could hold it."""

    faces: str
    #: Those on a cube of the colour that a sign asks for.
    coloured: str


class Leaf(NamedTuple):
    #: None for the missing side of a sign with one operand.
    numeral: Numeral | None
    usage: Usage


Spellings = dict[Ratio, list[Leaf]]


@lru_cache(maxsize=1024)
def _numerals(vocabulary: Vocabulary, cubes: str) -> list[Numeral]:
    numerals = solution_numerals(vocabulary, cubes)
    if (powers := vocabulary.effect.powers) and cubes == powers.face:
        numerals += [one for n in range(-12, 13) for one in power_numerals(vocabulary, n)]
    return numerals


class Leaves(dict[Kit, Spellings]):
    """The numerals of each kit that is a single numeral, spelled when first asked for."""

    def __init__(self, grammar: Grammar, alphabet: Alphabet, meter: Meter) -> None:
        self.grammar, self.meter, self._alphabet = grammar, meter, alphabet
        self[NOTHING] = {_SQUARE: [Leaf(None, 0)]}

    def __missing__(self, kit: Kit) -> Spellings:
        coloured = kit in self.grammar.attached
        faces = self._alphabet.coloured if coloured else self._alphabet.faces
        vocabulary, signs = self.grammar.vocabulary, self.grammar.sign_faces(kit)
        spellings: Spellings = {}
        for digits in sorted(set(combinations(faces, digit_count(kit)))):
            cubes = "".join(digits) + signs
            for numeral in self.meter.each(_numerals(vocabulary, cubes), WORK_PER_NUMERAL):
                if len(numeral.uses) == len(cubes):
                    usage = usage_of(numeral.uses, vocabulary.effect.wild_face, coloured)
                    spellings.setdefault(ratio(numeral.value), []).append(Leaf(numeral, usage))
        self[kit] = spellings
        return spellings

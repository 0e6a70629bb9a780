"""The numerals that some digit faces can spell, by kit and by value."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from swapsolve.equations.notation.numerals import power_numerals, solution_numerals
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.rules.cubes import Turn
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.grammar import NOTHING, Grammar, Kit, digit_count
from swapsolve.equations.solver.numbers.number import TWO, Enclosure, Number, enclose, ratio
from swapsolve.equations.solver.supply import Stock, Usage, usage_of

#: Powers of the base are listed up to this exponent: see far_powers.py for the rest.
NEAR_POWERS = 12
_WORK_PER_NUMERAL = 8


class Alphabet(NamedTuple):
    """The digit faces that a search may use, each as often as one numeral could hold it."""

    faces: str
    #: Those on a cube of the colour that a sign asks for.
    coloured: str

    @classmethod
    def of(cls, stock: Stock, longest: int) -> "Alphabet":
        every = stock.faces + stock.extras
        faces = "".join(face * min(every.count(face), longest) for face in sorted(set(every)))
        return cls(faces, "".join(sorted(set(stock.coloured) & set(every))))


class Leaf(NamedTuple):
    #: None for the missing side of a sign with one operand.
    numeral: Numeral | None
    number: Number
    usage: Usage


Spellings = dict[Number, list[Leaf]]


class Leaves(dict[Kit, Spellings]):
    """The numerals of each kit that is a single numeral, spelled when first asked for."""

    def __init__(self, grammar: Grammar, alphabet: Alphabet) -> None:
        self.grammar, self.meter, self._alphabet = grammar, grammar.meter, alphabet
        # The missing side is the index of a square root. Other signs ignore it.
        self[NOTHING] = {TWO: [Leaf(None, TWO, 0)]}

    def every(self, kit: Kit) -> Iterator[Leaf]:
        return (leaf for leaves in self[kit].values() for leaf in leaves)

    def __missing__(self, kit: Kit) -> Spellings:
        coloured = kit in self.grammar.attached
        faces = self._alphabet.coloured if coloured else self._alphabet.faces
        vocabulary, signs = self.grammar.vocabulary, self.grammar.sign_faces(kit)
        as_power = bool(self.grammar.powers_in(kit))
        spellings: Spellings = {}
        for digits in sorted(set(combinations(faces, digit_count(kit)))):
            leaves = _leaves(vocabulary, "".join(digits) + signs, coloured, as_power)
            self.meter.tick(_WORK_PER_NUMERAL * (1 + len(leaves)))
            for leaf in leaves:
                spellings.setdefault(leaf.number, []).append(leaf)
        self[kit] = spellings
        return spellings


@lru_cache(maxsize=4096)
def _leaves(vocabulary: Vocabulary, cubes: str, coloured: bool, as_power: bool) -> list[Leaf]:
    """One for each value that takes all of these cubes."""
    found: dict[Number, Leaf] = {}
    for numeral in (
        _powers(vocabulary, cubes)
        if as_power
        else solution_numerals(vocabulary, cubes, vocabulary.operand_digits)
    ):
        if len(numeral.uses) == len(cubes):
            number = leaf_number(numeral)
            found.setdefault(number, Leaf(numeral, number, usage_of(cubes, coloured)))
    return list(found.values())


def _powers(vocabulary: Vocabulary, face: str) -> Iterator[Numeral]:
    for exponent in sorted(range(-NEAR_POWERS - 1, NEAR_POWERS + 2), key=abs)[1:]:
        for numeral in power_numerals(vocabulary, exponent):
            use = numeral.uses[0]
            if use.face == face and use.turn in (Turn.UPRIGHT, Turn.UPSIDE_DOWN):
                yield numeral._replace(text="") if abs(exponent) > NEAR_POWERS else numeral


def is_far(numeral: Numeral) -> bool:
    """Whether it stands for this power of the base and all that lie beyond."""
    return not numeral.text


def leaf_number(numeral: Numeral) -> Number:
    if not is_far(numeral):
        return ratio(numeral.value)
    sign, low, high, _grade = enclose(ratio(numeral.value))
    return Enclosure(sign, low, inf) if low > 0 else Enclosure(sign, -inf, high)

"""A grammar with finitely many kits, for rules under which `√√√…` has no end.

Here every part is *open*: any run of the endless signs may stand before it, uncounted. So one kit
covers all those that differ from it only in such signs. What the search then finds is not written
in full, so this grammar can show that there is no Solution, but cannot give one.
"""

from dataclasses import replace

from swapsolve.equations.notation.meanings import Operator, Place
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.algebra.repeat import Repeat
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.grammar import NOTHING, Grammar, Kit, Sign, Split


def endless_signs(vocabulary: Vocabulary, faces: str) -> tuple[Operator, ...]:
    """The signs on these faces that could be written any number of times around one numeral."""
    effect = vocabulary.effect
    return tuple(
        sign
        for sign in effect.operators
        if sign.place is not Place.BETWEEN
        and (effect.reuse_signs and sign.face in faces if sign.face else sign.most is None)
    )


class LooseGrammar(Grammar):
    def __init__(self, vocabulary: Vocabulary, endless: tuple[Operator, ...], pooled: str) -> None:
        counted = tuple(sign for sign in vocabulary.effect.operators if sign not in endless)
        super().__init__(
            Vocabulary(vocabulary.rules, replace(vocabulary.effect, operators=counted)), pooled
        )
        self.endless = endless
        self._open = self.sign_kit("open")
        self._repeat = Sign(endless[0], Repeat([*map(algebra_of, endless)]), self._open)

    def whole(self, kit: Kit) -> Kit:
        return kit + self._open

    def _splits_at(self, kit: Kit, size: int) -> list[Split]:
        if kit & self._open:
            return [] if size else [Split(self._repeat, NOTHING, kit - self._open, hole_first=True)]
        return [
            split._replace(known=self._opened(split.known), hole=self.whole(split.hole))
            for split in super()._splits_at(kit, size)
        ]

    def _opened(self, kit: Kit) -> Kit:
        return kit if kit == NOTHING or kit in self.attached else self.whole(kit)

"""A grammar with finitely many kits, for rules under which `√√√…` has no end.

Here every part is *open*: any run of the endless signs may stand before it, uncounted. So one kit
covers all those that differ from it only in such signs. What the search then finds is not written
in full, so this grammar can show that there is no Solution, but cannot give one.
"""

from dataclasses import replace
from functools import lru_cache

from swapsolve.equations.rules.meanings import Operator, Place
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.algebra.repeat import Repeat
from swapsolve.equations.solver.algebra.signs import algebra_of
from swapsolve.equations.solver.grammar import NOTHING, Grammar, Kit, Sign, Split
from swapsolve.equations.solver.meter import Meter


def endless_signs(signs: list[Operator], vocabulary: Vocabulary) -> tuple[Operator, ...]:
    """Those that could be written any number of times around one numeral."""
    return tuple(
        sign
        for sign in signs
        if sign.place is not Place.BETWEEN
        and (vocabulary.effect.reuse_signs if sign.face else sign.most is None)
    )


@lru_cache(maxsize=16)
def _without(vocabulary: Vocabulary, signs: tuple[Operator, ...]) -> Vocabulary:
    counted = tuple(sign for sign in vocabulary.effect.operators if sign not in signs)
    return replace(vocabulary, effect=replace(vocabulary.effect, operators=counted))


class LooseGrammar(Grammar):
    def __init__(
        self, vocabulary: Vocabulary, meter: Meter, pooled: str, endless: tuple[Operator, ...]
    ) -> None:
        super().__init__(_without(vocabulary, endless), meter, pooled)
        self.endless = endless
        self._open = self.sign_kit("open")
        self._repeat = Sign(endless[0], Repeat([*map(algebra_of, endless)]), self._open)

    def whole(self, kit: Kit) -> Kit:
        return kit + self._open

    def _make_splits(self, kit: Kit, size: int) -> list[Split]:
        if kit & self._open:
            return [] if size else [Split(self._repeat, NOTHING, kit - self._open, hole_first=True)]
        return [
            split._replace(known=self._opened(split.known), hole=self.whole(split.hole))
            for split in super()._make_splits(kit, size)
        ]

    def _opened(self, kit: Kit) -> Kit:
        return kit if kit == NOTHING or kit in self.attached else self.whole(kit)

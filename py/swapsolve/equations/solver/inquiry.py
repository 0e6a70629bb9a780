"""The hunts that between them decide one case, and what they have shown so far."""

from itertools import combinations
from math import inf

from swapsolve.equations.rules.cubes import SIGNS
from swapsolve.equations.solver.answer import NO_LIMITS, Limits, Why
from swapsolve.equations.solver.case import Case
from swapsolve.equations.solver.halves import Halves
from swapsolve.equations.solver.hunt import Found, Hunt
from swapsolve.equations.solver.loose_grammar import endless_signs
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.reach import is_out_of_reach

#: After this much work in vain, it pays to ask whether the Goal is out of every kit's reach.
_DOUBT = 3000
#: A proof that is unlikely to end gets this many times less of the work.
_LONG_SHOT = 4


class Inquiry:
    def __init__(self, case: Case, limits: Limits, memory: Memory) -> None:
        self._case, self._plain = case, Hunt(case, limits, memory)
        self._memory, self._is_free = memory, limits == NO_LIMITS
        self._halves: Halves | None = None
        #: If all of these find nothing, there is nothing.
        self._proofs = [self._plain]
        endless = endless_signs(case.signs, case.vocabulary)
        if endless and self._is_free:
            # The kits have no end, so a plain hunt can only find. A proof takes, loosely, each
            # choice of which of the endless signs' cubes are used.
            cubes = sorted({sign.face for sign in endless if sign.face})
            self._proofs = [
                Hunt(
                    case,
                    Limits(signs="".join(face for face in SIGNS if face not in unused)),
                    memory,
                    tuple(sign for sign in endless if sign.face not in unused),
                )
                for count in range(len(cubes) + 1)
                for unused in combinations(cubes, count)
            ]
        self._hunts = list(dict.fromkeys([self._plain, *self._proofs]))
        self._doubted, self._out_of_reach = limits.find_only, False

    @property
    def spent(self) -> float:
        return sum(hunt.spent for hunt in self._hunts)

    @property
    def is_proved(self) -> bool:
        return self._out_of_reach or all(hunt.is_proved for hunt in self._proofs)

    @property
    def is_over(self) -> bool:
        return self.is_proved or (self._doubted and not self._waiting())

    @property
    def obstacle(self) -> Why:
        """What stood in the way of a proof."""
        return next((hunt.obstacle for hunt in self._proofs if hunt.obstacle), Why.NO_PROOF)

    def take_turn(self, shortest: float, stop: float) -> Found | None:
        waiting, halves = self._waiting(), self._halves
        if halves and not halves.is_over and halves.spent < (self.spent - _DOUBT) / 2:
            return halves.take_turn(shortest, stop)
        if waiting and (self._doubted or self.spent <= _DOUBT):
            return min(waiting, key=self._cost).take_turn(shortest, stop)
        self._out_of_reach = shortest == inf and is_out_of_reach(self._case, self._plain.grammar)
        self._doubted = True
        if self._is_free and not self._out_of_reach:
            self._halves = Halves(self._case, self._memory)
        return None

    def _cost(self, hunt: Hunt) -> float:
        return hunt.spent * (_LONG_SHOT if hunt.is_long_shot and hunt is not self._plain else 1)

    def _waiting(self) -> list[Hunt]:
        proof = next((hunt for hunt in self._proofs if not hunt.is_proved), self._plain)
        return [hunt for hunt in (self._plain, proof) if not hunt.is_over]

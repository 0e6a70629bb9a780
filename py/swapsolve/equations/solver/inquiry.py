"""The hunts that between them decide one mat, and what they have shown so far."""

from swapsolve.equations.notation.meanings import Operator
from swapsolve.equations.rules.cubes import SIGNS
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.answer import NO_LIMITS, Limits, Why
from swapsolve.equations.solver.hunt import Found, Hunt
from swapsolve.equations.solver.kits import pooled_faces
from swapsolve.equations.solver.loose_grammar import endless_signs
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.reach import is_out_of_reach, usable_faces

#: After this much work in vain, it pays to ask whether the Goal is out of every kit's reach.
_DOUBT = 5000


class Inquiry:
    def __init__(
        self, position: Position, challenge: Challenge, limits: Limits, memory: Memory
    ) -> None:
        self._position, self._challenge, self._meter = position, challenge, memory.meter
        self._aim = aim = Aim(position)
        vocabulary = vocabulary_of(position.rules)

        def hunt(limits: Limits, endless: tuple[Operator, ...] = ()) -> Hunt:
            pooled = pooled_faces(position, challenge, limits.signs)
            grammar = memory.grammar(vocabulary, endless, pooled)
            return Hunt(position, challenge, aim, limits, grammar, memory)

        self._plain = hunt(limits)
        #: If all of these find nothing, there is nothing.
        self._proofs = [self._plain]
        endless = endless_signs(vocabulary, usable_faces(position, challenge))
        if endless and limits == NO_LIMITS:
            # The kits have no end, so a plain hunt can only find. A proof covers, loosely, what
            # is written with the endless signs' cubes, and then what is written without them.
            others = "".join(face for face in SIGNS if all(sign.face != face for sign in endless))
            self._proofs = [hunt(limits, endless), hunt(Limits(signs=others))]
        self._hunts = list(dict.fromkeys([self._plain, *self._proofs]))
        self._doubted, self._out_of_reach = False, not aim.likely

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
        waiting = self._waiting()
        if not waiting or (self.spent > _DOUBT and not self._doubted):
            self._out_of_reach = is_out_of_reach(
                self._aim, self._position, self._challenge, self._meter
            )
            self._doubted = True
            return None
        return min(waiting, key=lambda hunt: hunt.spent).take_turn(shortest, stop)

    def _waiting(self) -> list[Hunt]:
        proof = next((hunt for hunt in self._proofs if not hunt.is_proved), self._plain)
        return [hunt for hunt in (self._plain, proof) if not hunt.is_over]

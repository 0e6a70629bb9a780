"""Is there a Solution? Gives one, proves that there is none, or says that it does not know."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.equations.notation.meanings import Operator
from swapsolve.equations.rules.cubes import SIGNS
from swapsolve.equations.rules.language import language_of
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import NO_LIMITS, Answer, Limits, Verdict
from swapsolve.equations.solver.hunt import Hunt
from swapsolve.equations.solver.kits import pooled_faces
from swapsolve.equations.solver.loose_grammar import endless_signs
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.reach import usable_faces

_UNKNOWN = Answer(Verdict.UNKNOWN)
_IMPOSSIBLE = Answer(Verdict.IMPOSSIBLE)


def solve(
    position: Position,
    challenge: Challenge,
    budget: Budget,
    *,
    limits: Limits = NO_LIMITS,
    memory: Memory | None = None,
) -> Answer:
    """Raises a Refusal only if the Goal cannot be read; an illegal Goal has no Solution.

    Under a budget in work, the same calls with a new `memory`, or none, give the same answers.
    """
    memory = memory or Memory()
    language = language_of(position.rules)

    def hunt(budget: Budget, limits: Limits, endless: tuple[Operator, ...] = ()) -> Answer:
        """Here "impossible" speaks only for the kits that the limits and the grammar give."""
        grammar = memory.grammar(language, endless, pooled_faces(position, challenge, limits.signs))
        return _run(Hunt(position, challenge, limits, grammar, memory), budget, memory)

    if limits != NO_LIMITS:
        answer = hunt(budget, limits)
        return answer if answer.solution else _UNKNOWN
    endless = endless_signs(language, usable_faces(position, challenge))
    if not endless:
        return hunt(budget, limits)

    # The kits have no end, so a plain hunt can only find. A proof covers what is written
    # without the endless signs' cubes, and then, loosely, what is written with them.
    answer = hunt(budget.share(0.3), limits)
    if answer.solution:
        return answer
    others = "".join(face for face in SIGNS if all(sign.face != face for sign in endless))
    proof = budget.share(0.8)
    if hunt(proof, limits, endless) == _IMPOSSIBLE:
        answer = hunt(proof, Limits(signs=others))
        if answer != _UNKNOWN:
            return answer
    answer = hunt(budget, limits)
    return answer if answer.solution else _UNKNOWN


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A search makes many tuples and few cycles. Looking for those would be a fifth of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _run(hunt: Hunt, budget: Budget, memory: Memory) -> Answer:
    memory.meter.start(budget)
    proved = False
    with suppress(OutOfBudget), _no_collecting():
        proved = hunt.run()
        memory.meter.settle()
    memory.trim()
    if hunt.solution is not None:
        return Answer(Verdict.SOLVED, hunt.solution)
    return _IMPOSSIBLE if proved else _UNKNOWN

"""Answers that follow from other answers, with no search. Light enough for a screen to import."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import IMPOSSIBLE, Answer, Verdict

Question = tuple[Position, Challenge]


def settle(
    position: Position, challenge: Challenge, known: Mapping[Question, Answer]
) -> Answer | None:
    """The answer, if it follows from those known for other turns and challenges of a shake.

    A later turn's Solution holds for every earlier Never, and often for more. An earlier turn's
    proof of Never holds for all that follows.
    """
    tried = set()
    for (other, asked), answer in known.items():
        if (other.goal, other.rules) != (position.goal, position.rules):
            continue
        if answer.verdict is Verdict.IMPOSSIBLE and _allows_all(other, asked, position, challenge):
            return IMPOSSIBLE
        if answer.solution and answer.solution not in tried:
            tried.add(answer.solution)
            if check(answer.solution, position, challenge).correct:
                return answer
    return None


def _allows_all(wide: Position, asked: Challenge, narrow: Position, challenge: Challenge) -> bool:
    """Whether every choice of cubes that the narrow question allows, the wide one allows too."""
    mat, wide_mat = (Counter(one.required + one.permitted) for one in (narrow, wide))
    takings = combinations(narrow.resources, narrow.resource_allowance(challenge))
    beyond = (mat + Counter(taken) - wide_mat for taken in takings)
    return Counter(wide.required) <= Counter(narrow.required) and all(
        cubes <= Counter(wide.resources) and cubes.total() <= wide.resource_allowance(asked)
        for cubes in beyond
    )

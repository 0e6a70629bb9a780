"""Answers that follow from other answers, with no search. Light enough for a screen to import."""

from collections import Counter
from collections.abc import Mapping

from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import Cube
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
    (wide_mat, wide_all), (mat, usable) = _cubes(wide, asked), _cubes(narrow, challenge)
    most_taken = min(
        (usable - wide_mat).total(), (mat - wide_mat).total() + narrow.resource_allowance(challenge)
    )
    return (
        Counter(wide.required) <= Counter(narrow.required)
        and usable <= wide_all
        and most_taken <= wide.resource_allowance(asked)
    )


def _cubes(position: Position, challenge: Challenge) -> tuple[Counter[Cube], Counter[Cube]]:
    """Those in Required and Permitted, and all that a Solution may draw on."""
    mat = Counter(position.required + position.permitted)
    return mat, mat + Counter(position.resources if position.resource_allowance(challenge) else ())

"""The points for a shake, and what a match pays by rank."""

from collections.abc import Sequence

from swapsolve.equations.match.shake import Ending, Phase, Shake
from swapsolve.equations.rules import first_edition
from swapsolve.equations.rules.rulesets import Points


def is_right(shake: Shake, seat: int) -> bool:
    """Whether this player came out on the winning side of a finished shake."""
    answer = shake.answer_of(seat)
    if shake.ending is Ending.FORCEOUT or (answer and answer.solution):
        return answer is not None and answer.correct
    solved = any(answer.correct for answer in shake.answers)
    if answer and seat == shake.writers[0]:
        # The one who had to write, and had no Solution.
        return False
    return solved == _claims_a_solution(shake, seat)


def agrees_with_challenger(shake: Shake, seat: int) -> bool:
    if seat in (shake.challenger, shake.mover):
        return seat == shake.challenger
    answer = shake.answer_of(seat)
    if answer is None:
        return seat in shake.agreeing
    return bool(answer.solution) == (shake.ending is not Ending.NEVER)


def _claims_a_solution(shake: Shake, seat: int) -> bool:
    return agrees_with_challenger(shake, seat) == (shake.ending is not Ending.NEVER)


def earned(shake: Shake, seat: int) -> int:
    """A player's points for the shake, before penalties."""
    points = shake.rules.points
    if shake.phase is not Phase.OVER or shake.ending is Ending.STOPPED:
        return 0
    right = is_right(shake, seat)
    if shake.challenger is None:
        return points.forceout_right if right else points.forceout_wrong
    if not right:
        return points.wrong
    joined = seat != shake.challenger and agrees_with_challenger(shake, seat)
    if not (joined and is_right(shake, shake.challenger)):
        return points.right
    if shake.rules.first_edition:
        return first_edition.AGREEING if points.agreeing is None else points.agreeing
    return points.for_agreeing


def lost(shake: Shake, seat: int) -> int:
    return sum(penalty.points for penalty in shake.penalties if penalty.seat == seat)


def score(shake: Shake, seat: int) -> int:
    return earned(shake, seat) - lost(shake, seat)


def match_points(totals: Sequence[int], points: Points) -> tuple[float, ...]:
    """What each total pays by rank. Players who tie share their places' points equally."""
    pay = [points.first, points.second, points.third] + [0] * len(totals)
    ranked = sorted(totals, reverse=True)

    def share(total: int) -> float:
        place, tied = ranked.index(total), ranked.count(total)
        return sum(pay[place : place + tied]) / tied

    return tuple(map(share, totals))

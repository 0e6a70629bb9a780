"""Writing Solutions: in turn behind a cover screen, or all at once on paper."""

from contextlib import suppress
from dataclasses import replace

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.allowed import refuse, why_not_act, why_not_in
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Move, NotAllowed
from swapsolve.equations.match.shake import Answer, Clock, Ending, Phase, Shake
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.referee.goals import with_goal
from swapsolve.equations.referee.ruling import Ruling, check
from swapsolve.equations.rules.cubes import plain
from swapsolve.equations.rules.position import Position


class NeedsMending(Refusal):
    """An answer that goes back to its writer, and loses nothing."""


def ask_for_solutions(match: Match, writers: tuple[int, ...]) -> Match:
    """The first writer is the one who must write, unless this is a forceout."""
    people = match.setup.people
    # One person has nobody to hide from, so needs no cover screen.
    is_alone = len(people) == 1 and people[0] in writers
    clock = _writing_clock(match, people[0]) if is_alone else None
    return match.with_shake(phase=Phase.WRITING, writers=writers, clock=clock)


def _writing_clock(match: Match, seat: int | None) -> Clock:
    return Clock(seat, match.now, match.now + match.shake.rules.clocks.write)


def begin(match: Match, move: Move) -> Match:
    refuse(why_not_act(match, move.seat, Phase.WRITING))
    if match.shake.clock:
        raise NotAllowed(_("Writing has already begun."))
    on_paper = match.shake.on_paper
    untimed = Clock(move.seat, match.now, match.now)
    return match.with_shake(clock=untimed if on_paper else _writing_clock(match, move.seat))


def may_use_paper(match: Match) -> bool:
    shake = match.shake
    has_begun = shake.clock or any(shake.answer_of(seat) for seat in match.setup.people)
    return shake.phase is Phase.WRITING and not shake.on_paper and not has_begun


def write_on_paper(match: Match, move: Move) -> Match:
    refuse(why_not_in(match.shake, Phase.WRITING))
    if not may_use_paper(match):
        raise NotAllowed(_("Writing has already begun."))
    return match.with_shake(on_paper=True, clock=_writing_clock(match, None))


def pencils_down(match: Match, move: Move) -> Match:
    """What is on paper is then entered in turn, with no time limit."""
    clock = match.shake.clock
    if clock is None or clock.seat is not None:
        raise NotAllowed(_("Nobody is writing on paper."))
    return match.with_shake(clock=None)


def write(match: Match, move: Move) -> Match:
    shake = match.shake
    refuse(why_not_act(match, move.seat, Phase.WRITING))
    text = move.detail.strip()
    if not text:
        return hand_in(match, Answer(move.seat))
    if move.note:
        return hand_in(match, _as_ruled(shake, move.seat, text, move.note))
    return hand_in(match, _judged(shake, move.seat, text))


def _judged(shake: Shake, seat: int, text: str) -> Answer:
    if shake.ending is Ending.OBJECTION:
        return _objection(shake, seat, text)
    return Answer(seat, text, _ruling(shake, text, shake.position))


def _as_ruled(shake: Shake, seat: int, text: str, kind: str) -> Answer:
    """A saved Solution keeps its ruling. The referee is asked only to put it into words."""
    answer = Answer(seat, text)
    with suppress(Refusal):
        answer = _judged(shake, seat, text)
    if answer.ruling and answer.ruling.kind == kind:
        return answer
    if kind == "correct":
        return answer._replace(ruling=Ruling(True, _("It was ruled correct when it was played.")))
    reason = _("It was ruled wrong when it was played.")
    return answer._replace(ruling=Ruling(False, reason, kind=kind))


def _ruling(shake: Shake, solution: str, position: Position) -> Ruling:
    ruling = check(solution, position, shake.challenge)
    if ruling.mendable:
        raise NeedsMending(ruling.reason, ruling.kind)
    return ruling


def _objection(shake: Shake, seat: int, text: str) -> Answer:
    """The answer to No Goal is "Solution = Goal", or the other way round if that is correct."""

    def answer(solution: str, goal: str) -> Answer:
        position = _position_with_goal(shake, goal, solution)
        return Answer(seat, solution, _ruling(shake, solution, position), position.goal)

    left, _equals, right = text.replace("＝", "=").partition("=")
    for sides in ((left, right), (right, left)):
        with suppress(Refusal):
            if (found := answer(*sides)).correct:
                return found
    return answer(left, right)


def _position_with_goal(shake: Shake, text: str, solution: str) -> Position:
    """The mat as it would be with the Goal of a player who objects to No Goal."""
    if not plain(text).strip():
        raise NeedsMending(_("Write a Goal too: Solution = Goal."))
    position = shake.position
    # The Goal takes the earliest cubes, so those that the Solution needs by colour go last.
    coloured = [use for use in cubes_spent(solution, shake.rules) if use.colour]
    cubes = sorted(position.resources, key=lambda cube: any(use.fits(cube) for use in coloured))
    return with_goal(replace(position, resources=tuple(cubes)), text)


def hand_in(match: Match, answer: Answer) -> Match:
    shake = match.shake
    clock = None if shake.clock and shake.clock.seat == answer.seat else shake.clock
    match = match.with_shake(answers=(*shake.answers, answer), clock=clock)
    return match if match.shake.waiting_for else match.with_shake(phase=Phase.OVER, clock=None)

"""Whose move it is, what they are asked to do, and what each seat may see."""

from enum import StrEnum

from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Answer, Ending, Phase
from swapsolve.play.equations.draft import Pad
from swapsolve.play.equations.mat import Mat


class Task(StrEnum):
    """What the people at the device are asked to do."""

    WATCH = "watch"
    PICK = "pick"
    SET_GOAL = "set-goal"
    MOVE = "move"
    TAKE_SIDE = "take-side"
    PASS_DEVICE = "pass-device"
    WRITE_ON_PAPER = "write-on-paper"
    WRITE = "write"
    ROLL_AGAIN = "roll-again"
    READ_VERDICT = "read-verdict"


_TASKS = {
    Phase.PICKING: Task.PICK,
    Phase.GOAL: Task.SET_GOAL,
    Phase.NO_GOAL: Task.TAKE_SIDE,
    Phase.MOVING: Task.MOVE,
    Phase.SIDING: Task.TAKE_SIDE,
}


def next_to_act(match: Match) -> int | None:
    """Whoever has the device, or else the first person waited for, or else a computer."""
    shake = match.shake
    if shake.phase is Phase.WRITING and shake.clock and shake.clock.seat is not None:
        return shake.clock.seat
    people = [seat for seat in shake.waiting_for if seat in match.setup.people]
    return next(iter(people or shake.waiting_for), None)


def task_of(match: Match) -> Task:
    shake, seat = match.shake, next_to_act(match)
    if seat is None:
        return Task.ROLL_AGAIN if shake.phase is Phase.REROLL else Task.READ_VERDICT
    if match.setup.seats[seat].is_computer:
        return Task.WATCH
    if shake.phase is not Phase.WRITING:
        return _TASKS[shake.phase]
    if shake.clock is None:
        return Task.PASS_DEVICE
    return Task.WRITE_ON_PAPER if shake.clock.seat is None else Task.WRITE


def pad_of(match: Match) -> Pad | None:
    shake, task = match.shake, task_of(match)
    if task is Task.SET_GOAL:
        return Pad(Mat.of_shake(shake))
    if task is Task.WRITE:
        return Pad(Mat.of_shake(shake), shake.challenge, shake.ending is Ending.OBJECTION)
    return None


def seen_by(match: Match, seat: int | None) -> Match:
    """Until all have written, a seat knows only that another has handed something in."""
    shake = match.shake
    if shake.phase is not Phase.WRITING:
        return match
    answers = (one if one.seat == seat else Answer(one.seat) for one in shake.answers)
    return match.with_shake(answers=tuple(answers))


def seat_to_hint(match: Match) -> int | None:
    """The person who has to act or, while a computer is to move, one who could challenge."""
    shake = match.shake
    if task_of(match) in (Task.PICK, Task.SET_GOAL, Task.MOVE, Task.TAKE_SIDE, Task.WRITE):
        return None if shake.on_paper else next_to_act(match)
    watchers = (seat for seat in match.setup.people if seat != shake.mover)
    return next(watchers, None) if shake.phase is Phase.MOVING else None

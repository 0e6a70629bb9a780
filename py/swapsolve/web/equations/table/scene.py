"""Everything that the table is drawn from, and what the table is being used for."""

from dataclasses import dataclass
from enum import StrEnum

from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.web.equations.draft import Draft, Pad
from swapsolve.web.equations.mat import Mat
from swapsolve.web.equations.table.timekeeper import Dial
from swapsolve.web.equations.table.words import next_to_act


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


@dataclass(frozen=True)
class Scene:
    match: Match
    #: The last thing that happened, in words.
    news: str
    draft: Draft
    dial: Dial
    selected: int | None
    #: The next cube tapped is a Bonus.
    wants_bonus: bool
    hint: Hint | None
    has_more_hints: bool
    is_newcomer: bool
    next_step: RuleSet | None

    @property
    def task(self) -> Task:
        return task_of(self.match)

    @property
    def seat(self) -> int:
        """Who is asked to act, when anyone is."""
        return next_to_act(self.match) or 0

    @property
    def lit(self) -> tuple[int, ...]:
        return self.hint.cubes if self.hint else ()

"""One guided shake, played by the real rules. A move is `next`, or a Solution when one is due."""

from enum import Enum, auto
from typing import NamedTuple

from swapsolve.core.messages import (
    Message,
    _,
)
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.equations.match import game, moves
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.position import ZONE_NAMES, Challenge, Zone
from swapsolve.equations.rules.referee import check
from swapsolve.equations.rules.rulesets import PLUS_MINUS

NEXT = "next"
_YOU, _PIP = 0, 1
_ROLL = "13+24-53+64-"
_ONE, _THREE, _PLUS, _TWO, _FIVE, _OTHER_THREE, _SIX = 0, 1, 2, 3, 6, 7, 9


class Task(Enum):
    SET_GOAL = auto()
    MOVE = auto()
    #: The computer moves.
    WATCH = auto()
    READ = auto()
    JUDGE_NEVER = auto()
    CALL_NOW = auto()
    WRITE = auto()
    DONE = auto()


class Lesson(NamedTuple):
    task: Task
    news: Message
    to_do: Message
    #: What is played on the table when the lesson is done.
    move: str = ""
    lit: tuple[int, ...] = ()
    zone: Zone | None = None


def _move(news: Message, cube: int, zone: Zone) -> Lesson:
    to_do = _("Tap the {cube}, then tap {zone}.", cube=_ROLL[cube], zone=ZONE_NAMES[zone])
    return Lesson(Task.MOVE, news, to_do, moves.place(_YOU, cube, zone), (cube,), zone)


def _watch(news: Message, cube: int, zone: Zone) -> Lesson:
    return Lesson(Task.WATCH, news, _("Now it is Pip’s turn…"), moves.place(_PIP, cube, zone))


LESSONS = (
    Lesson(
        Task.SET_GOAL,
        _("The Goal is the number to make."),
        _("Tap the 5 to set the Goal."),
        moves.goal(_YOU, "5"),
        (_FIVE,),
    ),
    _watch(_("Take turns to move one cube."), _TWO, Zone.REQUIRED),
    Lesson(
        Task.READ,
        _("A way to make 5 is a Solution, like 2 + 3."),
        _("Pip put 2 in Required. A Solution must use it."),
        lit=(_TWO,),
    ),
    _move(_("Nobody can use a Forbidden cube."), _SIX, Zone.FORBIDDEN),
    _watch(_("The 6 is out."), _OTHER_THREE, Zone.FORBIDDEN),
    Lesson(
        Task.JUDGE_NEVER,
        _("Pip forbade a 3. If 5 can’t be made, call Never."),
        _("Can you still make 5?"),
    ),
    _move(_("Yes: 2 + 3. A Permitted cube may be used, or left."), _ONE, Zone.PERMITTED),
    _watch(_("That was safe: one more cube can’t make 5."), _PLUS, Zone.PERMITTED),
    Lesson(
        Task.CALL_NOW,
        _("Pip slipped! Just one more cube makes 5."),
        _("Call Now!"),
        moves.challenge(_YOU, Challenge.NOW),
        (_TWO, _PLUS, _THREE),
    ),
    Lesson(
        Task.WRITE,
        _("Show that you are right."),
        _("Tap cubes to make 5."),
        lit=(_TWO, _PLUS, _THREE),
    ),
    Lesson(Task.DONE, _("Win a challenge to win the shake."), _("You won!")),
)


class Tutorial(NamedTuple):
    match: Match
    done: int = 0

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.done]

    @property
    def is_over(self) -> bool:
        return self.lesson.task is Task.DONE


def new_deal() -> JsonObject:
    seats = (Seat(), Seat(level=1))
    return game.deal_with_roll(Setup(PLUS_MINUS, seats, shakes=1), _ROLL)


def start(deal: JsonObject) -> Tutorial:
    return Tutorial(game.start(deal))


def play(tutorial: Tutorial, text: str) -> Tutorial:
    match, move = tutorial.match, tutorial.lesson.move
    if tutorial.lesson.task is Task.WRITE:
        ruling = check(text, match.shake.position, Challenge.NOW)
        if not ruling.correct:
            raise Refusal(ruling.reason, ruling.kind)
        move = moves.write(_YOU, text)
    elif tutorial.is_over or text != NEXT:
        raise Refusal(_("That is not the next step of the tutorial."))
    return Tutorial(game.play(match, move) if move else match, tutorial.done + 1)

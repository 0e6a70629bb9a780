"""One guided shake, played by the real rules. A move is `next`, or a Solution when one is due."""

from dataclasses import replace
from typing import NamedTuple

from swapsolve.core.messages import Message, _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.equations.match import game, moves
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import ZONE_NAMES, Challenge, Zone
from swapsolve.equations.rules.rulesets import PLUS_MINUS

NEXT = "next"
_YOU, _PIP = 0, 1
_ROLL = "13+24-53+64-"
_ONE, _THREE, _PLUS, _TWO, _FIVE, _OTHER_THREE, _SIX = 0, 1, 2, 3, 6, 7, 9


class TutorialStep(NamedTuple):
    news: Message
    to_do: Message
    #: What is played on the table when the lesson is done.
    move: str = ""
    #: The cubes to look at or, in order, to tap.
    lit: tuple[int, ...] = ()
    zone: Zone | None = None
    #: If the learner has only to read it, the label of the button that goes on.
    waits: Message | None = None
    why_not_never: Message | None = None


def _move(news: Message, cube: int, zone: Zone) -> TutorialStep:
    to_do = _("Tap the {cube}, then tap {zone}.", cube=_ROLL[cube], zone=ZONE_NAMES[zone])
    return TutorialStep(news, to_do, moves.place(_YOU, cube, zone), (cube,), zone)


def _watch(news: Message, cube: int, zone: Zone) -> TutorialStep:
    move = moves.place(_PIP, cube, zone)
    return TutorialStep(news, _("Now it is Pip’s turn."), move, waits=_("Go on, Pip"))


LESSONS = (
    TutorialStep(
        _("The Goal is the number to make."),
        _("Tap the 5, then tap Set Goal."),
        moves.goal(_YOU, "5"),
        (_FIVE,),
    ),
    _watch(_("Take turns to move one cube."), _TWO, Zone.REQUIRED),
    TutorialStep(
        _("A way to make 5 is a Solution, like 2 + 3."),
        _("Pip put 2 in Required. A Solution must use it."),
        lit=(_TWO,),
        waits=_("OK"),
    ),
    _move(_("Nobody can use a Forbidden cube."), _SIX, Zone.FORBIDDEN),
    _watch(_("The 6 is out."), _OTHER_THREE, Zone.FORBIDDEN),
    TutorialStep(
        _("Pip forbade a 3. If 5 can’t be made, call Never."),
        _("Can you still make 5?"),
        waits=_("Yes, I can"),
        why_not_never=_("Look again: there is another 3, so Pip could write 2 + 3."),
    ),
    _move(_("Yes: 2 + 3. A Permitted cube may be used, or left."), _ONE, Zone.PERMITTED),
    _watch(_("That was safe: one more cube can’t make 5."), _PLUS, Zone.PERMITTED),
    TutorialStep(
        _("Pip slipped! Just one more cube makes 5."),
        _("Call Now!"),
        moves.challenge(_YOU, Challenge.NOW),
        (_TWO, _PLUS, _THREE),
    ),
    TutorialStep(
        _("Show that you are right."), _("Tap cubes to make 5."), lit=(_TWO, _PLUS, _THREE)
    ),
    TutorialStep(_("If nobody challenges and the cubes run out, everyone writes."), _("You won!")),
)


def new_deal() -> JsonObject:
    seats = (Seat(), Seat(level=1))
    return game.deal_with_roll(Setup(PLUS_MINUS, seats, shakes=1), _ROLL)


def play(match: Match, text: str) -> Match:
    move = LESSONS[match.lessons_done].move
    if match.shake.phase is Phase.WRITING:
        ruling = check(text, match.shake.position, Challenge.NOW)
        if not ruling.correct:
            raise Refusal(ruling.reason, ruling.kind)
        move = moves.write(_YOU, text)
    elif match.is_over or text != NEXT:
        raise Refusal(_("That is not the next step of the tutorial."))
    return replace(game.play(match, move) if move else match, lessons_done=match.lessons_done + 1)

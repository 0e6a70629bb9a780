"""The table's part of the top bar: the clocks, Undo and Hint."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.play.equations.controller import MatchController
from swapsolve.play.equations.timekeeper import Dial
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.controls import icon_button
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import clock_text

Action = Callable[[], None]


def toolbar_view(game: MatchController) -> Piece:
    setup, dial = game.seen.setup, game.timekeeper.dial()
    has_computers = len(setup.people) < len(setup.seats)
    is_timed = dial.turn is not None or dial.match is not None
    can_pause = not game.is_over and (is_timed or has_computers or dial.paused)
    hint = _hint(game.hint, game.seat_to_hint is not None, game.hinting.is_thinking)
    return _tools(
        _clock(dial, game.pause) if can_pause else None,
        _undo(game.undo, game.can_undo),
        hint if setup.hints else None,
    )


@piece
def _tools(*tools: Piece | None) -> Node:
    return h.div("#match-tools.match-tools")[tools]


@piece
def _undo(undo: Action, is_open: bool) -> Node:
    return icon_button("undo", _("Undo"), act(undo, repeat=True), id="undo", disabled=not is_open)


@piece
def _hint(hint: Action, is_open: bool, is_thinking: bool) -> Node:
    busy = "true" if is_thinking else None
    return icon_button(
        "hint", _("Hint"), act(hint), id="hint", disabled=not is_open, aria_busy=busy
    )


@piece
def _clock(dial: Dial, pause: Action) -> Node:
    """The turn's time left and, smaller, the match's. A tap pauses or goes on."""
    states = {"clock-urgent": dial.is_urgent, "clock-countdown": dial.in_countdown}
    return h.button("#clock", act(pause), type="button", class_=["clock", states])[
        icon("play" if dial.paused else "pause"),
        h.span(".unseen")[
            pgettext("clock", "Go on") if dial.paused else pgettext("clock", "Pause")
        ],
        h.span(".clock-times")[
            _time("turn-time", pgettext("clock", "turn"), dial.turn),
            _time("match-time", pgettext("clock", "match"), dial.match),
        ],
    ]


def _time(name: str, label: Words, seconds: int | None) -> Node:
    if seconds is None:
        return None
    return h.span(id=name)[h.span(".unseen")[" ", label, " "], clock_text(seconds)]

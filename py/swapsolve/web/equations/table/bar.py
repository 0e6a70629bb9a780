"""The table's part of the top bar, and of its menu."""

import htpy as h
from htpy import Node

from swapsolve.equations.play.match import Match
from swapsolve.progress.history import History
from swapsolve.web.equations.matches import NEW_LINK
from swapsolve.web.equations.table import rewind
from swapsolve.web.equations.table.timekeeper import Dial
from swapsolve.web.ui.controls import act, icon_button, menu_item
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import clock_text


def toolbar_view(history: History[Match], dial: Dial, may_hint: bool, is_thinking: bool) -> Node:
    match = history.state
    has_computers = len(match.setup.people) < len(match.setup.seats)
    is_timed = dial.turn is not None or dial.match is not None
    can_pause = not match.is_over and (is_timed or has_computers or dial.paused)
    cannot_undo = rewind.undo_point(history) is None
    hint = icon_button(
        "hint",
        "Hint",
        act("hint"),
        id="hint",
        disabled=not may_hint,
        aria_busy="true" if is_thinking else None,
    )
    return h.div(".match-tools")[
        _clock(dial) if can_pause else None,
        icon_button("undo", "Undo", act("undo", repeat=True), id="undo", disabled=cannot_undo),
        hint if match.setup.hints else None,
    ]


def _clock(dial: Dial) -> Node:
    """The turn's time left and, smaller, the match's. A tap pauses or goes on."""
    states = {"clock-urgent": dial.is_urgent, "clock-countdown": dial.in_countdown}
    return h.button("#clock", act("pause"), type="button", class_=["clock", states])[
        icon("play" if dial.paused else "pause"),
        h.span(".unseen")["Go on" if dial.paused else "Pause"],
        h.span(".clock-times")[_time("turn", dial.turn), _time("match", dial.match)],
    ]


def _time(name: str, seconds: int | None) -> Node:
    if seconds is None:
        return None
    return h.span(f"#{name}-time")[h.span(".unseen")[f" {name} "], clock_text(seconds)]


def menu_view(history: History[Match], *, is_quiet: bool) -> Node:
    cannot_restart = rewind.restart_point(history) is None
    reading = menu_item(
        "Read aloud" if is_quiet else "Stop reading", act("flip_reading"), "speaker"
    )
    bring_back = menu_item("Back to the last match", act("bring_back"), "back")
    return [
        menu_item("Score sheet", act("show_scores"), "list"),
        menu_item("Redo", act("redo"), "redo", disabled=not history.can_redo),
        menu_item("Restart this shake", act("restart"), "restart", disabled=cannot_restart),
        menu_item("New game", {"href": NEW_LINK}, "plus"),
        bring_back if history.record.replaced else None,
        reading if history.state.setup.rules.read_aloud else None,
        menu_item("Learn to play", {"href": "#/equations/tutorial"}, "help"),
        menu_item("Rules", {"href": "#/rules/equations"}, "book"),
    ]

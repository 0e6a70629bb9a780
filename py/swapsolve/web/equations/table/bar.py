"""The table's part of the top bar, and of its menu."""

from functools import cache, lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.equations.match.match import Match
from swapsolve.storage.history import History
from swapsolve.web.equations.matches import NEW_LINK
from swapsolve.web.equations.table import rewind
from swapsolve.web.equations.table.timekeeper import Dial
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button, menu_item
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.stencils import HOLE, Stencil, part
from swapsolve.web.ui.wording import clock_text


def toolbar_view(history: History[Match], dial: Dial, may_hint: bool, is_thinking: bool) -> Node:
    match = history.state
    has_computers = len(match.setup.people) < len(match.setup.seats)
    is_timed = dial.turn is not None or dial.match is not None
    can_pause = not match.is_over and (is_timed or has_computers or dial.paused)
    can_undo = rewind.undo_point(history) is not None
    tools = _tools(can_undo, match.setup.hints, may_hint, is_thinking)
    return tools.filled(_clock(dial) if can_pause else None)


@cache
def _tools(can_undo: bool, has_hints: bool, may_hint: bool, is_thinking: bool) -> Stencil:
    undo = icon_button("undo", "Undo", act("undo", repeat=True), id="undo", disabled=not can_undo)
    busy = "true" if is_thinking else None
    hint = icon_button(
        "hint", "Hint", act("hint"), id="hint", disabled=not may_hint, aria_busy=busy
    )
    return Stencil(part(h.div("#match-tools.match-tools")[HOLE, undo, hint if has_hints else None]))


@lru_cache(maxsize=1)
def _clock(dial: Dial) -> Markup:
    """The turn's time left and, smaller, the match's. A tap pauses or goes on."""
    states = {"clock-urgent": dial.is_urgent, "clock-countdown": dial.in_countdown}
    return Markup(
        h.button("#clock", act("pause"), type="button", class_=["clock", states])[
            icon("play" if dial.paused else "pause"),
            h.span(".unseen")["Go on" if dial.paused else "Pause"],
            h.span(".clock-times")[_time("turn", dial.turn), _time("match", dial.match)],
        ]
    )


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

"""The puzzle table as the course lays it: counters, a few large cubes and hardly a button."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from swapsolve.core.messages import _
from swapsolve.core.route import Route
from swapsolve.equations.course.chapters import lesson_of
from swapsolve.equations.course.counters import counters_for
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.play.equations.course import modes
from swapsolve.play.equations.course.coach import CUBE_SLIPS, Coach
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.guide import Pointed
from swapsolve.web.equations.course.counters import counters_view
from swapsolve.web.equations.layout import dock_buttons, prompt_lines, table_layout
from swapsolve.web.equations.puzzles.table import (
    TRY_AGAIN,
    Parts,
    PuzzleTable,
    call_buttons,
    check_button,
    hint_button,
    hint_lines,
    plain_parts,
)
from swapsolve.web.equations.table.screen import MatchTable
from swapsolve.web.equations.writing import BRACKETS, key_button
from swapsolve.web.play.course_map import CarryOn, open_map
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.board import Piece
from swapsolve.web.ui.controls import button, icon_button, menu_item
from swapsolve.web.ui.icons import icon

#: One more cube, no cubes at all, and two more cubes.
_CALL_ICONS = {Call.NOW: ("cube",), Call.NEVER: ("never",), Call.NEITHER: ("cube", "cube")}


def lesson_parts(table: PuzzleTable, game: PuzzleController) -> Parts:
    """A puzzle that is not the course's, as in a mixed assignment, gets the plain table."""
    if found := lesson_of(game.puzzle):
        parts = Parts(partial(_view, table, Coach(game, *found)), partial(hint_button, game))
    else:
        parts = plain_parts(table, game)
    match = partial(menu_item, _("Play a match"), {"href": "#/equations"}, "people")
    return parts._replace(menu=match) if table.mode.offers_extras else parts


def _view(table: PuzzleTable, coach: Coach) -> Node:
    game, pointed = coach.game, coach.pointed
    return table_layout(
        hint_lines(game) or _prompt(coach),
        table.stage(game, pointed, coach.lit, _counters(coach), is_lesson=True),
        _dock(table, coach, pointed),
        task="lesson slipped" if coach.has_slipped else "lesson",
    )


def _prompt(coach: Coach) -> Node:
    game, shown = coach.game, coach.game.try_shown
    lines = partial(prompt_lines, speak=coach.read_prompt)
    if game.remark:
        return lines(game.remark.text, "", game.remark.tone)
    if not shown:
        return lines(coach.idea, game.prompt().text, "lesson")
    if game.is_over:
        return lines(shown.reason, game.ending_words()[0], "lesson")
    return lines(shown.reason, "", "problem")


def _counters(coach: Coach) -> Piece | None:
    if not coach.chapter.has_counters:
        return None
    game, shown, tone = coach.game, coach.game.try_shown, "plain"
    text = shown.solution if shown and not game.writer.pad() else game.writer.draft.text
    if shown and shown.slip not in CUBE_SLIPS:
        tone = "right" if shown.right and text else "wrong"
    return counters_view(int(coach.lesson.goal), counters_for(text), tone)


def _dock(table: PuzzleTable, coach: Coach, pointed: Pointed) -> Node:
    game = coach.game
    if game.is_over:
        must_retry = game.mode.offers_extras and not game.state.solved
        return _try_again(game.restart, True) if must_retry else table.puzzle_ending(game)
    if game.puzzle.kind is PuzzleKind.CALL:
        return call_buttons(game, pointed, {call: _picture(call) for call in coach.chapter.calls})
    if game.puzzle.kind is PuzzleKind.SAFE:
        return game.try_shown and _try_again(game.take_back, pointed.erase)
    brackets = (
        key_button(key, table.writing.write_key, key.text == pointed.key) for key in BRACKETS
    )
    is_urged = game.try_shown and not pointed.erase
    erase = {
        **act(table.writing.erase, repeat=True),
        "class": "icon-button is-urged" if is_urged else "icon-button",
    }
    return dock_buttons(
        h.span(".lesson-brackets")[list(brackets)] if coach.chapter.has_brackets else None,
        icon_button("erase", _("Rub out"), erase, id="erase", data_guide=pointed.erase),
        check_button(game, pointed, "check"),
    )


def _picture(call: Call) -> Node:
    return h.span(".call-picture")[map(icon, _CALL_ICONS[call])]


def _try_again(action: Callable[[], None], is_guided: bool) -> Node:
    marks: Attributes = {"id": "try-again", "data_autofocus": True, "data_guide": is_guided}
    return dock_buttons(button(TRY_AGAIN, act(action), kind="primary", picture="undo", **marks))


def lesson(app: App, route: Route) -> Screen:
    if route.last in modes.MATCH_IDS:
        return MatchTable(app, route, modes.FirstMatch)
    return PuzzleTable(app, route, modes.lesson, lesson_parts)


course_map = partial(open_map, course=modes.COURSE)
carry_on = partial(CarryOn, course=modes.COURSE)

"""The puzzle table as the course lays it: counters, a few large cubes and hardly a button."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.core.route import Route
from swapsolve.equations.course.chapters import lesson_of
from swapsolve.equations.course.counters import counters_for
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.puzzles.words import call_name
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.course import modes
from swapsolve.play.equations.course.controller import CUBE_SLIPS, LessonController
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.storage.history import History
from swapsolve.web.equations.course.counters import counters_view
from swapsolve.web.equations.hint_bar import hint_bar
from swapsolve.web.equations.layout import dock_buttons, prompt_lines, table_layout
from swapsolve.web.equations.mat import Touch, mat_view
from swapsolve.web.equations.moving import moving_touch
from swapsolve.web.equations.puzzles.table import CALL_KEYS, PuzzleTable
from swapsolve.web.equations.table.screen import MatchTable
from swapsolve.web.equations.writing import BRACKETS, ruled_slate
from swapsolve.web.play.course_map import CarryOn, open_map
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.board import Piece
from swapsolve.web.ui.controls import button, icon_button, menu_item
from swapsolve.web.ui.icons import icon

#: One more cube, no cubes at all, and two more cubes.
_CALL_ICONS = {Call.NOW: ("cube",), Call.NEVER: ("never",), Call.NEITHER: ("cube", "cube")}


class LessonTable(PuzzleTable):
    """A puzzle that is not the course's, as in a mixed assignment, gets the plain table."""

    def controller(self, history: History[Solving]) -> PuzzleController:
        if found := lesson_of(history.state.puzzle):
            return self.set_out(LessonController(self.mode, history, *found))
        return super().controller(history)

    def game_menu(self, game: PuzzleController) -> Node:
        match = menu_item(_("Play a match"), {"href": "#/equations"}, "people")
        return [self.mode.offers_extras and match, super().game_menu(game)]

    def table(self, game: PuzzleController) -> Node:
        if not isinstance(game, LessonController):
            return super().table(game)
        self.keys = tuple(self.answer_keys(game))
        task = "lesson slipped" if game.has_slipped else "lesson"
        return table_layout(_heading(game), self._stage(game), self._dock(game), task=task)

    def _stage(self, game: LessonController) -> Node:
        shown, pointed = game.try_shown, game.pointed
        if game.writer.pad():
            counters = _counters(game, game.writer.draft.text)
            return self.writing.mat(game.lit, pointed.cube, (Zone.FORBIDDEN,), counters)
        if shown:
            mat, used, moved = game.mat_after(shown)
            slate = ruled_slate(shown.solution, mat) if shown.solution else None
            touch, counters = Touch(lit=used, last_moved=moved), _counters(game, shown.solution)
            return mat_view(mat, touch, slate=slate, below_goal=counters)
        touch = Touch(lit=game.lit)
        if game.puzzle.kind is PuzzleKind.SAFE:
            touch = moving_touch(game.mover, lit=game.lit, guide=pointed.zone or pointed.cube)
        return mat_view(game.mat, touch, below_goal=_counters(game, ""))

    def _dock(self, game: LessonController) -> Node:
        pointed = game.pointed
        if game.is_over and self.mode.offers_extras and not game.state.solved:
            return _try_again(game.restart, is_guided=True)
        if game.is_over:
            return self.controls(game)
        if game.puzzle.kind is PuzzleKind.CALL:
            calls = [_call(game, call, call is pointed.call) for call in game.chapter.calls]
            return h.div(".calls", data_arrows=True)[calls]
        if game.puzzle.kind is PuzzleKind.SAFE:
            return game.try_shown and _try_again(game.take_back, is_guided=pointed.erase)
        brackets = [
            h.button(
                ".key",
                act(self.writing.write_key, key.text, repeat=True),
                type="button",
                aria_label=key.spoken,
                data_guide=key.text == pointed.key,
            )[key.label]
            for key in BRACKETS
            if game.chapter.has_brackets
        ]
        is_urged = game.try_shown and not pointed.erase
        erase = {
            **act(self.writing.erase, repeat=True),
            "class": "icon-button is-urged" if is_urged else "icon-button",
        }
        return dock_buttons(
            h.span(".lesson-brackets")[brackets] if brackets else None,
            icon_button("erase", _("Rub out"), erase, id="erase", data_guide=pointed.erase),
            button(
                pgettext("verb", "Check"),
                act(game.hand_in),
                kind="primary",
                picture="check",
                id="hand-in",
                data_guide=pointed.hand_in,
            ),
        )


def _try_again(action: Callable[[], None], *, is_guided: bool) -> Node:
    marks: Attributes = {"id": "try-again", "data_autofocus": True, "data_guide": is_guided}
    return dock_buttons(
        button(_("Try again"), act(action), kind="primary", picture="undo", **marks)
    )


def _heading(game: LessonController) -> Node:
    if (hint := game.hint_shown) and not game.remark:
        more = game.hint if game.hint_step < len(game.hints) else None
        return hint_bar(
            hint, game.mat.rules, more, game.follow_hint, game.close_hint, game.read_hint
        )
    (text, tone, _offer), shown = game.remark or game.prompt(), game.try_shown
    if tone == "problem":
        return prompt_lines(text, "", tone, speak=game.read_prompt)
    news = shown.reason if shown else game.lesson.idea or game.chapter.idea
    return prompt_lines(news, text, "lesson", speak=game.read_prompt)


def _counters(game: LessonController, text: str) -> Piece | None:
    if not game.chapter.has_counters:
        return None
    shown = game.try_shown
    tone = "plain"
    if shown and shown.slip not in CUBE_SLIPS:
        tone = "right" if shown.right and text else "wrong"
    return counters_view(int(game.lesson.goal), counters_for(text), tone)


def _call(game: LessonController, call: Call, is_guided: bool) -> Node:
    picture = h.span(".call-picture")[map(icon, _CALL_ICONS[call])]
    label: list[Node] = [picture, call_name(call, game.mat.rules), " ", h.small[CALL_KEYS[call][1]]]
    return button(
        label, act(game.call, call), id=f"call-{call}", data_call=call.value, data_guide=is_guided
    )


def lesson(app: App, route: Route) -> Screen:
    if route.last in modes.MATCH_IDS:
        return MatchTable(app, route, modes.FirstMatch)
    return LessonTable(app, route, modes.lesson)


course_map = partial(open_map, course=modes.COURSE)
carry_on = partial(CarryOn, course=modes.COURSE)

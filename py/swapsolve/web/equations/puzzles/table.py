"""The table on which any Equations puzzle is solved."""

from functools import partial

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, pgettext, sentences
from swapsolve.equations.puzzles.game import Solving, Try
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.puzzles.words import call_name
from swapsolve.equations.rules.position import position_to_link
from swapsolve.play.equations.links import position_link
from swapsolve.play.equations.puzzles import modes
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.game import PUZZLE_GAME
from swapsolve.storage.history import History
from swapsolve.web.equations.hint_bar import hint_bar
from swapsolve.web.equations.in_force import InForce
from swapsolve.web.equations.layout import dock_buttons, prompt_lines, table_layout
from swapsolve.web.equations.mat import Touch, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.moving import moving_keys, moving_touch
from swapsolve.web.equations.remark import Tone, remark
from swapsolve.web.equations.working import working_view
from swapsolve.web.equations.writing import Writing
from swapsolve.web.play.stars import star_row
from swapsolve.web.play.table import Table
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.controls import button, icon_button, menu_item

#: Each call's key, and what it means.
CALL_KEYS = {
    Call.NOW: ("n", _("One more cube can do it")),
    Call.NEVER: ("v", _("It can’t be done")),
    Call.NEITHER: ("e", _("It needs more cubes")),
}
_TRY_AGAIN = _("Try again")


class PuzzleTable(Table[PuzzleController]):
    rules = PUZZLE_GAME

    def controller(self, history: History[Solving]) -> PuzzleController:
        return self.set_out(PuzzleController(self.mode, history))

    def set_out(self, game: PuzzleController) -> PuzzleController:
        self.writing = Writing(self.app, game.writer, game.hand_in)
        self._in_force = InForce(self.app)
        return game

    def answer_keys(self, game: PuzzleController) -> list[Key]:
        """A try cannot be undone, and letters are for answers."""
        if game.is_over:
            return []
        hint = Key("h", _("Hint"), game.hint)
        if game.puzzle.kind is PuzzleKind.CALL:
            return [hint] + [
                Key(key, call_name(call, game.mat.rules), partial(game.call, call))
                for call, (key, _meaning) in CALL_KEYS.items()
            ]
        is_writing = game.puzzle.kind is PuzzleKind.WRITE
        return [hint, *(self.writing.keys if is_writing else moving_keys(game.mover))]

    def game_toolbar(self, game: PuzzleController) -> Node:
        return icon_button("hint", _("Hint"), act(game.hint), id="hint", disabled=game.is_over)

    def game_menu(self, game: PuzzleController) -> Node:
        desk = position_link("equations/desk", game.puzzle.position, game.puzzle.challenge)
        mat = position_to_link(game.puzzle.position, game.puzzle.challenge)
        share = [
            menu_item(pgettext("verb", "Share"), act(self.share), "share"),
            menu_item(_("Open at the referee’s desk"), {"href": desk}, "scales"),
        ]
        return [
            share if self.mode.linked else None,
            None if game.is_over else menu_item(_("Show the answer"), act(game.show_answer), "eye"),
            self.mode.offers_extras and assign_item("equations", mat),
            menu_item(_("How to play"), {"href": "#/rules/equations"}, "book"),
        ]

    def share(self) -> None:
        self.app.share(_("Share this puzzle"), self.mode.link)

    def dropped(self, piece: str, place: str) -> None:
        if self.game:
            self.game.mover.dropped(piece, place)

    def table(self, game: PuzzleController) -> Node:
        # Which keys work depends on what is drawn.
        self.keys, shown = tuple(self.answer_keys(game)), game.try_shown
        dock = [self._remark(game, shown) if shown else None, self.controls(game)]
        return table_layout(self.heading(game), self.stage(game), dock)

    def heading(self, game: PuzzleController) -> Node:
        rules = game.mat.rules
        if (hint := game.hint_shown) and not game.remark:
            more = game.hint if game.hint_step < len(game.hints) else None
            lines = hint_bar(hint, rules, more, game.follow_hint, game.close_hint, game.read_hint)
            return [lines, self._in_force.view(rules)]
        text, tone, offer = game.remark or game.prompt()
        return [
            prompt_lines(_setting(game), text, tone, speak=game.read_prompt, offer=offer),
            self._in_force.view(rules),
        ]

    def stage(self, game: PuzzleController) -> Node:
        lit = hint.cubes if (hint := game.hint_shown) else ()
        if game.writer.pad():
            return self.writing.mat(lit, game.pointed.cube)
        if shown := game.try_shown:
            mat, used, moved = game.mat_after(shown)
            return mat_view(mat, Touch(lit=used, last_moved=moved))
        is_moving = game.puzzle.kind is PuzzleKind.SAFE
        guide = (pointed := game.pointed).zone or pointed.cube
        return mat_view(
            game.mat,
            moving_touch(game.mover, lit=lit, guide=guide) if is_moving else Touch(lit=lit),
        )

    def controls(self, game: PuzzleController) -> Node:
        if game.is_over:
            return self._ending(game)
        if game.puzzle.kind is PuzzleKind.WRITE:
            none = button(_("There is no Solution"), act(game.say_no_solution))
            check = button(
                pgettext("verb", "Check"),
                act(game.hand_in),
                kind="primary",
                id="hand-in",
                data_guide=game.pointed.hand_in,
            )
            return [
                self.writing.keypad(),
                dock_buttons(none if game.offers_no_solution else None, check),
            ]
        if game.puzzle.kind is PuzzleKind.CALL:
            return h.div(".calls", data_arrows=True)[[_call(game, call) for call in Call]]
        again = button(_TRY_AGAIN, act(game.take_back), kind="primary", data_autofocus=True)
        return again if game.try_shown else None

    def _ending(self, game: PuzzleController) -> Node:
        mode, result = self.mode, game.result
        may_retry = mode.repeats and mode.offers_extras and not result.solved
        praise = mode.praise()
        stars = star_row(int(result.stars), named=True, par_name=game.par_name)
        return [
            h.div(".puzzle-stars")[result.solved and stars, praise and h.p[praise]]
            if result.solved or praise
            else None,
            self.trail(),
            dock_buttons(
                button(_TRY_AGAIN, act(game.restart), picture="restart") if may_retry else None,
                [self._way_on(*each) for each in enumerate(mode.ways_on())],
            ),
        ]

    def _remark(self, game: PuzzleController, shown: Try) -> Node:
        tone: Tone = "plain" if game.state.gave_up else "good" if shown.right else "bad"
        working = button(_("Show working"), act(self.show_working), kind="quiet")
        return remark(
            tone,
            game.ending_words()[0],
            shown.reason,
            shown.solution and maths(shown.solution, game.mat.rules),
            working if shown.written or shown.solution else None,
        )

    def show_working(self) -> None:
        if self.game and (shown := self.game.try_shown):
            text, rules = shown.written or shown.solution, self.game.mat.rules
            sheet = h.div(".stack")[
                h.p(".remark-maths")[maths(text, rules)],
                [working_view(side, rules) for side in text.split("=")],
                h.p(".problem")[shown.reason] if shown.written else None,
            ]
            self.app.open_dialog(_("Step by step"), lambda: sheet)


def _setting(game: PuzzleController) -> Words:
    level, rules = game.puzzle.level, game.mat.rules
    if intro := game.mode.intro:
        return sentences(intro, None if rules.order_of_operations else _("Brackets matter."))
    name = _("Level {level}", level=level) if level else rules.title
    return name if rules.order_of_operations else _("{rules} · brackets matter", rules=name)


def _call(game: PuzzleController, call: Call) -> Node:
    label: list[Node] = [call_name(call, game.mat.rules), " ", h.small[CALL_KEYS[call][1]]]
    return button(
        label, act(game.call, call), id=f"call-{call}", data_guide=call is game.pointed.call
    )


daily = partial(PuzzleTable, mode=modes.daily)
endless = partial(PuzzleTable, mode=modes.Following)
linked = partial(PuzzleTable, mode=modes.linked)

"""The table on which any Equations puzzle is solved."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, pgettext, sentences
from swapsolve.core.route import Route
from swapsolve.equations.puzzles.game import Solving, Try
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.puzzles.words import call_name
from swapsolve.equations.rules.position import Zone, position_to_link
from swapsolve.play.equations.links import position_link
from swapsolve.play.equations.puzzles import modes
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.game import PUZZLE_GAME
from swapsolve.play.equations.puzzles.guide import Guide, Pointed
from swapsolve.play.host import Host
from swapsolve.play.mode import Mode, Purpose
from swapsolve.storage.history import History
from swapsolve.web.equations.hint_bar import hint_bar
from swapsolve.web.equations.in_force import InForce
from swapsolve.web.equations.layout import dock_buttons, prompt_lines, table_layout
from swapsolve.web.equations.mat import Touch, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.moving import moving_keys, moving_touch
from swapsolve.web.equations.remark import Tone, remark
from swapsolve.web.equations.working import working_view
from swapsolve.web.equations.writing import Writing, ruled_slate
from swapsolve.web.play.stars import star_row
from swapsolve.web.play.table import Table
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.board import Piece
from swapsolve.web.ui.controls import button, icon_button, menu_item

#: Each call's key, and what it means.
_CALL_KEYS = {
    Call.NOW: ("n", _("One more cube can do it")),
    Call.NEVER: ("v", _("It can’t be done")),
    Call.NEITHER: ("e", _("It needs more cubes")),
}
TRY_AGAIN = _("Try again")


class Parts(NamedTuple):
    """What a way of playing puzzles puts on the table, for one puzzle."""

    view: Callable[[], Node]
    toolbar: Callable[[], Node]
    #: Its own rows, which come first.
    menu: Callable[[], Node] = tuple


PartsFor = Callable[["PuzzleTable", PuzzleController], Parts]


def plain_parts(table: "PuzzleTable", game: PuzzleController) -> Parts:
    return Parts(partial(table.plain_view, game, Guide(game)), partial(hint_button, game))


class PuzzleTable(Table[PuzzleController]):
    rules = PUZZLE_GAME

    def __init__(
        self, app: App, route: Route, mode: Callable[[Host], Mode], parts: PartsFor = plain_parts
    ) -> None:
        super().__init__(app, route, mode)
        self._parts_for = parts

    def controller(self, history: History[Solving]) -> PuzzleController:
        game = PuzzleController(self.mode, history)
        self.writing = Writing(self.app, game.writer, game.hand_in)
        self._in_force = InForce(self.app)
        self._parts = self._parts_for(self, game)
        return game

    def table(self, game: PuzzleController) -> Node:
        # Which keys work depends on what is drawn.
        self.keys = tuple(self._answer_keys(game))
        return self._parts.view()

    def _answer_keys(self, game: PuzzleController) -> list[Key]:
        """A try cannot be undone, and letters are for answers."""
        if game.is_over:
            return []
        hint = Key("h", _("Hint"), game.hint)
        if game.puzzle.kind is PuzzleKind.CALL:
            return [hint] + [
                Key(key, call_name(call, game.mat.rules), partial(game.call, call))
                for call, (key, _meaning) in _CALL_KEYS.items()
            ]
        is_writing = game.puzzle.kind is PuzzleKind.WRITE
        return [hint, *(self.writing.keys if is_writing else moving_keys(game.mover))]

    def game_toolbar(self, game: PuzzleController) -> Node:
        return self._parts.toolbar()

    def menu(self) -> Node:
        shared = None if self.mode.purpose is Purpose.RACE else super().menu()
        return [self._parts.menu() if self.game else None, shared]

    def game_menu(self, game: PuzzleController) -> Node:
        desk = position_link("equations/desk", game.puzzle.position, game.puzzle.challenge)
        mat = position_to_link(game.puzzle.position, game.puzzle.challenge)
        to_desk = menu_item(_("Open at the referee’s desk"), {"href": desk}, "scales")
        return [
            [self.share_item(), to_desk] if self.mode.linked else None,
            None if game.is_over else menu_item(_("Show the answer"), act(game.show_answer), "eye"),
            self.mode.offers_extras and assign_item("equations", mat),
            menu_item(_("How to play"), {"href": "#/rules/equations"}, "book"),
        ]

    def share_item(self) -> Node:
        return menu_item(pgettext("verb", "Share"), act(self.share), "share")

    def share(self) -> None:
        self.app.share(_("Share this puzzle"), self.mode.link)

    def dropped(self, piece: str, place: str) -> None:
        if self.game:
            self.game.mover.dropped(piece, place)

    def plain_view(self, game: PuzzleController, guide: Guide) -> Node:
        pointed, shown, hint = guide.pointed, game.try_shown, game.hint_shown
        text, tone, offer = game.remark or game.prompt()
        news = _setting(game)
        if tone == "problem":
            news, text = text, game.prompt().text
        lines = hint_lines(game) or prompt_lines(
            news, text, tone, speak=game.read_prompt, offer=offer
        )
        return table_layout(
            [lines, self._in_force.view(game.mat.rules)],
            self.stage(game, pointed, hint.cubes if hint else ()),
            [self._remark(game, shown) if shown else None, self._controls(game, pointed)],
        )

    def stage(
        self,
        game: PuzzleController,
        pointed: Pointed,
        lit: Collection[int],
        below_goal: Piece | None = None,
        is_lesson: bool = False,
    ) -> Node:
        """In a lesson a tap on a Forbidden cube says why not, and an answer stays written."""
        if game.writer.pad():
            also_tappable = (Zone.FORBIDDEN,) if is_lesson else ()
            return self.writing.mat(lit, pointed.cube, also_tappable, below_goal)
        mat, touch, slate = game.mat, Touch(lit=lit), None
        if shown := game.try_shown:
            mat, used, moved = game.mat_after(shown)
            touch = Touch(lit=used, last_moved=moved)
            slate = ruled_slate(shown.solution, mat) if is_lesson and shown.solution else None
        elif game.puzzle.kind is PuzzleKind.SAFE:
            touch = moving_touch(game.mover, lit=lit, guide=pointed.zone or pointed.cube)
        return mat_view(mat, touch, slate=slate, below_goal=below_goal)

    def _controls(self, game: PuzzleController, pointed: Pointed) -> Node:
        if game.is_over:
            return self.puzzle_ending(game)
        if game.puzzle.kind is PuzzleKind.WRITE:
            none = button(_("There is no Solution"), act(game.say_no_solution))
            buttons = none if game.offers_no_solution else None, check_button(game, pointed)
            return [self.writing.keypad(guided_key=pointed.key), dock_buttons(buttons)]
        if game.puzzle.kind is PuzzleKind.CALL:
            return call_buttons(game, pointed, dict.fromkeys(Call))
        again = button(TRY_AGAIN, act(game.take_back), kind="primary", data_autofocus=True)
        return again if game.try_shown else None

    def puzzle_ending(self, game: PuzzleController) -> Node:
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
                button(TRY_AGAIN, act(game.restart), picture="restart") if may_retry else None,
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


def hint_button(game: PuzzleController) -> Node:
    return icon_button("hint", _("Hint"), act(game.hint), id="hint", disabled=game.is_over)


def hint_lines(game: PuzzleController) -> Piece | None:
    if game.remark or not (hint := game.hint_shown):
        return None
    more = game.hint if game.hint_step < len(game.hints) else None
    return hint_bar(hint, game.mat.rules, more, game.follow_hint, game.close_hint, game.read_hint)


def check_button(game: PuzzleController, pointed: Pointed, picture: str | None = None) -> Node:
    marks: Attributes = {"id": "hand-in", "data_guide": pointed.hand_in}
    label = pgettext("verb", "Check")
    return button(label, act(game.hand_in), kind="primary", picture=picture, **marks)


def call_buttons(game: PuzzleController, pointed: Pointed, pictures: dict[Call, Node]) -> Node:
    return h.div(".calls", data_arrows=True)[
        [
            button(
                [picture, call_name(call, game.mat.rules), " ", h.small[_CALL_KEYS[call][1]]],
                act(game.call, call),
                id=f"call-{call}",
                data_call=call.value,
                data_guide=call is pointed.call,
            )
            for call, picture in pictures.items()
        ]
    ]


daily = partial(PuzzleTable, mode=modes.daily)
endless = partial(PuzzleTable, mode=modes.Following)
linked = partial(PuzzleTable, mode=modes.linked)

"""The screen on which any puzzle is solved. A subclass says which puzzle, and what comes next."""

from dataclasses import replace

import htpy as h
from htpy import Node

from swapsolve.core.saved import JsonObject
from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.puzzles.game import Solving, Try, answer_to, play, start
from swapsolve.equations.puzzles.hints import puzzle_hints
from swapsolve.equations.puzzles.puzzle import LEVELS, Call, Kind, Puzzle
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.mover import Mover
from swapsolve.play.equations.speech import said
from swapsolve.play.equations.writer import Writer
from swapsolve.storage.history import Game, History
from swapsolve.storage.record import DRAFT, HINT_STEP
from swapsolve.web.equations.hint_bar import hint_bar
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.moving import moving_keys
from swapsolve.web.equations.puzzles.view import Scene, puzzle_view
from swapsolve.web.equations.puzzles.words import question
from swapsolve.web.equations.variation_picker import variations_explained
from swapsolve.web.equations.working import working_view
from swapsolve.web.equations.writing import Writing
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, link_button, menu_item

PUZZLE = Game(start, play, lambda solving: solving.is_over)
PUZZLES_LINK = "#/equations/puzzles"

_CALL_KEYS = tuple(
    Key(key, call.title(), "call", (call,)) for key, call in zip("nve", Call, strict=True)
)


class PuzzleScreen(Screen):
    """A subclass's `open` ends by calling `take_up` or `sit_down`."""

    title = "Puzzle"
    layout = "table"
    parent = PUZZLES_LINK
    hints_allowed = True
    #: Whether a puzzle here may have no Solution, so that the player may say so.
    may_have_no_solution = False

    def finished(self) -> None:
        """The puzzle has ended, solved or not, for the first time."""

    def next_actions(self) -> Node:
        """The buttons under a puzzle that is over."""
        return [self.again_button(), self.way_on("More puzzles", PUZZLES_LINK)]

    def take_up(self, slot: str, deal: JsonObject, link: str) -> None:
        """Carry on with the puzzle in a slot that only ever holds one deal, or else begin it."""
        history = self.resume(PUZZLE, slot)
        self.sit_down(history or self.begin(PUZZLE, slot, deal, link=link))

    def sit_down(self, history: History[Solving]) -> None:
        self.history = history
        self.writer = Writer(
            self.app, self.pad, self.set_draft, Draft.from_json(history.note(DRAFT))
        )
        self.writing = Writing(self.app, self.writer, self.on_hand_in)
        self.mover = Mover(self.app, lambda: self.mat, self._move, self.on_take_back)
        self._moved: int | None = None
        self._shows_try = False
        self._hints: tuple[Hint, ...] = ()
        self._hints_shown = 0
        if not self.solving.is_over and self.puzzle.has_key:
            self._show_hint(history.note(HINT_STEP))
        self._set_keys()
        if not self.solving.is_over:
            self.say(question(self.puzzle))

    @property
    def solving(self) -> Solving:
        return self.history.state

    @property
    def puzzle(self) -> Puzzle:
        return self.solving.puzzle

    @property
    def mat(self) -> Mat:
        mat = Mat.of_position(self.puzzle.position)
        is_for_beginners = self.puzzle.level == LEVELS[0]
        return replace(mat, rules=replace(mat.rules, dots=True)) if is_for_beginners else mat

    def pad(self) -> Pad | None:
        is_writing = self.puzzle.kind is Kind.WRITE and not self.solving.is_over
        return Pad(self.mat, self.puzzle.challenge) if is_writing else None

    # Drawing.

    def view(self) -> Node:
        scene = Scene(
            self.solving,
            self.mat,
            self.writing if self.pad() else None,
            self._try_shown,
            self.mover,
            self._moved,
            self._hint,
            hint_bar=self._hint
            and hint_bar(
                self._hint,
                self.mat.rules,
                self.on_hint if self._hints_shown < len(self._hints) else None,
                self.on_follow_hint,
                self.on_close_hint,
            ),
            is_thinking=self.waiting(),
            offers_no_solution=self.may_have_no_solution or self.puzzle.impossible,
            ways_on=self.next_actions() if self.solving.is_over else None,
        )
        return puzzle_view(scene)

    def toolbar(self) -> Node:
        hint = icon_button("hint", "Hint", act("hint"), id="hint", disabled=self.solving.is_over)
        return hint if self.hints_allowed else None

    def menu(self) -> Node:
        may_give_up = self.hints_allowed and not self.solving.is_over
        return [
            menu_item("Show the answer", act("give_up"), "eye") if may_give_up else None,
            menu_item("How to play", {"href": "#/rules/equations"}, "book"),
        ]

    def again_button(self) -> Node:
        return button("Try again", act("restart"), picture="restart")

    def way_on(self, label: str, link: str) -> Node:
        return link_button(label, link, kind="primary", id="next", data_autofocus=True)

    @property
    def _try_shown(self) -> Try | None:
        solving = self.solving
        if solving.gave_up:
            return answer_to(solving.puzzle)
        return solving.tries[-1] if solving.is_over or self._shows_try else None

    @property
    def _hint(self) -> Hint | None:
        return self._hints[self._hints_shown - 1] if self._hints_shown else None

    def _set_keys(self) -> None:
        hint = (Key("h", "Hint", "hint"),) if self.hints_allowed else ()
        keys = {
            Kind.WRITE: self.writing.keys,
            Kind.SAFE: moving_keys(self.mover),
            Kind.CALL: _CALL_KEYS,
        }
        self.keys = () if self.solving.is_over else (*keys[self.puzzle.kind], *hint)

    # Answering.

    def answer(self, move: str) -> None:
        self.history.play(move)
        self.mover.selected, self._shows_try = None, True
        self._show_hint(0)
        self._set_keys()
        self._tell_result()
        if self.solving.is_over and self.history.once("finished"):
            if self.solving.solved:
                self.profile.add("equations.puzzles")
            self.finished()

    def _tell_result(self) -> None:
        shown = self._try_shown
        assert shown is not None
        result = "" if self.solving.gave_up else "Right! " if shown.right else "Not quite. "
        self.say(said(result + shown.reason, shown.solution, self.mat.rules))
        if result:
            self.sound("win" if shown.right else "wrong")
        if self.solving.is_over:
            self.app.focus("next")

    def set_draft(self, draft: Draft) -> None:
        self._shows_try = False
        self.history.set_note(DRAFT, draft.to_json())

    def on_hand_in(self) -> None:
        self.answer(f"write {self.writer.equation()}")

    def on_none(self) -> None:
        self.answer("none")

    def on_call(self, call: str) -> None:
        self.answer(f"call {call}")

    def dropped(self, piece: str, place: str) -> None:
        self.mover.dropped(piece, place)

    def _move(self, cube: int, zone: Zone) -> None:
        self._moved = cube
        self.answer(f"move {self.mat.cubes[self._moved].face} {zone}")

    def on_take_back(self) -> None:
        self._shows_try = False

    def on_give_up(self) -> None:
        self.answer("show")

    def on_restart(self) -> None:
        self.history.restart()
        self.history.set_note(DRAFT, [])
        self.sit_down(self.history)

    # Help.

    def on_hint(self) -> None:
        if not self._hints_shown:
            self.history.count_hint()
        self._show_hint(self._hints_shown + 1)
        self._shows_try = False
        hint = self._hints[self._hints_shown - 1]
        self.say(said(hint.text, hint.solution, self.mat.rules))

    def on_follow_hint(self) -> None:
        if self._hint and self._hint.move:
            self.answer(self._hint.move)

    def on_close_hint(self) -> None:
        self._show_hint(0)

    def _show_hint(self, step: int) -> None:
        """The step is saved, so that a reload does not cost another hint. Step 0 closes it."""
        self._hints = puzzle_hints(self.puzzle, self.mat.zones) if step > 0 else ()
        self._hints_shown = min(max(step, 0), len(self._hints))
        if self._hints_shown != self.history.note(HINT_STEP):
            self.history.set_note(HINT_STEP, self._hints_shown)

    def on_show_working(self) -> None:
        if shown := self._try_shown:
            text, rules = shown.written or shown.solution, self.mat.rules
            sheet = h.div(".stack")[
                h.p(".remark-maths")[maths(text, rules)],
                working_view(text, rules),
                h.p(".problem")[shown.reason] if shown.written else None,
            ]
            self.app.open_dialog("Step by step", lambda: sheet)

    def on_show_variations(self) -> None:
        chosen = self.mat.rules.variations
        self.app.open_dialog("Variations", lambda: variations_explained(chosen))

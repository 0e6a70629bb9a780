"""The screen at #/equations/tutorial: one guided shake."""

import htpy as h
from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import tutorial
from swapsolve.equations.match.tutorial import LESSONS, NEXT, Lesson, Task
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.storage.history import Game
from swapsolve.storage.record import DRAFT
from swapsolve.web.equations.draft import Draft, Pad
from swapsolve.web.equations.layout import coaching_layout
from swapsolve.web.equations.mat import Mat, Touch, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.moving import MOVING_KEYS, MovingScreen
from swapsolve.web.equations.remark import remark
from swapsolve.web.equations.writer import TYPING_KEYS, keypad, solution_pad
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.controls import button, link_button, menu_item

_TUTORIAL = Game(tutorial.start, tutorial.play, lambda state: state.is_over)
_SLOT = "equations-tutorial"
_LINK = "#/equations/tutorial"
#: Long enough to read the line above the mat.
_THINKING_SECONDS = 2.2
_BUTTON_TASKS = (Task.READ, Task.JUDGE_NEVER, Task.CALL_NOW)
_KEYS = {Task.SET_GOAL: MOVING_KEYS, Task.MOVE: MOVING_KEYS, Task.WRITE: TYPING_KEYS}


class Tutorial(MovingScreen):
    title = "Learn Equations"
    layout = "table"

    def open(self) -> None:
        self.history = self.resume(_TUTORIAL, _SLOT) or self.begin(
            _TUTORIAL, _SLOT, tutorial.new_deal(), link=_LINK
        )
        self.draft = Draft.from_json(self.history.note(DRAFT))
        self._teach()

    @property
    def lesson(self) -> Lesson:
        return self.history.state.lesson

    @property
    def mat(self) -> Mat:
        return Mat.of_shake(self.history.state.match.shake)

    def pad(self) -> Pad | None:
        return Pad(self.mat, Challenge.NOW) if self.lesson.task is Task.WRITE else None

    def view(self) -> Node:
        lesson = self.lesson
        prompt = [h.p("#news.news")[lesson.news], h.h2("#to-do.to-do")[lesson.to_do]]
        done = h.progress(
            ".lesson-progress",
            value=self.history.state.done,
            max=len(LESSONS) - 1,
            aria_label="Tutorial",
        )
        return coaching_layout(prompt, self._stage(), [h.div(".lesson-dock")[self._dock()], done])

    def menu(self) -> Node:
        return [
            menu_item("Start again", act("restart"), "restart"),
            menu_item("All the rules", {"href": "#/rules/equations"}, "book"),
        ]

    def _stage(self) -> Node:
        lesson, placements = self.lesson, self.history.state.match.shake.placements
        if pad := self.pad():
            return solution_pad(pad, self.draft, lesson.lit)
        touch = Touch(
            on_cube="select" if lesson.task in (Task.SET_GOAL, Task.MOVE) else "",
            open_zones=(lesson.zone,) if lesson.zone else (),
            selected=self.selected,
            lit=lesson.lit,
            last_moved=placements[-1].cube if placements else None,
        )
        return mat_view(self.mat, touch)

    def _dock(self) -> Node:
        task = self.lesson.task
        if pad := self.pad():
            return [keypad(pad, self.draft), _buttons(_main("Hand in", act("hand_in")))]
        if task is Task.DONE:
            return self._ending()
        return {
            Task.READ: _buttons(_main("OK", act("next"))),
            Task.JUDGE_NEVER: _buttons(
                button("Never!", act("never")), _main("Yes, I can", act("next"))
            ),
            Task.CALL_NOW: _buttons(_main("Now!", act("next"))),
        }.get(task)

    def _ending(self) -> Node:
        match = self.history.state.match
        yours, theirs = match.totals
        written = maths(match.shake.answers[0].solution, match.shake.rules)
        return [
            remark("good", f"{yours} points to you,", f"and {theirs} to Pip.", written),
            h.p(".soft")["If nobody challenges and the cubes run out, everyone writes a Solution."],
            _buttons(
                button("Again", act("restart"), picture="restart"),
                link_button("Puzzles", "#/equations/puzzles"),
                link_button("Play", "#/equations/new", kind="primary", data_autofocus=True),
            ),
        ]

    def _teach(self) -> None:
        lesson = self.lesson
        self.selected = None
        self.keys = tuple(_KEYS.get(lesson.task, ()))
        self.say(f"{lesson.news} {lesson.to_do}")
        self.forget()
        if lesson.task is Task.WATCH:
            self.after(_THINKING_SECONDS, lambda: self._play(NEXT))

    def _play(self, move: str) -> None:
        self.history.play(move)
        self.sound("win" if self.history.state.is_over else "move")
        self._teach()
        if self.lesson.task in _BUTTON_TASKS:
            self.app.focus("next")

    def on_next(self) -> None:
        if self.lesson.task in _BUTTON_TASKS:
            self._play(NEXT)

    def on_never(self) -> None:
        raise Refusal("Look again: there is another 3, so Pip could write 2 + 3.")

    def on_select(self, cube: str) -> None:
        self._insist(int(cube) in self.lesson.lit)
        if self.lesson.task is Task.SET_GOAL:
            self._play(NEXT)
        else:
            super().on_select(cube)

    def dropped(self, cube: str, zone: str) -> None:
        self._insist(int(cube) in self.lesson.lit and Zone(zone) is self.lesson.zone)
        self._play(NEXT)

    def _insist(self, is_as_asked: bool) -> None:
        if not is_as_asked:
            raise Refusal(self.lesson.to_do)

    def set_draft(self, draft: Draft) -> None:
        super().set_draft(draft)
        self.history.set_note(DRAFT, draft.to_json())

    def on_hand_in(self) -> None:
        self._insist(bool(self.draft.text.strip()))
        self._play(self.draft.text)

    def on_restart(self) -> None:
        self.history.restart()
        self.set_draft(Draft())
        self._teach()


def _buttons(*buttons: Node) -> Node:
    return h.div(".dock-buttons")[buttons]


def _main(label: str, action: Attributes) -> Node:
    return button(label, action, kind="primary", id="next", data_autofocus=True)

"""Steps through a worked lesson, and leads to its puzzle."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, sentences
from swapsolve.core.route import link_to
from swapsolve.equations.hints.writing import cubes_used
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.training.worked_lesson import Claim, Remainder, Step, WorkedLesson
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.speech import said
from swapsolve.play.equations.training import lessons
from swapsolve.play.mode import DEALING
from swapsolve.web.equations.in_force import InForce
from swapsolve.web.equations.layout import dock_buttons, table_layout
from swapsolve.web.equations.mat import Touch, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.remark import remark
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, link_button

_BACK, _NEXT = _("Back"), _("Next")


class LessonScreen(Screen):
    layout = "table"
    parent = lessons.LESSONS_LINK

    def open(self) -> None:
        self.name = self.route.last
        self.title = lessons.lesson_title(self.name)
        self.steps: tuple[Step, ...] = ()
        self.at = 0
        self._in_force = InForce(self.app)
        self.keys = (Key("ArrowLeft", _BACK, self.back), Key("ArrowRight", _NEXT, self.forward))
        lessons.fetch_lesson(self, self.name, self._begin)

    def _begin(self, lesson: WorkedLesson) -> None:
        self.steps, asked = lesson.steps, self.route.get("step").strip()
        self._show(next((at for at in range(len(self.steps)) if str(at + 1) == asked), 0))

    def back(self) -> None:
        self._show(self.at - 1)

    def forward(self) -> None:
        self._show(self.at + 1)

    def _show(self, at: int) -> None:
        if 0 <= at < len(self.steps):
            self.at, step = at, self.steps[at]
            self.app.set_link(link_to(self.route.path, step=at + 1 if at else None))
            self.app.say(
                sentences(said(step.words, step.written, step.position.rules), *_ruling(step))
            )

    def view(self) -> Node:
        if not self.steps:
            if self.waiting(DEALING):
                return h.div(".waiting", role="status")[h.p(".lead")[_("Shuffling…")]]
            return h.div(".waiting")[link_button(_("Lessons"), self.parent, kind="primary")]
        step, mat = self.steps[self.at], Mat.of_position(self.steps[self.at].position)
        lit = cubes_used(step.written, step.position, step.challenge, mat.zones)
        place = _("Step {number} of {steps}", number=self.at + 1, steps=len(self.steps))
        heading = [
            h.div(".lesson-words")[h.p(".news")[place], h.h2("#lesson-words")[step.words]],
            self._in_force.view(mat.rules),
        ]
        stage = mat_view(mat, Touch(lit=tuple(lit) if step.claim is Claim.RIGHT else ()))
        return table_layout(heading, stage, [_remainders(step), _verdict(step), self._buttons()])

    def _buttons(self) -> Node:
        if self.at + 1 < len(self.steps):
            onward = button(
                _NEXT, act(self.forward), kind="primary", id="next", data_autofocus=True
            )
        else:
            link = lessons.try_link(self.name)
            onward = link_button(_("Try one"), link, kind="primary", id="next", data_autofocus=True)
        return dock_buttons(button(_BACK, act(self.back), disabled=not self.at), onward)


def _ruling(step: Step) -> tuple[Words, Words]:
    """The reason is the referee's own."""
    if step.claim is Claim.NO_SOLUTION:
        is_now = step.challenge is Challenge.NOW
        return _("There is no Now.") if is_now else _("There is no Solution."), ""
    reason = check(step.written, step.position, step.challenge).reason
    return _("Right!") if step.claim is Claim.RIGHT else _("Not quite."), reason


def _verdict(step: Step) -> Node:
    written = step.written and maths(step.written, step.position.rules)
    if step.claim is Claim.NO_SOLUTION:
        return remark("plain", *_ruling(step))
    return remark("good" if step.claim is Claim.RIGHT else "bad", *_ruling(step), written)


def _remainders(step: Step) -> Node:
    def line(fact: Remainder) -> Node:
        power = maths(fact.power)
        return h.li[
            _(
                "{power} ÷ {divisor} leaves {left}",
                power=power,
                divisor=fact.divisor,
                left=fact.left,
            )
        ]

    return h.ul(".lesson-remainders")[map(line, step.remainders)] if step.remainders else None

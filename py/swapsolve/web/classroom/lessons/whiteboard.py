"""A lesson's demonstration or its exit question, one step at a time."""

from htpy import Node, div, output, p, section

from swapsolve.classroom.lessons.demonstration import Step, slides_of
from swapsolve.classroom.lessons.units import lesson_named
from swapsolve.core.messages import _
from swapsolve.core.route import link_to
from swapsolve.web.balance.pieces import with_maths
from swapsolve.web.classroom.lessons import links, pictures
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, link_button


class Demonstration(Screen):
    layout = "table"
    next_label = _("Next")

    def open(self) -> None:
        self.lesson = lesson_named(self.route.last)
        self.title, self.parent = self.lesson.title, links.plan_link(self.lesson)
        self.slides = list(slides_of(self.steps()))
        numbers = {str(at + 1): at for at in range(len(self.slides))}
        self.at = numbers.get(self.route.get("step"), 0)
        # A presenter's clicker sends the page keys.
        self.keys = (
            Key("ArrowRight", _("Next"), self.step_on),
            Key("ArrowLeft", _("Step back"), self.step_back),
            Key("PageDown", "", self.step_on),
            Key("PageUp", "", self.step_back),
        )

    def steps(self) -> tuple[Step, ...]:
        return self.lesson.demonstration

    def way_on(self) -> Node:
        return button(links.SET_PUZZLES, act(self.set_puzzles), kind="primary", picture="board")

    def toolbar(self) -> Node:
        return icon_button("fullscreen", _("Full screen"), act(self.app.fullscreen))

    def view(self) -> Node:
        slide, count = self.slides[self.at], len(self.slides)
        table, lines = pictures.large(slide)
        back, on = act(self.step_back, repeat=True), act(self.step_on)
        return div(".whiteboard")[
            div("#says.whiteboard-says")[p[with_maths(slide.says)]],
            div(".whiteboard-table")[table],
            section(".whiteboard-working")[lines],
            div(".cluster.centred")[
                icon_button("back", _("Step back"), back, disabled=not self.at),
                output[_("{step} of {steps}", step=self.at + 1, steps=count)],
                button(self.next_label, on, kind="primary")
                if self.at + 1 < count
                else self.way_on(),
            ],
        ]

    def step_on(self) -> None:
        self._show(min(self.at + 1, len(self.slides) - 1))

    def step_back(self) -> None:
        self._show(max(self.at - 1, 0))

    def _show(self, at: int) -> None:
        self.at = at
        self.app.set_link(link_to(self.route.path, step=at + 1))
        self.app.announce(self.slides[at].says)

    def set_puzzles(self) -> None:
        links.set_puzzles(self, self.lesson, replace=True)


class ExitQuestion(Demonstration):
    next_label = _("Show the answer")

    def steps(self) -> tuple[Step, ...]:
        return self.lesson.exit_question, self.lesson.exit_answer

    def way_on(self) -> Node:
        return link_button(_("Done"), self.parent, kind="primary")

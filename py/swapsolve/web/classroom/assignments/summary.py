"""A pupil's assignment: their name, then a summary that a teacher can read walking past."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.class_work import ClassWork
from swapsolve.classroom.assignments.hand_in import write_hand_in
from swapsolve.classroom.assignments.links import puzzle_link
from swapsolve.classroom.assignments.marks import (
    STATUS_NAMES,
    Mark,
    Status,
    mark_work,
    solved_count,
    total_struggle,
)
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.rosters.pupils import LONGEST_NAME
from swapsolve.core.messages import Words, _, ngettext, pgettext, sentences
from swapsolve.storage.profile import DEFAULT_NAME
from swapsolve.web.classroom.assignments.board import description
from swapsolve.web.classroom.assignments.handing_in import HandingIn
from swapsolve.web.classroom.assignments.signs import effort, hints_words, mark_class, mark_sign
from swapsolve.web.classroom.assignments.work_qr import WorkQr
from swapsolve.web.play.help_me import HelpMe
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field, link_button, menu_item, submit_button

_CORRECT_NAME = _("Correct my name")


class Summary(Screen):
    def open(self) -> None:
        self.assignment = read_assignment(self.route.get("code"))
        self.title = self.assignment.title
        self.class_work = ClassWork(self.profile)
        self.help_me = HelpMe(self.app)
        self.work: Work | None = None
        self.marks: tuple[Mark, ...] = ()
        #: Work under the same name from another device, which may or may not be this pupil's.
        self.doubtful: list[Work] = []
        if works := self.class_work.works(self.assignment.code):
            self._show(works[0])
        else:
            self._ask_name("" if self.profile.name == DEFAULT_NAME else self.profile.name)

    def shown(self) -> None:
        if self.work:
            self._show(self.work)

    def _show(self, work: Work) -> None:
        self.work, self.doubtful = self.class_work.gathered(work)
        self.marks = mark_work(self.work)
        self.qr = WorkQr(self, write_hand_in(self.work))

    def _ask_name(self, suggestion: str) -> None:
        self.work, self.fields["pupil"] = None, suggestion
        self.app.focus("field-pupil")

    def toolbar(self) -> Node:
        return self.help_me.view()

    def menu(self) -> Node:
        return menu_item(_CORRECT_NAME, act(self.show_rename), "edit") if self.work else None

    def view(self) -> Node:
        if self.work is None:
            return h.div(".panel.stack.narrow")[
                h.p(".soft.centred")[description(self.assignment)],
                self._name_form(self.give_name, pgettext("verb", "Start")),
            ]
        work, marks = self.work, self.marks
        waiting = [number for number, mark in enumerate(marks) if not mark.is_over]
        to_go = ngettext("{count} to go", "{count} to go", len(waiting))
        score = _("{solved} of {puzzles}", solved=h.strong[solved_count(marks)], puzzles=len(marks))
        hints = hints_words(total_struggle(marks).hints)
        return h.div("#summary", class_=["work-summary", {"is-finished": not waiting}])[
            [self._question(other) for other in self.doubtful[:1]],
            h.h2(translate="no")[work.name],
            h.p(".work-score")[score],
            h.p(".lead")[to_go if waiting else _("Finished!"), " · ", hints],
            h.div(".work-marks", data_arrows=True)[
                [self._tile(work, number, mark) for number, mark in enumerate(marks)]
            ],
            h.div(".cluster.centred")[self._ways_on(work, waiting)],
            self.qr.view(),
        ]

    def _ways_on(self, work: Work, waiting: list[int]) -> Node:
        hand_in = partial(button, _("Hand in"), act(self.show_hand_in), picture="share")
        next_pupil = button(
            _("Someone else’s turn"), act(self.change_pupil), kind="quiet", picture="people"
        )
        if waiting:
            link = puzzle_link(work, waiting[0])
            carry_on = link_button(_("Carry on"), link, kind="primary", picture="play")
            return [carry_on, hand_in(), next_pupil]
        more = link_button(_("More puzzles"), self.assignment.more, picture="endless", id="more")
        return [hand_in(kind="primary"), more, next_pupil]

    def _name_form(self, action: Callable[[], None], label: Words) -> Node:
        return h.form(".stack.big-question", act(action))[
            field(
                _("What is your name?"),
                "pupil",
                self.fields,
                maxlength=LONGEST_NAME,
                autocapitalize="words",
                data_autofocus=True,
            ),
            submit_button(label, picture="check"),
        ]

    def _tile(self, work: Work, number: int, mark: Mark) -> Node:
        details = effort(self.assignment.picks[number].game, mark)
        return h.a(class_=["work-mark", mark_class(mark)], href=puzzle_link(work, number))[
            h.strong(aria_hidden="true")[number + 1],
            h.span(".unseen")[_("Puzzle {number}", number=number + 1)],
            mark_sign(mark),
            h.span(".unseen")[STATUS_NAMES[mark.status]],
            [h.small[detail] for detail in details],
        ]

    def _question(self, other: Work) -> Node:
        return h.div("#other-work.to-check.stack", role="note")[
            h.p[_("A backup brought more work by {name}. Is it yours too?", name=other.name)],
            h.p(".soft")[_progress(other)],
            h.div(".cluster.centred")[
                button(_("Yes, put them together"), act(self.join_other), kind="primary"),
                button(_("No, I am someone else"), act(self.show_rename)),
            ],
        ]

    def give_name(self) -> None:
        name = self.fields["pupil"]
        if namesakes := self.class_work.named(self.assignment.code, name):
            self._ask_if_same(self.class_work.gathered(namesakes[0])[0])
        else:
            self._start(self.class_work.begin(self.assignment, name, self.random))

    def _ask_if_same(self, work: Work) -> None:
        facts = sentences(_("{name} has work here already.", name=work.name), _progress(work))

        def question() -> Node:
            return h.div(".stack")[
                h.p(".lead")[facts],
                h.div(".cluster")[
                    button(_("Yes, that is mine"), act(self.resume_work, work.id), kind="primary"),
                    button(_("No, I am someone else"), act(self.be_someone_else)),
                ],
            ]

        self.app.open_dialog(_("Is this you?"), question)

    def _start(self, work: Work) -> None:
        self._show(work)
        if self.work and all(mark.status is Status.NOT_BEGUN for mark in self.marks):
            self.app.go(puzzle_link(self.work, 0))

    def resume_work(self, work_id: str) -> None:
        self.app.close_dialog()
        if work := self.class_work.find(work_id):
            self._start(self.class_work.take_up(work))

    def be_someone_else(self) -> None:
        self.app.close_dialog()
        self.app.notify(_("Add a letter of your last name, to tell you apart."))
        self._ask_name(f"{self.fields['pupil'].strip()} ")

    def join_other(self) -> None:
        if self.work and self.doubtful:
            self._show(self.class_work.join(self.work, self.doubtful[0]))

    def change_pupil(self) -> None:
        self._ask_name("")

    def show_rename(self) -> None:
        self.fields["pupil"] = self.work.name if self.work else ""
        self.app.open_dialog(_CORRECT_NAME, lambda: self._name_form(self.rename, _("Save")))

    def rename(self) -> None:
        self.shown()
        if self.work:
            self._show(self.class_work.rename(self.work, self.fields["pupil"]))
        self.app.close_dialog()

    def show_hand_in(self) -> None:
        self.shown()
        if self.work:
            self.app.open_dialog(_("Hand in"), HandingIn(self, self.work).view)


def _progress(work: Work) -> Words:
    solved, puzzles = solved_count(mark_work(work)), len(work.attempts)
    return _("Puzzles solved: {solved} of {puzzles}.", solved=solved, puzzles=puzzles)

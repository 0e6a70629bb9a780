"""A pupil's assignment: their name, then a summary that a teacher can read walking past."""

import htpy as h
from htpy import Node

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.hand_in import hand_in_file, write_hand_in
from swapsolve.classroom.assignments.marking import (
    Mark,
    hint_count,
    mark_work,
    solved_count,
)
from swapsolve.classroom.assignments.places import puzzle_link
from swapsolve.classroom.assignments.satchel import Satchel
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.rosters.pupils import LONGEST_NAME
from swapsolve.storage.profile import DEFAULT_NAME
from swapsolve.web.classroom.assignments.marks import effort, mark_kind, mark_sign
from swapsolve.web.classroom.downloads import file_name
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field, link_button, menu_item, submit_button
from swapsolve.web.ui.wording import counted


class Summary(Screen):
    def open(self) -> None:
        self.assignment = read_assignment(self.route.get("code"))
        self.title = self.assignment.title
        self.satchel = Satchel(self.profile)
        self.work: Work | None = None
        self.marks: list[Mark] = []
        if work := self.satchel.current(self.assignment.code):
            self._show(work)
        else:
            name = self.profile.name
            self._ask_name("" if name == DEFAULT_NAME else name)

    def shown(self) -> None:
        if self.work:
            self._show(self.work)

    def _show(self, work: Work) -> None:
        self.work = self.satchel.updated(work, self.assignment)
        self.marks = mark_work(self.work)

    def _ask_name(self, suggestion: str) -> None:
        self.work, self.fields["pupil"] = None, suggestion
        self.app.focus("field-pupil")

    def menu(self) -> Node:
        return menu_item("Correct my name", act("show_rename"), "edit") if self.work else None

    def view(self) -> Node:
        if self.work is None:
            puzzles = counted(len(self.assignment.tasks), "puzzle")
            return h.div(".panel.stack.narrow")[
                h.p(".soft.centred")[f"{self.assignment.games} · {puzzles}"],
                self._name_form("begin", "Start"),
            ]
        work, marks = self.work, self.marks
        waiting = [number for number, mark in enumerate(marks) if not mark.outcome.is_over]
        hand_in = act("show_hand_in")
        return h.div("#summary", class_=["work-summary", {"is-finished": not waiting}])[
            h.h2[work.name],
            h.p(".work-score")[h.strong[solved_count(marks)], f" of {len(marks)}"],
            h.p(".lead")[
                f"{len(waiting)} to go" if waiting else "Finished!",
                f" · {counted(hint_count(marks), 'hint')}",
            ],
            h.div(".work-marks", data_arrows=True)[
                [self._tile(work, number, mark) for number, mark in enumerate(marks)]
            ],
            h.div(".cluster.centred")[
                [
                    link_button(
                        "Carry on", self._link(work, number), kind="primary", picture="play"
                    )
                    for number in waiting[:1]
                ],
                button("Hand in", hand_in, kind="plain" if waiting else "primary", picture="share"),
                button("Someone else’s turn", act("change_pupil"), kind="quiet", picture="people"),
            ],
        ]

    def _name_form(self, action: str, label: str) -> Node:
        return h.form(".stack.big-question", act(action))[
            field(
                "What is your name?",
                "pupil",
                self.fields,
                maxlength=LONGEST_NAME,
                autocapitalize="words",
                data_autofocus=True,
            ),
            submit_button(label, picture="check"),
        ]

    def _link(self, work: Work, number: int) -> str:
        return puzzle_link(self.assignment, work, number)

    def _tile(self, work: Work, number: int, mark: Mark) -> Node:
        details = effort(self.assignment.tasks[number], mark)
        return h.a(class_=["work-mark", mark_kind(mark)], href=self._link(work, number))[
            h.strong[h.span(".unseen")["Puzzle "], number + 1],
            mark_sign(mark),
            h.span(".unseen")[mark.status],
            [h.small[detail] for detail in details],
        ]

    def on_begin(self) -> None:
        work = self.satchel.begin(self.assignment, self.fields["pupil"], self.random)
        self._show(work)
        if not any(mark.is_begun for mark in self.marks):
            self.app.go(self._link(work, 0))

    def on_change_pupil(self) -> None:
        self._ask_name("")

    def on_show_rename(self) -> None:
        self.fields["pupil"] = self.work.name if self.work else ""
        self.app.open_dialog("Correct my name", lambda: self._name_form("rename", "Save"))

    def on_rename(self) -> None:
        self.shown()
        if self.work:
            self.work = self.satchel.rename(self.work, self.fields["pupil"])
        self.app.close_dialog()

    def on_show_hand_in(self) -> None:
        self.shown()
        if self.work:
            code = write_hand_in(self.work)
            self.app.open_dialog("Hand in", lambda: _hand_in_panel(code))

    def on_save_file(self) -> None:
        if work := self.work:
            name = file_name(f"{work.name} {work.code[:9]}", "txt")
            self.app.device.download(name, hand_in_file(work), "text/plain")
            self.app.notify(f"Saved {name}.", tone="good")


def _hand_in_panel(code: str) -> Node:
    return h.div(".stack")[
        h.p["Send your teacher this code, or the file. Each holds all your moves."],
        h.textarea("#hand-in.code", readonly=True, rows=4, aria_label="Hand-in code")[code],
        h.div(".cluster")[
            button("Copy code", act("copy", code), kind="primary", picture="copy"),
            button("Save file", act("save_file"), picture="download"),
        ],
    ]

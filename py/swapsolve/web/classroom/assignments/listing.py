"""The assignments in this player's markbook."""

from htpy import Node, a, div, h2, li, p, section, small, span, strong, ul

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.entry import Entry
from swapsolve.classroom.assignments.markbook import Markbook, entry_id
from swapsolve.classroom.assignments.short_code import label_of
from swapsolve.core.messages import Words, _, series
from swapsolve.core.refusal import Refusal
from swapsolve.web.classroom.assignments.inbox import Inbox
from swapsolve.web.classroom.assignments.taking_in import handed_in
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.shelves import delete_with_undo
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, link_button

_PAGE = 20


class Assignments(Screen):
    title = _("Results")
    parent = "#/teachers"

    def open(self) -> None:
        self.markbook = Markbook(self.profile, self.app.today())
        self.inbox = Inbox(self, self.markbook, self._taken_in)
        self.most_shown = _PAGE
        self.shown()

    def shown(self) -> None:
        self.classes = self.markbook.class_names()
        self.rows = [(entry, _title(entry)) for entry in self.markbook.entries()]

    def view(self) -> Node:
        rows = [self._row(*row) for row in self.rows[: self.most_shown]]
        return div(".columns")[
            section(".panel.stack")[
                h2[_("Assignments")],
                ul(".rows")[rows] if rows else p(".soft")[_("None is set on this device yet.")],
                len(self.rows) > len(rows) and button(_("Show earlier ones"), act(self.show_more)),
                link_button(_("Set an assignment"), links.NEW, picture="board"),
            ],
            section(".panel.stack")[
                h2[_("Take in work")],
                link_button(_("Scan"), links.scan_link(), kind="primary", picture="camera"),
                self.inbox.view(),
            ],
        ]

    def _row(self, entry: Entry, title: Words) -> Node:
        ids = dict.fromkeys([entry.class_list, *(one.class_list for one in entry.hand_ins)])
        classes = series(self.classes[one] for one in ids if one in self.classes)
        label = label_of(entry.code)
        facts = [classes and span(translate="no")[classes, " · "], entry.caption, " · "]
        return li[
            a(".kept", href=links.results_link(entry.code))[
                strong[title], " ", small[facts, handed_in(entry.size)]
            ],
            icon_button(
                "delete", _("Delete {name}", name=label), act(self.delete, entry_id(entry.code))
            ),
        ]

    def _taken_in(self, codes: list[str]) -> None:
        self.shown()
        if len(codes) == 1 and not self.inbox.problems:
            self.app.go(links.results_link(codes[0]))

    def show_more(self) -> None:
        self.most_shown += 2 * _PAGE

    def delete(self, kept_id: str) -> None:
        shelf = self.markbook.shelf
        delete_with_undo(self.app, shelf, kept_id, self.shown, lambda one: label_of(one.value.code))


def _title(entry: Entry) -> Words:
    try:
        return read_assignment(entry.code).title
    except Refusal as refusal:
        return refusal.reason

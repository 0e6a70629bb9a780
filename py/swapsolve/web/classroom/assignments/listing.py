"""The assignments that have been set on this device."""

from htpy import Node, div, h2, p, section

from swapsolve.classroom.assignments import places
from swapsolve.web.classroom.assignments.inbox import Inbox
from swapsolve.web.shell.shelves import delete_with_undo, kept_rows
from swapsolve.web.ui.controls import link_button


class Assignments(Inbox):
    title = "Results"
    parent = "#/teachers"

    def open(self) -> None:
        super().open()
        self._read_shelf()

    def _read_shelf(self) -> None:
        self.entries = self.markbook.entries()

    def view(self) -> Node:
        rows = kept_rows(
            self.entries,
            lambda entry: f"{entry.code} · {entry.day} · {len(entry.hand_ins)} handed in",
            lambda kept: places.results_link(kept.value.code),
            self.delete,
        )
        return div(".columns")[
            section(".panel.stack")[
                h2["Assignments"],
                rows if self.entries else p(".soft")["None is set on this device yet."],
                link_button("Set an assignment", places.NEW, picture="board"),
            ],
            section(".panel.stack")[h2["Take in work"], self.inbox_view()],
        ]

    def taken_in(self, codes: list[str]) -> None:
        self._read_shelf()
        if len(codes) == 1 and not self.problems:
            self.app.go(places.results_link(codes[0]))

    def delete(self, code: str) -> None:
        delete_with_undo(self.app, self.markbook.shelf, code, self._read_shelf)

"""The assignments that have been set on this device."""

from htpy import Node, div, h2, p, section

from swapsolve.classroom.assignments import places
from swapsolve.web.classroom.assignments.inbox import Inbox
from swapsolve.web.ui.controls import link_button
from swapsolve.web.ui.shelves import delete_with_undo, kept_rows


class Assignments(Inbox):
    title = "Results"
    parent = "#/teachers"

    def open(self) -> None:
        super().open()
        self._read_shelf()

    def _read_shelf(self) -> None:
        self.markbook.join_copies()
        self.entries = self.markbook.entries()

    def view(self) -> Node:
        items = {
            title: (
                f"{entry.code} · {entry.day} · {len(entry.hand_ins)} handed in",
                places.results_link(entry.code),
            )
            for title, entry in self.entries.items()
        }
        return div(".columns")[
            section(".panel.stack")[
                h2["Assignments"],
                kept_rows(items) if items else p(".soft")["None is set on this device yet."],
                link_button("Set an assignment", places.NEW, picture="board"),
            ],
            section(".panel.stack")[h2["Take in work"], self.inbox_view()],
        ]

    def taken_in(self, codes: list[str]) -> None:
        self._read_shelf()
        if len(codes) == 1 and not self.problems:
            self.app.go(places.results_link(codes[0]))

    def on_delete(self, title: str) -> None:
        delete_with_undo(self.app, self.markbook.shelf, title, self._read_shelf)

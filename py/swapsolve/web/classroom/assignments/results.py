"""How the class did on one assignment, found by replaying every pupil's moves."""

from dataclasses import replace

from htpy import Node, div, h2, p, section
from markupsafe import Markup

from swapsolve.classroom.assignments import places
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.marking import Mark, mark_all
from swapsolve.classroom.assignments.report import likeliest_list, report_csv, report_on
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.rosters.pupils import CLASS_LISTS
from swapsolve.core.route import link_to
from swapsolve.web.classroom.assignments import report_views
from swapsolve.web.classroom.assignments.inbox import Inbox
from swapsolve.web.classroom.downloads import download_csv
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, link_button


class Results(Inbox):
    parent = places.ASSIGNMENTS

    def open(self) -> None:
        super().open()
        self.assignment = read_assignment(self.route.get("code"))
        self.title = self.assignment.title
        lists = self.profile.shelf(CLASS_LISTS).by_name()
        self.lists = {name: kept.value for name, kept in lists.items()}
        self.marked: dict[Work, list[Mark]] = {}
        self._read_entry()

    def _read_entry(self) -> None:
        self.entry = self.markbook.entry(self.assignment.code)
        works = self.entry.works

        def show(fresh: dict[Work, list[Mark]]) -> None:
            known = self.marked | fresh
            self.marked = {work: known[work] for work in works if work in known}
            self._draw_report()

        show({})
        self.forget("marks")
        if unmarked := [work for work in works if work not in self.marked]:
            self.ask(mark_all, unmarked, then=show, key="marks")

    def _draw_report(self) -> None:
        """Drawn when it changes and not on each tap, as a class's table is large."""
        self.class_list = self.entry.class_list
        if self.class_list not in self.lists:
            self.class_list = likeliest_list(self.marked, self.lists)
        pupils = self.lists.get(self.class_list, ())
        self.report = report_on(self.assignment, self.marked, pupils)
        self._by_pupil = Markup(report_views.by_pupil(self.report))
        self._by_puzzle = Markup(report_views.by_puzzle(self.report))

    def toolbar(self) -> Node:
        return link_button("Code", places.board_link(self.assignment.code), picture="board")

    def view(self) -> Node:
        is_marking = self.waiting("marks")
        return div(".stack")[
            h2(".print-only")[f"{self.title} · {self.assignment.code} · {self.entry.day}"],
            div(".columns.no-print")[
                section(".panel")[self.inbox_view()], self._who_is_in(is_marking)
            ],
            section("#by-pupil.panel.stack")[
                div(".cluster.heading-row")[
                    h2["By pupil"],
                    div(".no-print")[
                        button("CSV", act("export"), picture="download", disabled=is_marking)
                    ],
                ],
                self._by_pupil,
            ]
            if self.report.lines
            else None,
            section("#by-puzzle.panel.stack")[h2["By puzzle"], self._by_puzzle],
        ]

    def _who_is_in(self, is_marking: bool) -> Node:
        options, chosen = {name: name for name in self.lists}, self.class_list
        new_list = link_to("class/list", code=self.assignment.code)
        missing = ", ".join(pupil.name for pupil in self.report.missing)
        if is_marking:
            words = "Playing the moves again…"
        elif missing:
            words = f"Still to hand in: {missing}."
        else:
            words = "Everyone is in." if chosen else "A class list shows who has not handed in."
        return section("#who-is-in.panel.stack")[
            h2[f"{len(self.entry.hand_ins)} handed in"],
            p[words],
            choices("Class list", options, chosen, "pick_list")
            if self.lists
            else link_button("Add a class list", new_list, picture="people"),
        ]

    def taken_in(self, codes: list[str]) -> str | None:
        self._read_entry()
        others = [code for code in codes if code != self.assignment.code]
        return f"Work on {', '.join(others)} is kept with its own assignment." if others else None

    def on_pick_list(self, name: str) -> None:
        entry = self.markbook.entry(self.assignment.code)
        self.markbook.keep(self.assignment, replace(entry, class_list=name))
        self._read_entry()

    def on_show_pupil(self, number: str) -> None:
        line = self.report.lines[int(number)]
        self.app.open_dialog(line.name, lambda: report_views.one_pupil(self.assignment, line))

    def on_take_out(self, *signature: str) -> None:
        [work] = [work for work in self.marked if work.signature == signature]
        self.markbook.take_out(self.assignment, work)
        self._read_entry()
        self.app.close_dialog()

        def restore() -> None:
            self.markbook.add(self.assignment, [work])
            self._read_entry()

        self.app.notify(f"Took out {work.name}’s work.", offer=("Undo", restore))

    def on_export(self) -> None:
        download_csv(self.app, f"{self.title} {self.entry.day}", report_csv(self.report))

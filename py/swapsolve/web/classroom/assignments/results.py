"""How the class did on one assignment."""

from functools import partial

from htpy import Node, div, h2, li, p, section, span, strong, ul

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.follow_up import common_mistakes
from swapsolve.classroom.assignments.jobs import Marked, mark_saved
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.matching import NOBODY
from swapsolve.classroom.assignments.report import Line, report_csv
from swapsolve.core.messages import _, ngettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.web.classroom.assignments import report_views
from swapsolve.web.classroom.assignments.class_choice import class_choice
from swapsolve.web.classroom.assignments.inbox import Inbox
from swapsolve.web.classroom.assignments.next_steps import NextSteps
from swapsolve.web.classroom.assignments.taking_in import handed_in, who_is_left
from swapsolve.web.classroom.downloads import download_csv
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, link_button

_MOST_SUGGESTED = 3


class Results(Screen):
    parent = links.ASSIGNMENTS

    def open(self) -> None:
        self.assignment = read_assignment(self.route.get("code"))
        self.code, self.title = self.assignment.code, self.assignment.title
        self.markbook = Markbook(self.profile, self.app.today())
        self.inbox = Inbox(self, self.markbook, lambda _codes: self._read_entry(), only=self.code)
        self._read_entry()
        # A gradebook's link leads to its own class's work.
        if self.route.get("list") in self.entry.classes - {self.entry.class_list}:
            self.pick_list(self.route.get("list"))
        if self.entry.unmarked:
            self.ask(mark_saved, self.entry.unmarked, then=self._keep_marks)

    def shown(self) -> None:
        self._read_entry()

    def _read_entry(self) -> None:
        self.classes, self.entry = self.markbook.class_names(), self.markbook.entry(self.code)
        self.report = self.markbook.report(self.entry)
        self.mistakes = common_mistakes([(self.entry, self.report.lines)])
        list_id = self.entry.class_list if self.report.has_list else ""
        self.next_steps = NextSteps(self, self.markbook, list_id)

    def _keep_marks(self, found: list[tuple[object, Marked | Refusal]]) -> None:
        self.markbook.keep_marks(self.code, found)
        self._read_entry()

    def toolbar(self) -> Node:
        return link_button(_("Code"), links.board_link(self.code), picture="board")

    def view(self) -> Node:
        assignment, report = self.assignment, self.report
        export = button("CSV", act(self.export), picture="download", disabled=self.waiting())
        book_link = links.gradebook_link(self.entry.class_list)
        gradebook = link_button(_("Gradebook"), book_link, picture="grid")
        scan = link_button(_("Scan"), links.scan_link(self.code), kind="primary", picture="camera")
        return div(".stack")[
            h2(".print-only")[self.title, " · ", self.entry.caption],
            div(".columns.no-print")[
                section(".panel.stack")[scan, self.inbox.view()], self._who_is_in()
            ],
            self._to_match() if report.to_match else None,
            section("#by-pupil.panel.stack")[
                div(".cluster.heading-row")[
                    h2[_("By pupil")],
                    div(".cluster.no-print")[report.has_list and gradebook, export],
                ],
                report_views.by_pupil(assignment, report, self.show_pupil),
            ]
            if report.lines
            else None,
            section("#mistakes.panel.stack")[
                h2[_("Common mistakes")], self.next_steps.mistakes(self.mistakes)
            ]
            if self.mistakes
            else None,
            section("#by-puzzle.panel.stack")[
                h2[_("By puzzle")], report_views.by_puzzle(assignment, report)
            ],
        ]

    def _who_is_in(self) -> Node:
        report, unread = self.report, len(self.entry.unmarked)
        no_list = _("A class list shows who has not handed in, and fills the gradebook.")
        not_read = ngettext(
            "{count} more is kept, but can’t be read by this version.",
            "{count} more are kept, but can’t be read by this version.",
            unread,
        )
        elsewhere = self.entry.size - unread - sum(len(line.authors) for line in report.lines)
        others = ngettext(
            "{count} more is with another class.", "{count} more are with other classes.", elsewhere
        )
        return section("#who-is-in.panel.stack")[
            h2[handed_in(len(report.lines))],
            p[_("Playing the moves again…") if self.waiting() else not_read] if unread else None,
            p[who_is_left(report) if report.has_list else no_list],
            p(".soft")[others] if elsewhere else None,
            class_choice(self.classes, self.entry.class_list, self.pick_list)
            or link_button(
                _("Add a class list"), link_to("class/list", code=self.code), picture="people"
            ),
        ]

    def _to_match(self) -> Node:
        def row(line: Line, likely: list[str]) -> Node:
            other = _("Someone else") if likely else _("Choose")
            return li[
                strong(translate="no")[line.typed_name],
                div(".cluster")[
                    [
                        button(_name(name), act(self.tie, line.id, name), picture="check")
                        for name in likely[:_MOST_SUGGESTED]
                    ],
                    button(other, act(self.ask_who, line.id), kind="quiet"),
                ],
            ]

        sure = len(self.report.single_suggestions())
        yes = ngettext("Yes to {count} suggestion", "Yes to {count} suggestions", sure)
        return section("#to-match.panel.stack.no-print")[
            div(".cluster.heading-row")[
                h2[_("Who is this?")], sure > 1 and button(yes, act(self.tie_all), kind="primary")
            ],
            p(".soft")[_("Only a whole name is matched unasked. Your answers are remembered.")],
            ul(".rows.to-match")[[row(*pair) for pair in self.report.to_match]],
        ]

    def pick_list(self, list_id: str) -> None:
        self.markbook.choose_list(self.code, list_id)
        self.app.set_link(links.results_link(self.code))
        self._read_entry()

    def show_pupil(self, line_id: str) -> None:
        if line := self.report.line(line_id):
            self.app.open_dialog(line.name, partial(self._pupil_panel, line))

    def _pupil_panel(self, line: Line) -> Node:
        who = _("This is someone else") if line.pupil else _("Who is this?")
        return div(".stack")[
            p(".soft")[line.remark] if line.remark else None,
            report_views.one_pupil(self.assignment, line),
            div(".cluster")[
                self.report.has_list and button(who, act(self.ask_who, line.id), picture="person"),
                button(
                    _("Take out this work"),
                    act(self.take_out, line.id),
                    kind="danger",
                    picture="delete",
                ),
            ],
        ]

    def ask_who(self, line_id: str) -> None:
        line, kept = self.report.line(line_id), self.markbook.lists.get(self.entry.class_list)
        if line and kept:
            # Those who are still to hand in come first.
            names = dict.fromkeys([*self.report.missing, *(pupil.name for pupil in kept.value)])
            options: dict[str, Node] = {name: _name(name) for name in names}
            options[NOBODY] = _("Nobody on this list")
            label = _("It was handed in as {name}.", name=line.typed_name)
            self.app.open_dialog(
                _("Who is this?"), lambda: choices(label, options, line.pupil, self.tie, line_id)
            )

    def tie(self, line_id: str, pupil: str) -> None:
        if line := self.report.line(line_id):
            self._tie([(line, pupil)])

    def tie_all(self) -> None:
        self._tie(self.report.single_suggestions())

    def _tie(self, pairs: list[tuple[Line, str]]) -> None:
        ties = {author: pupil for line, pupil in pairs for author in line.authors}
        # Whoever was matched to those pupils unasked stays so, beside the newcomer.
        for line in self.report.lines:
            if line.pupil and line.pupil in ties.values():
                ties = dict.fromkeys(line.authors, line.pupil) | ties
        self.markbook.tie(self.entry.class_list, ties)
        self._read_entry()
        self.app.close_dialog()
        self.app.announce(who_is_left(self.report))

    def take_out(self, line_id: str) -> None:
        if line := self.report.line(line_id):
            was = self.entry

            def restore() -> None:
                self.markbook.put_back(was, line.hand_ins)
                self._read_entry()

            self.markbook.take_out(self.code, line.authors)
            self._read_entry()
            self.app.close_dialog()
            said = _("Took out the work from {name}.", name=line.name)
            self.app.notify(said, offer=(_("Undo"), restore))

    def export(self) -> None:
        text = report_csv(self.report, len(self.assignment.picks))
        download_csv(self.app, f"{self.title} {self.entry.day}", text)


def _name(name: str) -> Node:
    return span(translate="no")[name]

"""A class's gradebook: who has which skill, and what to teach next."""

from functools import partial

from htpy import Node, a, div, h2, li, p, section, ul

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.entry import Entry
from swapsolve.classroom.assignments.jobs import Marked, mark_saved
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.short_code import label_of
from swapsolve.classroom.gradebook.gradebook import Gradebook, gradebook_csv, gradebook_of
from swapsolve.classroom.gradebook.levels import Level
from swapsolve.core.messages import _, ngettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.storage.profile import Setting
from swapsolve.web.classroom.assignments.class_choice import class_choice
from swapsolve.web.classroom.assignments.next_steps import NextSteps
from swapsolve.web.classroom.downloads import download_csv
from swapsolve.web.classroom.gradebook.grid import grid
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, link_button

_LAST_CLASS = Setting("gradebook.class", "")
_MOST_SKILLS = _MOST_NOTES = 3


class GradebookScreen(Screen):
    title = _("Gradebook")
    parent = "#/teachers"

    def open(self) -> None:
        self.markbook = Markbook(self.profile, self.app.today())
        self.names = self.markbook.class_names()
        self.list_id = self.route.get("list")
        if self.list_id and self.list_id not in self.names:
            raise Refusal(_("That class list is not on this device."))
        if not self.list_id:
            last = self.profile.setting(_LAST_CLASS)
            self.list_id = last if last in self.names else next(iter(self.names), "")
        self.next_steps = NextSteps(self, self.markbook, self.list_id)
        self._read_book()
        for entry in self.entries:
            if entry.unmarked and entry.class_list == self.list_id:
                keep = partial(self._keep_marks, entry.code)
                self.ask(mark_saved, entry.unmarked, then=keep, key=entry.code)

    def shown(self) -> None:
        """A phone's camera app takes each hand-in in another tab."""
        self._read_book()

    def _read_book(self) -> None:
        matcher = self.markbook.matcher(self.list_id)
        self.entries = self.markbook.entries() if matcher else []
        self.book = matcher and gradebook_of(self.entries, self.list_id, matcher)

    def _keep_marks(self, code: str, found: list[tuple[object, Marked | Refusal]]) -> None:
        self.markbook.keep_marks(code, found)
        if not self._is_marking:
            self._read_book()

    @property
    def _is_marking(self) -> bool:
        return any(self.waiting(entry.code) for entry in self.entries)

    def view(self) -> Node:
        book = self.book
        if not book:
            return div("#no-class.panel.stack.narrow")[
                p[_("The gradebook shows each pupil’s skills, from the work that you set.")],
                link_button(
                    _("Add a class list"), "#/class/list", kind="primary", picture="people"
                ),
            ]
        classes = class_choice(self.names, self.list_id, self.pick_list, or_none=False)
        return div(".stack")[
            div(".class-tabs.no-print")[classes] if len(self.names) > 1 else None,
            self._notes(book),
            self._skills(book) if book.skills else self._nothing_yet(),
            self._teach_next(book),
        ]

    def _nothing_yet(self) -> Node:
        new = link_to("class/new", list=self.list_id)
        return section("#no-work.panel.stack")[
            h2(translate="no")[self.names[self.list_id]],
            p[_("No work is in yet. Choose this class when you set an assignment.")],
            div[link_button(_("Set an assignment"), new, kind="primary", picture="board")],
        ]

    def _skills(self, book: Gradebook) -> Node:
        return section("#skills.panel.stack")[
            div(".cluster.heading-row")[
                h2(translate="no")[self.names[self.list_id]],
                div(".cluster.no-print")[
                    button("CSV", act(self.export), picture="download", disabled=self._is_marking),
                    button(_("Print"), act(self.app.print), picture="print"),
                ],
            ],
            grid(book),
        ]

    def _notes(self, book: Gradebook) -> Node:
        """What is not counted, with the way to where that is put right."""
        notes = [
            a(href=links.results_link(code, self.list_id))[
                ngettext(
                    "{count} hand-in on {code} is not matched to a pupil.",
                    "{count} hand-ins on {code} are not matched to pupils.",
                    count,
                    code=label_of(code),
                )
            ]
            for code, count in book.unmatched[::-1][:_MOST_NOTES]
        ]
        loose = list(filter(self._lacks_class, self.entries))
        if loose:
            notes.append(
                a(href=links.results_link(loose[0].code))[
                    ngettext(
                        "{count} assignment has no class chosen.",
                        "{count} assignments have no class chosen.",
                        len(loose),
                    )
                ]
            )
        return [
            p(role="status")[_("Playing the moves again…")] if self._is_marking else None,
            notes and ul("#not-counted.notes.no-print")[[li[note] for note in notes]],
        ]

    def _lacks_class(self, entry: Entry) -> bool:
        filed = [one.class_list for one in entry.hand_ins]
        filed += [entry.class_list] * len(entry.unmarked)
        return not self.names.keys() >= set(filed)

    def _teach_next(self, book: Gradebook) -> Node:
        skills = [
            self.next_steps.row(
                skill.label, "", book.pupils_at(skill, Level.NEEDS_HELP), skill.practice
            )
            for skill in book.to_teach()[:_MOST_SKILLS]
        ]
        return [
            skills
            and section("#to-teach.panel.stack")[
                h2[_("Most need help with")], ul(".rows.next-steps")[skills]
            ],
            section("#mistakes.panel.stack")[
                h2[_("Common mistakes lately")], self.next_steps.mistakes(book.mistakes)
            ]
            if book.mistakes
            else None,
        ]

    def pick_list(self, list_id: str) -> None:
        self.profile.set_setting(_LAST_CLASS, list_id)
        self.app.go(links.gradebook_link(list_id), replace=True)

    def export(self) -> None:
        if self.book:
            title = f"{self.names[self.list_id]} {self.title} {self.app.today()}"
            download_csv(self.app, title, gradebook_csv(self.book))

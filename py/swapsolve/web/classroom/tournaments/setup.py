"""The saved tournaments, and starting one from a class list."""

from htpy import Node, div, h2, p, section, span

from swapsolve.classroom.rosters.pupils import CLASS_LISTS
from swapsolve.classroom.tournaments.clock import MINUTES, USUAL_MINUTES, Clock
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.classroom.tournaments.record import Record
from swapsolve.classroom.tournaments.saving import TOURNAMENTS
from swapsolve.core.messages import Words, _, ngettext, pgettext
from swapsolve.core.route import link_to
from swapsolve.storage.names import unused_name
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.shelves import delete_with_undo, kept_rows
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, link_button, stepper

_NEW_LIST = "#/class/list?for=tournament"
_SIZES = {"3": _("Three to a table"), "2": _("Two to a table")}


class Tournaments(Screen):
    title = _("Tournament")
    parent = "#/teachers"

    def open(self) -> None:
        self.shelf, lists = self.profile.shelf(TOURNAMENTS), self.profile.shelf(CLASS_LISTS)
        self.lists = {kept.id: (name, kept.value) for name, kept in lists.by_name().items()}
        self.fields.update(list="", size="3", minutes=str(USUAL_MINUTES))
        self.form.keep("tournament")
        wanted = lists.find(self.route.get("list") or self.fields["list"])
        self.fields["list"] = wanted.id if wanted else next(iter(self.lists), "")
        self._read_shelf()

    def _read_shelf(self) -> None:
        self.saved = self.shelf.by_name()

    def view(self) -> Node:
        rows = kept_rows(
            self.saved,
            _progress,
            lambda kept: link_to("class/tournament", name=kept.id),
            self.delete,
        )
        return div(".stack.narrow")[
            section(".panel.stack")[h2[_("Carry on")], rows] if self.saved else None,
            section(".panel.stack")[h2[_("New tournament")], self._form()],
        ]

    def _form(self) -> Node:
        if not self.lists:
            return [
                p[_("Pupils play at tables of two or three, against others who do as well.")],
                link_button(_("Add your class"), _NEW_LIST, kind="primary", picture="people"),
            ]
        chosen = self.fields
        names = {at: span(translate="no")[name] for at, (name, _pupils) in self.lists.items()}
        return [
            choices(pgettext("of pupils", "Class"), names, chosen["list"], self.pick, "list"),
            choices(pgettext("tournament", "Tables"), _SIZES, chosen["size"], self.pick, "size"),
            stepper(_("Minutes a round"), int(chosen["minutes"]), MINUTES, self.pick, "minutes"),
            div(".cluster")[
                button(_("Start"), act(self.start), kind="primary", picture="play"),
                link_button(_("Add another class"), _NEW_LIST, kind="quiet", picture="plus"),
            ],
        ]

    def pick(self, name: str, value: str | int) -> None:
        self.fields[name] = str(value)

    def start(self) -> None:
        name, pupils = self.lists[self.fields["list"]]
        size, minutes = int(self.fields["size"]), int(self.fields["minutes"])
        record = Record.of(Tournament(pupils, size, Clock(minutes)))
        kept = self.shelf.add(unused_name(name, self.shelf.by_name()), record)
        self.app.go(link_to("class/tournament", name=kept.id))

    def delete(self, tournament_id: str) -> None:
        delete_with_undo(self.app, self.shelf, tournament_id, self._read_shelf)


def _progress(record: Record) -> Words:
    pupils, rounds = len(record.pupils), len(record.tournament.rounds)
    if not rounds:
        return ngettext("{count} pupil, not begun", "{count} pupils, not begun", pupils)
    return ngettext(
        "{count} pupil, round {round}", "{count} pupils, round {round}", pupils, round=rounds
    )

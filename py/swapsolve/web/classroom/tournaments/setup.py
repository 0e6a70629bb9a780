"""The saved tournaments, and starting one from a class list."""

from htpy import Node, div, h2, p, section

from swapsolve.classroom.rosters import pupils
from swapsolve.classroom.tournaments.clock import MINUTES, USUAL_MINUTES, Clock
from swapsolve.classroom.tournaments.copies import TOURNAMENTS
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.core.route import link_to
from swapsolve.storage.names import unused_name
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, link_button, stepper
from swapsolve.web.ui.shelves import delete_with_undo, kept_rows
from swapsolve.web.ui.wording import counted

_NEW_LIST = "#/class/list?for=tournament"


class Tournaments(Screen):
    title = "Tournament"
    parent = "#/teachers"

    def open(self) -> None:
        self.shelf = self.profile.shelf(TOURNAMENTS)
        self.lists = self.profile.shelf(pupils.CLASS_LISTS).by_name()
        wanted = self.route.get("list")
        self.chosen = wanted if wanted in self.lists else next(iter(self.lists), "")
        self.table_size, self.minutes = 3, USUAL_MINUTES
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
            section(".panel.stack")[h2["Carry on"], rows] if self.saved else None,
            section(".panel.stack")[h2["New tournament"], self._form()],
        ]

    def _form(self) -> Node:
        if not self.lists:
            return [
                p["Pupils play at tables of two or three, and meet others who are doing as well."],
                link_button("Add your class", _NEW_LIST, kind="primary", picture="people"),
            ]
        return [
            choices("Class", {name: name for name in self.lists}, self.chosen, "pick_list"),
            choices("Tables of", {3: "Three", 2: "Two"}, self.table_size, "pick_size"),
            stepper("Minutes a round", self.minutes, MINUTES, "pick_minutes"),
            div(".cluster")[
                button("Start", act("start"), kind="primary", picture="play"),
                link_button("Add another class", _NEW_LIST, kind="quiet", picture="plus"),
            ],
        ]

    def on_pick_list(self, name: str) -> None:
        self.chosen = name

    def on_pick_size(self, size: str) -> None:
        self.table_size = int(size)

    def on_pick_minutes(self, minutes: str) -> None:
        self.minutes = int(minutes)

    def on_start(self) -> None:
        tournament = Tournament(self.lists[self.chosen].value, self.table_size, Clock(self.minutes))
        name = unused_name(self.chosen, self.shelf.by_name())
        self.app.go(link_to("class/tournament", name=self.shelf.add(name, tournament).id))

    def delete(self, tournament_id: str) -> None:
        delete_with_undo(self.app, self.shelf, tournament_id, self._read_shelf)


def _progress(tournament: Tournament) -> str:
    stage = f"round {len(tournament.rounds)}" if tournament.rounds else "not begun"
    return f"{counted(len(tournament.pupils), 'pupil')}, {stage}"

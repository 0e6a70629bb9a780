"""The class lists that are saved."""

from htpy import Node, div, p

from swapsolve.classroom.rosters.pupils import CLASS_LISTS, Pupil, teams_of
from swapsolve.core.route import link_to
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import link_button
from swapsolve.web.ui.shelves import delete_with_undo, kept_rows
from swapsolve.web.ui.wording import counted


class ClassLists(Screen):
    title = "Class lists"
    parent = "#/teachers"

    def open(self) -> None:
        self.lists = self.profile.shelf(CLASS_LISTS).by_name()

    def view(self) -> Node:
        return div(".panel.stack.narrow")[
            kept_rows(
                self.lists, size_of, lambda kept: link_to("class/list", name=kept.id), self.delete
            )
            if self.lists
            else p["A class list seats a tournament, and shows who has not handed in."],
            link_button("New class list", "#/class/list", kind="primary", picture="plus"),
        ]

    def delete(self, list_id: str) -> None:
        delete_with_undo(self.app, self.profile.shelf(CLASS_LISTS), list_id, self.open)


def size_of(pupils: tuple[Pupil, ...]) -> str:
    teams = len(teams_of(pupils))
    return counted(len(pupils), "pupil") + (f" in {counted(teams, 'team')}" if teams else "")

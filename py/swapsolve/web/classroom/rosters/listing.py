"""The class lists that are saved."""

from htpy import Node, div, p

from swapsolve.classroom.rosters.pupils import CLASS_LISTS, Pupil, teams_of
from swapsolve.core.messages import Words, _, ngettext
from swapsolve.core.route import link_to
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.shelves import delete_with_undo, kept_rows
from swapsolve.web.ui.controls import link_button


class ClassLists(Screen):
    title = _("Class lists")
    parent = "#/teachers"

    def open(self) -> None:
        self.lists = self.profile.shelf(CLASS_LISTS).by_name()

    def view(self) -> Node:
        return div(".panel.stack.narrow")[
            kept_rows(
                self.lists, size_of, lambda kept: link_to("class/list", name=kept.id), self.delete
            )
            if self.lists
            else p[_("A class list seats a tournament, and shows who has not handed in.")],
            link_button(_("New class list"), "#/class/list", kind="primary", picture="plus"),
        ]

    def delete(self, list_id: str) -> None:
        delete_with_undo(self.app, self.profile.shelf(CLASS_LISTS), list_id, self.open)


def size_of(pupils: tuple[Pupil, ...]) -> Words:
    size, teams = ngettext("{count} pupil", "{count} pupils", len(pupils)), len(teams_of(pupils))
    if not teams:
        return size
    return ngettext("{pupils} in {count} team", "{pupils} in {count} teams", teams, pupils=size)

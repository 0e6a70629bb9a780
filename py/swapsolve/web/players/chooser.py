"""Choosing, adding, renaming and deleting the players of a shared device."""

import htpy as h
from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.storage.profile import PICTURES, Badge
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.controls import (
    button,
    choices,
    field,
    fold,
    icon_button,
    link_button,
    submit_button,
)
from swapsolve.web.ui.icons import icon


class Chooser(Screen):
    title = "Who is playing?"

    def open(self) -> None:
        #: The id of the profile in the editor; empty for a new one.
        self.editing = ""
        self.picture = PICTURES[0]
        self._look_again()

    def shown(self) -> None:
        self.badges = {profile.id: profile.badge for profile in self.app.profiles.everyone()}

    def view(self) -> Node:
        return chooser_view(self.badges, self.app.profiles.current.id)

    def on_choose(self, profile_id: str) -> None:
        if all(profile.id != profile_id for profile in self.app.profiles.active()):
            self._look_again()
            raise Refusal("That player was deleted in another tab.")
        self.app.switch_to(self.app.profiles.by_id(profile_id))
        self.app.go("#/")

    def on_add(self) -> None:
        self._open_editor("New player", "", "", PICTURES[len(self.badges) % len(PICTURES)])

    def on_edit(self, profile_id: str) -> None:
        badge = self.badges[profile_id]
        self._open_editor("Change player", profile_id, badge.name, badge.picture)

    def on_pick_picture(self, picture: str) -> None:
        self.picture = picture

    def on_save(self) -> None:
        profiles, name = self.app.profiles, self.fields["name"]
        if self.editing:
            profiles.describe(profiles.by_id(self.editing), name, self.picture)
            self._look_again()
        else:
            self.on_choose(profiles.create(name, self.picture).id)

    def on_delete(self) -> None:
        profile = self.app.profiles.by_id(self.editing)
        was_playing = profile.id == self.app.profiles.current.id

        def undo() -> None:
            self.on_restore(profile.id)
            if was_playing:
                # Or their next game would go to whoever stood in.
                self.app.switch_to(profile)
                self.app.go("#/profiles")

        self.app.profiles.delete(profile)
        self.app.switch_to(self.app.profiles.current)
        self._look_again()
        self.app.notify(f"{profile.badge.name} is deleted.", offer=("Undo", undo))

    def on_restore(self, profile_id: str) -> None:
        self.app.profiles.restore(self.app.profiles.by_id(profile_id))
        self.app.switch_to(self.app.profiles.current)
        self._look_again()

    def on_ask_to_erase(self, profile_id: str) -> None:
        name = self.badges[profile_id].name
        self.app.open_dialog("Erase for ever?", lambda: _erase_question(profile_id, name))

    def on_erase(self, profile_id: str) -> None:
        self.app.profiles.erase(self.app.profiles.by_id(profile_id))
        self.app.notices.clear()
        self._look_again()

    def _open_editor(self, title: str, profile_id: str, name: str, picture: str) -> None:
        self.editing, self.picture, self.fields["name"] = profile_id, picture, name
        self.app.open_dialog(title, lambda: _editor(self.fields, self.picture, bool(profile_id)))

    def _look_again(self) -> None:
        self.app.close_dialog()
        self.shown()


def chooser_view(badges: dict[str, Badge], current: str) -> Node:
    deleted = [_deleted_row(key, badge) for key, badge in badges.items() if badge.deleted]
    return h.div(".stack")[
        h.ul(".players", data_arrows=True)[
            [_player(key, one, key == current) for key, one in badges.items() if not one.deleted],
            h.li[h.button("#add.player.player-new", act("add"))[icon("plus"), "New player"]],
        ],
        h.div(".cluster")[link_button("Back up or move progress", "#/backup", picture="download")],
        fold("deleted", "Deleted players", h.ul(".rows")[deleted]) if deleted else None,
    ]


def _player(profile_id: str, badge: Badge, is_current: bool) -> Node:
    return h.li(id=f"player-{profile_id}")[
        h.button(".player", act("choose", profile_id), aria_current=str(is_current).lower())[
            avatar(badge.picture), h.span[badge.name]
        ],
        icon_button("edit", f"Change {badge.name}", act("edit", profile_id)),
    ]


def _deleted_row(profile_id: str, badge: Badge) -> Node:
    return h.li[
        h.strong[avatar(badge.picture), " ", badge.name],
        button("Bring back", act("restore", profile_id), picture="undo"),
        button("Erase", act("ask_to_erase", profile_id), kind="danger"),
    ]


def _editor(fields: dict[str, str], picture: str, can_delete: bool) -> Node:
    pictures: dict[str, Node] = {name: [avatar(name), h.span(".unseen")[name]] for name in PICTURES}
    return h.form(".stack.player-editor", act("save"))[
        field("Name", "name", fields, data_autofocus=True),
        choices("Picture", pictures, picture, "pick_picture"),
        h.div(".cluster")[
            submit_button("Save", picture="check"),
            button("Delete", act("delete"), kind="danger", picture="delete")
            if can_delete
            else None,
        ],
    ]


def _erase_question(profile_id: str, name: str) -> Node:
    return h.div(".stack")[
        h.p[
            f"All of {name}’s stars and games on this device will go, and any class lists and "
            "results. This cannot be undone."
        ],
        h.div(".cluster")[
            button("Keep", act("close_dialog"), kind="primary", data_autofocus=True),
            button("Erase for ever", act("erase", profile_id), kind="danger"),
        ],
    ]

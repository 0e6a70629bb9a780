"""Choosing, adding, renaming and deleting the players of a shared device."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.storage.profile import PICTURES
from swapsolve.web.players.names import PICTURE_NAMES, name_of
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


class Player(NamedTuple):
    id: str
    name: Words
    picture: str
    is_active: bool


class Chooser(Screen):
    title = _("Who is playing?")

    def open(self) -> None:
        self.picture = PICTURES[0]
        self.shown()

    def shown(self) -> None:
        self.players = [
            Player(one.id, name_of(one.name), one.picture, one.is_active)
            for one in self.app.profiles.everyone()
        ]

    def view(self) -> Node:
        deleted = [self._deleted_row(one) for one in self.players if not one.is_active]
        new = h.button("#add.player.player-new", act(self.add))[icon("plus"), _("New player")]
        return h.div(".stack")[
            h.ul(".players", data_arrows=True)[
                [self._tile(one) for one in self.players if one.is_active], h.li[new]
            ],
            h.div(".cluster")[
                link_button(_("Back up or move progress"), "#/backup", picture="download")
            ],
            fold("deleted", _("Deleted players"), h.ul(".rows")[deleted]) if deleted else None,
        ]

    def choose(self, profile_id: str) -> None:
        self._check_is_here(profile_id)
        self.app.switch_to(self.app.profiles.by_id(profile_id))
        self.app.go("#/")

    def add(self) -> None:
        self.fields["name"], self.picture = "", PICTURES[len(self.players) % len(PICTURES)]
        self.app.open_dialog(_("New player"), lambda: self._editor(""))

    def edit(self, profile_id: str) -> None:
        profile = self.app.profiles.by_id(profile_id)
        self.fields["name"], self.picture = str(name_of(profile.name)), profile.picture
        self.app.open_dialog(_("Change player"), lambda: self._editor(profile_id))

    def pick_picture(self, picture: str) -> None:
        self.picture = picture

    def save_new(self) -> None:
        self.choose(self.app.profiles.create(self.fields["name"], self.picture).id)

    def save(self, profile_id: str) -> None:
        self._check_is_here(profile_id)
        profile, typed = self.app.profiles.by_id(profile_id), self.fields["name"]
        # A player with no name is shown a word for that, which must not become their name.
        name = profile.name if typed == str(name_of(profile.name)) else typed
        self.app.profiles.rename(profile, name, self.picture)
        self._look_again()

    def delete(self, profile_id: str) -> None:
        self._check_is_here(profile_id)
        profile = self.app.profiles.by_id(profile_id)
        was_playing = profile_id == self.app.profiles.current.id

        def undo() -> None:
            self.restore(profile_id)
            if was_playing:
                # Or their next game would go to whoever stood in.
                self.app.switch_to(profile)
                self.app.go("#/profiles")

        self.app.profiles.delete(profile)
        self.app.switch_to(self.app.profiles.current)
        self._look_again()
        deleted = _("{name} is deleted.", name=name_of(profile.name))
        self.app.notify(deleted, offer=(_("Undo"), undo))

    def restore(self, profile_id: str) -> None:
        profile = self.app.profiles.by_id(profile_id)
        if not profile.exists:
            self._look_again()
            raise Refusal(_("That player was erased in another tab."))
        self.app.profiles.restore(profile)
        self.app.switch_to(self.app.profiles.current)
        self._look_again()

    def ask_to_erase(self, profile_id: str) -> None:
        name = name_of(self.app.profiles.by_id(profile_id).name)
        self.app.open_dialog(_("Erase for ever?"), lambda: self._erase_question(profile_id, name))

    def erase(self, profile_id: str) -> None:
        profile = self.app.profiles.by_id(profile_id)
        if profile.is_active:
            self._look_again()
            raise Refusal(_("That player was brought back in another tab, so nothing was erased."))
        self.app.profiles.erase(profile)
        self.app.notices.clear()
        self._look_again()

    def _check_is_here(self, profile_id: str) -> None:
        if not self.app.profiles.by_id(profile_id).is_active:
            self._look_again()
            raise Refusal(_("That player was deleted in another tab."))

    def _look_again(self) -> None:
        self.app.close_dialog()
        self.shown()

    def _tile(self, player: Player) -> Node:
        is_current = player.id == self.app.profiles.current.id
        return h.li(id=f"player-{player.id}")[
            h.button(".player", act(self.choose, player.id), aria_current=str(is_current).lower())[
                avatar(player.picture), h.span[player.name]
            ],
            icon_button("edit", _("Change {name}", name=player.name), act(self.edit, player.id)),
        ]

    def _deleted_row(self, player: Player) -> Node:
        return h.li[
            h.strong[avatar(player.picture), " ", player.name],
            button(_("Bring back"), act(self.restore, player.id), picture="undo"),
            button(pgettext("player", "Erase"), act(self.ask_to_erase, player.id), kind="danger"),
        ]

    def _editor(self, profile_id: str) -> Node:
        pictures: dict[str, Node] = {
            picture: [avatar(picture), h.span(".unseen")[name]]
            for picture, name in PICTURE_NAMES.items()
        }
        save = act(self.save, profile_id) if profile_id else act(self.save_new)
        return h.form(".stack.player-editor", save)[
            field(_("Name"), "name", self.fields, data_autofocus=True),
            choices(_("Picture"), pictures, self.picture, self.pick_picture),
            h.div(".cluster")[
                submit_button(_("Save"), picture="check"),
                button(_("Delete"), act(self.delete, profile_id), kind="danger", picture="delete")
                if profile_id
                else None,
            ],
        ]

    def _erase_question(self, profile_id: str, name: Words) -> Node:
        keep = act(self.app.close_dialog)
        return h.div(".stack")[
            h.p[
                _(
                    "All of {name}’s stars and games on this device will go, and any class lists "
                    "and results. This cannot be undone.",
                    name=name,
                )
            ],
            h.div(".cluster")[
                button(pgettext("player", "Keep"), keep, kind="primary", data_autofocus=True),
                button(_("Erase for ever"), act(self.erase, profile_id), kind="danger"),
            ],
        ]

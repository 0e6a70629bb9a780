"""Saving progress to a file, and merging a file into this device."""

import re

from htpy import Node, div, h2, p, section

from swapsolve.storage.backup import (
    SavedProfile,
    merge_into,
    owner_of,
    read_backup,
    restore,
    write_backup,
)
from swapsolve.storage.documents import compact
from swapsolve.storage.profile import DEFAULT_NAME, Profile
from swapsolve.web.device import Upload
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, file_button

_JSON = "application/json"


class Backup(Screen):
    title = "Back up and move"

    def open(self) -> None:
        self.loaded: list[SavedProfile] = []

    def view(self) -> Node:
        profiles = self.app.profiles
        damaged = len(self.app.vault.set_aside_texts())
        return backup_view(profiles.current.badge.name, len(profiles.active()), damaged)

    def on_export_mine(self) -> None:
        current = self.app.profiles.current
        self._export(re.sub(r"\W+", "-", current.badge.name).strip("-"), [current])

    def on_export_all(self) -> None:
        self._export("everyone", self.app.profiles.active())

    def on_export_damaged(self) -> None:
        text = compact(self.app.vault.set_aside_texts())
        self.app.device.download("swap-and-solve-damaged.json", text, _JSON)

    def on_load(self, uploads: list[Upload]) -> None:
        self.loaded = read_backup(uploads[0].content)
        first, profiles = self.loaded[0], self.app.profiles
        if len(self.loaded) > 1 or owner_of(first, profiles, by_badge=False):
            self._finish(restore(self.loaded, profiles))
            return
        # Two children may share a name and a picture, and a merge cannot be undone.
        name = first.badge.name
        namesakes = [
            one
            for one in profiles.active()
            if name != DEFAULT_NAME and one.badge.name.casefold() == name.casefold()
        ]
        likely = {one.id: one.badge.name for one in (*namesakes, profiles.current)}
        self.app.open_dialog("Whose is it?", lambda: _owner_question(name, likely))

    def on_add_player(self) -> None:
        self._finish(restore(self.loaded, self.app.profiles, by_badge=False))

    def on_merge_into(self, profile_id: str) -> None:
        owner = self.app.profiles.by_id(profile_id)
        merge_into(owner, self.loaded[0], self.app.vault)
        self._finish([owner])

    def _export(self, name: str, profiles: list[Profile]) -> None:
        file_name = f"swap-and-solve-{name}-{self.app.device.today()}.json"
        self.app.device.download(file_name, write_backup(self.app.vault, profiles), _JSON)
        if len(profiles) == len(self.app.profiles.active()):
            self.app.profiles.reset_backup_reminder()
        self.app.notify(f"Look for {file_name} in your downloads.", tone="good")

    def _finish(self, owners: list[Profile]) -> None:
        self.app.close_dialog()
        self.app.switch_to(owners[0] if len(owners) == 1 else self.app.profiles.current)
        who = owners[0].badge.name if len(owners) == 1 else f"{len(owners)} players"
        self.app.notify(f"Added the progress of {who}. Nothing here was lost.", tone="good")


def backup_view(name: str, players: int, damaged: int) -> Node:
    return div(".stack.narrow")[
        _part(
            "Save to a file",
            "Progress lives in this browser only. A file keeps it safe, or takes it elsewhere.",
            button(
                f"Save {name}’s progress", act("export_mine"), kind="primary", picture="download"
            ),
            button(f"Save all {players} players", act("export_all")) if players > 1 else None,
        ),
        _part(
            "Load a file",
            "Its stars, games, class lists and results are added to those here. Nothing is lost.",
            file_button("Choose a backup", "load", ".json,application/json"),
        ),
        _part(
            "Damaged saves",
            f"Saves that could not be read are kept just as they were found: {damaged} so far.",
            button("Save them to a file", act("export_damaged"), picture="download"),
        )
        if damaged
        else None,
    ]


def _part(heading: str, words: str, *buttons: Node) -> Node:
    return section(".panel.stack")[h2[heading], p[words], div(".cluster")[buttons]]


def _owner_question(theirs: str, likely: dict[str, str]) -> Node:
    return div(".stack")[
        p[f"This file holds the progress of {theirs}. Once added to a player’s, it stays."],
        [
            button(f"Add it to {name}’s", act("merge_into", profile_id), picture="person")
            for profile_id, name in likely.items()
        ],
        button("Make a new player", act("add_player"), picture="plus"),
    ]

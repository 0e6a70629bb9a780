"""Saving progress to a file, loading one, and carrying progress from Safari into the app."""

import re

from htpy import Node, div, form, h2, li, ol, p, section

from swapsolve.core.messages import Words, _, listed, ngettext, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import compact
from swapsolve.storage.backup import SavedProfile, doubts, read_backup, restore, write_backup
from swapsolve.storage.documents import Trouble
from swapsolve.storage.profile import Profile
from swapsolve.web.device import LARGEST_FILE
from swapsolve.web.players.names import name_of
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Upload, act
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.controls import button, field, file_button, fold, submit_button

_JSON = "application/json"


class Backup(Screen):
    title = _("Back up and move")

    def open(self) -> None:
        self._backup: list[SavedProfile] = []
        #: For each player in the file who is yet to be asked about, who here they may be.
        self._doubts: dict[str, list[Profile]] = {}
        self._same_as: dict[str, str] = {}
        self.shown()

    def shown(self) -> None:
        self._players = self.app.profiles.active()
        self._unreadable = self.app.documents.unreadable()

    def view(self) -> Node:
        platform = self.app.device.platform
        safari = self._into_the_app if platform.is_installed else self._out_of_safari
        mine = _("Save {name}’s progress", name=name_of(self.app.profiles.current.name))
        everyone = ngettext("Save {count} player", "Save all {count} players", len(self._players))
        return div(".stack.narrow")[
            safari() if platform.is_safari else None,
            _part(
                _("Save to a file"),
                _(
                    "Progress lives in this browser only. "
                    "A file keeps it safe, or takes it elsewhere."
                ),
                button(
                    mine,
                    act(self.export_mine),
                    kind="plain" if platform.is_safari else "primary",
                    picture="download",
                ),
                button(everyone, act(self.export_all)) if len(self._players) > 1 else None,
            ),
            _part(
                _("Load a file"),
                _("Its stars, games, class lists and results are added to those here."),
                file_button(_("Choose a backup"), self.load_file, ".json,application/json"),
            ),
            self._damaged() if self._unreadable else None,
        ]

    # Saving.

    def export_mine(self) -> None:
        current = self.app.profiles.current
        self._export(re.sub(r"\W+", "-", current.name).strip("-"), [current])

    def export_all(self) -> None:
        self._export("everyone", self.app.profiles.active())

    def copy_progress(self) -> None:
        self.app.copy(write_backup(self.app.profiles, self.app.profiles.active()))
        self.app.reminder.note_knows_about_safari()

    def export_damaged(self) -> None:
        self.app.device.download("swap-and-solve-damaged.json", compact(self._unreadable), _JSON)

    def ask_to_erase_damaged(self) -> None:
        question = p[_("A later version of the game might read them. This cannot be undone.")]
        self.app.open_dialog(
            _("Erase for ever?"),
            lambda: div(".stack")[
                question, div[button(_("Erase for ever"), act(self.erase_damaged), kind="danger")]
            ],
        )

    def erase_damaged(self) -> None:
        self.app.documents.remove(*self._unreadable)
        self.app.documents.troubles.discard(Trouble.DAMAGED)
        self.app.close_dialog()
        self.shown()

    def _export(self, name: str, chosen: list[Profile]) -> None:
        file_name = f"swap-and-solve-{name}-{self.app.device.today()}.json"
        self.app.device.download(file_name, write_backup(self.app.profiles, chosen), _JSON)
        if len(chosen) == len(self.app.profiles.active()):
            self.app.reminder.reset()
        self.app.notify(_("Look for {file} in your downloads.", file=file_name), tone="good")

    # Loading.

    def load_file(self, uploads: list[Upload]) -> None:
        self._load(uploads[0].content)

    def paste_progress(self) -> None:
        self.app.device.paste(lambda text: self.app.run(lambda: self._load_text(text)))

    def load_pasted(self) -> None:
        self._load_text(self.fields.get("pasted", ""))

    def same_player(self, saved_id: str, profile_id: str) -> None:
        self._same_as[saved_id] = profile_id
        self.new_player(saved_id)

    def new_player(self, saved_id: str) -> None:
        self._doubts.pop(saved_id, None)
        self._go_on()

    def _load_text(self, text: str | None) -> None:
        if not text or not text.strip().startswith("{") or len(text) > LARGEST_FILE:
            raise Refusal(_("No progress was pasted. In Safari, tap Copy my progress first."))
        self._load(text.encode(errors="replace"))

    def _load(self, content: bytes) -> None:
        self._backup = read_backup(content)
        self._doubts, self._same_as = doubts(self._backup, self.app.profiles), {}
        self._go_on()

    def _go_on(self) -> None:
        """Two children may share a name and a picture, and joining them cannot be undone."""
        self.app.close_dialog()
        if saved := next((one for one in self._backup if one.id in self._doubts), None):
            self.app.open_dialog(_("Whose is it?"), lambda: self._owner_question(saved))
            return
        owners, changed_apart = restore(self._backup, self.app.profiles, self._same_as)
        self.app.switch_to(owners[0] if len(owners) == 1 else self.app.profiles.current)
        if self.app.device.platform.is_installed:
            self.app.reminder.note_knows_about_safari()
        self.app.device.ask_for_lasting_storage()
        self.fields.clear()
        self.shown()
        added = ngettext(
            "Added the progress of {count} player.",
            "Added the progress of {count} players.",
            len(owners),
        )
        if len(owners) == 1:
            added = _("Added the progress of {name}.", name=name_of(owners[0].name))
        both = _(
            "Changed both here and there, with both sets of changes kept: {names}.",
            names=listed(changed_apart),
        )
        self.app.confirm_saved(sentences(added, both if changed_apart else None))

    # Drawing.

    def _owner_question(self, saved: SavedProfile) -> Node:
        taken = self._same_as.values()
        likely = [one for one in self._doubts[saved.id] if one.id not in taken]
        words = _(
            "This file holds the progress of {name}. Once added to a player’s, it stays.",
            name=name_of(saved.name),
        )
        return div(".stack.owner-question")[
            p[avatar(saved.picture), words],
            [
                button(
                    [avatar(one.picture), _("Add it to {name}’s", name=name_of(one.name))],
                    act(self.same_player, saved.id, one.id),
                )
                for one in likely
            ],
            button(_("Make a new player"), act(self.new_player, saved.id), picture="plus"),
        ]

    def _out_of_safari(self) -> Node:
        if self.app.device.platform.is_ios:
            why = _(
                "Safari forgets your progress if you stay away for seven days. "
                "On the Home Screen, the game keeps it."
            )
            install = _("Tap the browser’s Share button, then Add to Home Screen.")
        else:
            why = _(
                "Safari forgets your progress if you stay away for seven days. "
                "In the Dock, the game keeps it."
            )
            install = _("In Safari’s File menu, choose Add to Dock.")
        copy = button(
            _("Copy my progress"), act(self.copy_progress), kind="primary", picture="copy"
        )
        return section("#safari.panel.stack")[
            h2[_("Keep your progress")],
            p[why],
            ol(".keeping-steps")[
                li[copy],
                li[install],
                li[_("Open the game from its new icon. It starts empty, so tap Bring it in.")],
            ],
        ]

    def _into_the_app(self) -> Node:
        by_hand = form(".stack", act(self.load_pasted))[
            field(_("Paste it here"), "pasted", self.fields, rows=2, dir="ltr"),
            div[submit_button(_("Add this progress"), kind="plain")],
        ]
        paste = act(self.paste_progress)
        return section("#safari.panel.stack")[
            h2[_("Bring your progress from Safari")],
            ol(".keeping-steps")[
                li[_("Open the game in Safari, and go to My progress, then Back up.")],
                li[_("Tap Copy my progress, and come back here.")],
                li[
                    button(_("Paste my progress"), paste, kind="primary", picture="copy")
                    if self.app.device.platform.can_paste
                    else by_hand
                ],
            ],
            fold("by-hand", _("If that does not work"), by_hand)
            if self.app.device.platform.can_paste
            else None,
        ]

    def _damaged(self) -> Node:
        return _part(
            _("Damaged saves"),
            ngettext(
                "{count} save could not be read. It is kept, and each update tries it again.",
                "{count} saves could not be read. They are kept, and each update tries them again.",
                len(self._unreadable),
            ),
            button(_("Save them to a file"), act(self.export_damaged), picture="download"),
            button(_("Erase them"), act(self.ask_to_erase_damaged), kind="danger"),
        )


def _part(heading: Words, words: Words, *buttons: Node) -> Node:
    return section(".panel.stack")[h2[heading], p[words], div(".cluster")[buttons]]

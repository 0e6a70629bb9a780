"""Messages over any screen: one passing message, and standing ones about storage and updates."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from htpy import Node, div, p

from swapsolve.storage.documents import Trouble, Vault
from swapsolve.web.device import Cancel, Device
from swapsolve.web.ui.controls import act, button, icon_button, link_button

Tone = Literal["info", "good", "problem"]

SECONDS_SHOWN = 6

TROUBLES = {
    Trouble.BLOCKED: "This browser is blocking storage. You can play, but progress is lost when "
    "the tab closes, unless you save a backup.",
    Trouble.FULL: "This browser’s storage is full. You can play, but new moves are not being "
    "saved. Save a backup, then make room.",
    Trouble.DAMAGED: "Some saved progress was damaged. It is set aside, and the rest is safe.",
    Trouble.NEWER: "Some progress was saved by a newer version, and has been left as it is. "
    "Update the game to open it and to save over it.",
}


class Message(NamedTuple):
    text: str
    tone: Tone
    offer: tuple[str, Callable[[], None]] | None


class Notices:
    def __init__(self, device: Device, vault: Vault, redraw: Callable[[], None]) -> None:
        self.message: Message | None = None
        self._drawn: Message | None = None
        self.dismissed: set[str] = set()
        self._device = device
        self._vault = vault
        self._redraw = redraw
        self._cancel_expiry: Cancel = lambda: None

    def show(self, text: str, tone: Tone, offer: tuple[str, Callable[[], None]] | None) -> None:
        self.clear()
        self.message = Message(text, tone, offer)
        # A problem or an offer needs reading or answering, so it waits for the next action.
        if tone != "problem" and offer is None:
            self._expire_soon()

    def clear(self) -> None:
        self._cancel_expiry()
        self.message = None

    def clear_problem(self) -> None:
        if self.message and self.message.tone == "problem":
            self.clear()

    def leave_screen(self) -> None:
        """An offer made on the last screen gets a few more seconds; one made for the next stays."""
        self.clear_problem()
        if self.message and self.message.offer and self.message is self._drawn:
            self._expire_soon()

    def view(self) -> tuple[Node, Node]:
        """The standing notices, and the passing message."""
        self._drawn = self.message
        standing = [
            _banner(trouble.value, text, link_button("Backup", "#/backup"))
            for trouble, text in TROUBLES.items()
            if trouble in self._vault.troubles and trouble.value not in self.dismissed
        ]
        if self._device.offline.state == "update" and "update" not in self.dismissed:
            text = "A new version is ready. Your game will be kept."
            standing.append(_banner("update", text, button("Update", act("apply_update"))))
        return standing, self.message and _toast(self.message)

    def _expire_soon(self) -> None:
        self._cancel_expiry()
        self._cancel_expiry = self._device.after(SECONDS_SHOWN, self._expire)

    def _expire(self) -> None:
        self.message = None
        self._redraw()


def _banner(name: str, text: str, way_on: Node) -> Node:
    return div(".banner", id=f"notice-{name}", role="alert")[
        p[text], way_on, icon_button("close", "Close this notice", act("dismiss_notice", name))
    ]


def _toast(message: Message) -> Node:
    return div(f"#message.toast.toast-{message.tone}")[
        p[message.text],
        message.offer and button(message.offer[0], act("take_offer")),
        icon_button("close", "Close this message", act("dismiss_message")),
    ]

"""Toasts over any screen: one passing message, and standing ones about storage and updates."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from htpy import Node, div, p

from swapsolve.core.messages import Words, _
from swapsolve.storage.documents import Documents, Trouble
from swapsolve.web.device import Cancel, Device
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, link_button
from swapsolve.web.ui.speaker import speaker

Tone = Literal["info", "good", "problem"]
#: A button in a message: its label, and what it does.
Offer = tuple[Words, Callable[[], None]]

SECONDS_SHOWN = 6

TROUBLES = {
    Trouble.BLOCKED: _(
        "This browser is blocking storage. You can play, but progress is lost when the tab "
        "closes, unless you save a backup."
    ),
    Trouble.FULL: _(
        "This browser’s storage is full, so new work is not being saved. Save a backup, then "
        "erase what you no longer need."
    ),
    Trouble.PRUNED: _("Storage was nearly full, so the oldest replays of free play were removed."),
    Trouble.DAMAGED: _("Some saved progress could not be read. It is kept, and the rest is safe."),
    Trouble.NEWER: _(
        "Some progress was saved by a newer version, and has been left as it is. Update the game "
        "to open it and to save over it."
    ),
}


class Toast(NamedTuple):
    text: Words
    tone: Tone
    offer: Offer | None


class Notices:
    def __init__(
        self,
        device: Device,
        documents: Documents,
        redraw: Callable[[], None],
        read_aloud: Callable[[Words], None],
    ) -> None:
        self.message: Toast | None = None
        self._drawn: Toast | None = None
        self.dismissed: set[str] = set()
        self._device = device
        self._documents = documents
        self._redraw = redraw
        self._read_aloud = read_aloud
        self._banners: dict[str, Words] = {}
        self._cancel_expiry: Cancel = lambda: None

    def show(self, text: Words, tone: Tone, offer: Offer | None) -> None:
        self.clear()
        self.message = Toast(text, tone, offer)
        # A problem or an offer needs reading or answering, so it waits for the next action.
        if tone != "problem" and offer is None:
            self._expire_soon()

    def clear(self) -> None:
        self._cancel_expiry()
        self.message = None

    def clear_problem(self) -> None:
        if self.message and self.message.tone == "problem" and not self.message.offer:
            self.clear()

    def leave_screen(self) -> None:
        """An offer made on the last screen gets a few more seconds; one made for the next stays."""
        self.clear_problem()
        if self.message and self.message.offer and self.message is self._drawn:
            self._expire_soon()

    def view(self, apply_update: Callable[[], None]) -> tuple[Node, Node]:
        """The standing notices, and the passing message."""
        self._drawn = self.message
        # A trouble that has passed is news again if it comes back.
        self.dismissed -= {one.value for one in Trouble if one not in self._documents.troubles}
        standing = [
            self._banner(trouble.value, text, link_button(_("Backup"), "#/backup"))
            for trouble, text in TROUBLES.items()
            if trouble in self._documents.troubles and trouble.value not in self.dismissed
        ]
        if self._device.offline.state == "update" and "update" not in self.dismissed:
            text = _("A new version is ready. Your game will be kept.")
            standing.append(self._banner("update", text, button(_("Update"), act(apply_update))))
        return standing, self.message and self._toast(self.message)

    def _expire_soon(self) -> None:
        self._cancel_expiry()
        self._cancel_expiry = self._device.after(SECONDS_SHOWN, self._expire)

    def _expire(self) -> None:
        self.message = None
        self._redraw()

    def dismiss_notice(self, name: str) -> None:
        self.dismissed.add(name)

    def dismiss_message(self) -> None:
        self.clear()

    def read_notice(self, name: str) -> None:
        self._read_aloud(self._banners[name])

    def read_message(self) -> None:
        # Any tap clears a problem, but this one is to hear it.
        if message := self._drawn:
            self.show(*message)
            self._read_aloud(message.text)

    def take_offer(self) -> None:
        message = self.message
        self.clear()
        if message and message.offer:
            message.offer[1]()

    def _banner(self, name: str, text: Words, way_on: Node) -> Node:
        close = icon_button("close", _("Close this notice"), act(self.dismiss_notice, name))
        self._banners[name] = text
        read = speaker(self.read_notice, name, name=f"speak-{name}")
        return div(".banner", id=f"notice-{name}", role="alert")[read, p[text], way_on, close]

    def _toast(self, message: Toast) -> Node:
        return div(f"#message.toast.toast-{message.tone}")[
            speaker(self.read_message, name="speak-message"),
            p[message.text],
            message.offer and button(message.offer[0], act(self.take_offer)),
            icon_button("close", _("Close this message"), act(self.dismiss_message)),
        ]

"""Remembers where the caret stood in a text box, for the on-screen keys that take its focus."""

from pyscript import document
from pyscript.ffi import create_proxy

from swapsolve.web.browser.bridge import Js

TEXT_BOX = "input:not([type])"
#: The focus going anywhere else means that the player has left the box.
_ITS_KEYS = "[data-zone], #keypad, #dialog"


class CaretKeeper:
    def __init__(self) -> None:
        #: For the box that lost the focus, by its id and its text then.
        self._left: dict[tuple[str, str], str] = {}
        self._listener = create_proxy(self._leave)
        self._is_watching = False

    def watch(self, has_boxes: bool) -> None:
        """Only a page with a box listens, as each call into Python delays a tap's click."""
        if has_boxes != self._is_watching:
            self._is_watching = has_boxes
            change = document.addEventListener if has_boxes else document.removeEventListener
            change("focusout", self._listener)

    def text_after(self, box_id: str) -> str:
        box = document.getElementById(box_id)
        if not box or not box.matches(TEXT_BOX):
            return ""
        if document.activeElement == box:
            return _after_caret(box)
        return self._left.get((box_id, box.value), "")

    def _leave(self, event: Js) -> None:
        left, entered = event.target, event.relatedTarget
        if left.matches(TEXT_BOX):
            self._left = {(left.id, left.value): _after_caret(left)}
        # Safari gives a tapped button's focus to <main>.
        if self._left and entered and entered.id != "main" and not entered.closest(_ITS_KEYS):
            self._left = {}


def _after_caret(box: Js) -> str:
    """A selection counts as a caret at its end: Tab selects all, just in passing through."""
    return str(box.value[box.selectionEnd :])

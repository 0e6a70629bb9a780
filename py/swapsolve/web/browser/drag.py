"""Dragging a piece marked data-drag onto a place marked data-drop. The page is not redrawn."""

from collections.abc import Callable

from pyodide.ffi import create_proxy

from js import document
from swapsolve.web.browser.bridge import Js, listen

#: A shakier finger than this is dragging, not tapping.
_SLOP_PIXELS = 10
_CLICK_FOLLOWS_MS = 100


class Dragger:
    def __init__(self, on_drop: Callable[[str, str], None]) -> None:
        self._on_drop = on_drop
        self._piece: Js = None
        #: The box marked data-clips that it came from, which must let it be seen outside.
        self._box: Js = None
        self._origin = (0.0, 0.0)
        self._moved = False
        self._ended_at = -_CLICK_FOLLOWS_MS
        self._over: Js = None
        #: Heard only when they can matter, as each call into Python delays a tap's click.
        self._on_move, self._on_release = create_proxy(self._move), create_proxy(self._release)
        listen(document, "pointerdown", self._press)
        listen(document, "pointercancel", lambda _event: self._put_down())

    def caused(self, click: Js) -> bool:
        """Whether this click is only the end of a drag."""
        return bool(click.timeStamp - self._ended_at < _CLICK_FOLLOWS_MS)

    def _press(self, event: Js) -> None:
        self._put_down()
        piece = event.target.closest("[data-drag]")
        if piece and event.isPrimary and event.button == 0:
            self._piece, self._origin = piece, (event.clientX, event.clientY)
            document.addEventListener("pointermove", self._on_move)

    def _move(self, event: Js) -> None:
        if not (self._moved or event.buttons):
            self._put_down()  # It was a tap.
            return
        right, down = event.clientX - self._origin[0], event.clientY - self._origin[1]
        if not self._moved and abs(right) + abs(down) > _SLOP_PIXELS:
            self._moved = True
            document.addEventListener("pointerup", self._on_release)
            self._piece.classList.add("dragging")
            self._box = self._piece.closest("[data-clips]")
            if self._box:
                self._box.classList.add("lets-out")
        if self._moved:
            self._piece.style.translate = f"{right}px {down}px"
            self._hover(_place_under(event))

    def _release(self, event: Js) -> None:
        self._ended_at = event.timeStamp
        place = _place_under(event)
        piece = self._piece.getAttribute("data-drag")
        # The piece is still under the finger, so it slides home from there.
        if place and isinstance(piece, str):
            self._on_drop(piece, place.getAttribute("data-drop"))
        self._put_down()

    def _put_down(self) -> None:
        if self._piece:
            document.removeEventListener("pointermove", self._on_move)
        if self._moved:
            document.removeEventListener("pointerup", self._on_release)
            self._piece.classList.remove("dragging")
            self._piece.style.translate = ""
        if self._box:
            self._box.classList.remove("lets-out")
        self._hover(None)
        self._piece, self._box, self._moved = None, None, False

    def _hover(self, place: Js) -> None:
        if self._over:
            self._over.classList.remove("drop-here")
        if place:
            place.classList.add("drop-here")
        self._over = place


def _place_under(event: Js) -> Js:
    element = document.elementFromPoint(event.clientX, event.clientY)
    return element and element.closest("[data-drop]")

"""The few listeners that turn what happens on the page into calls on the app."""

import asyncio

from pyodide.ffi import JsException

from js import document, location, window
from swapsolve.web.browser.bridge import Js, listen
from swapsolve.web.browser.drag import Dragger
from swapsolve.web.browser.focus import move_by_arrow
from swapsolve.web.device import LARGEST_FILE, Upload
from swapsolve.web.shell.app import App
from swapsolve.web.ui.controls import SEPARATOR

_DOUBLE_TAP_MS = 350
_ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
_PRESSABLE = "a, button, summary, input"
_WRITING_KEYS = "[data-zone] button, #keypad button"
_TYPING = "input:not([type=file]), textarea, select"


def _call_of(element: Js) -> list[str]:
    """An element's action and its arguments."""
    args = element.getAttribute("data-args")
    given = args.split(SEPARATOR) if isinstance(args, str) else []
    return [element.getAttribute("data-action"), *given]


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dragger = Dragger(lambda piece, place: app.act("drop", piece, place))
        self._last_tap: tuple[float, list[str]] = (0.0, [])
        #: The cube or key that has the focus only because a mouse or finger pressed it.
        self._pointed_at: Js = None
        self._reading: asyncio.Future[None] | None = None

    def listen(self) -> None:
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "change", self._change)
        listen(document, "submit", self._submit)
        listen(document, "keydown", self._key)
        listen(document, "visibilitychange", lambda _: self._app.set_visible(not document.hidden))
        listen(window, "focus", lambda _: self._app.catch_up())
        listen(window, "hashchange", lambda _: self._app.open(location.hash))

    def _click(self, event: Js) -> None:
        target = event.target.closest("a[href], button, #scrim, #dialog")
        if not target or self._dragger.caused(event):
            return
        self._pointed_at = target if event.detail and target.matches(_WRITING_KEYS) else None
        call = _call_of(target) if target.hasAttribute("data-action") else []
        if self._is_slip(event, target, call):
            event.preventDefault()
        elif call:
            self._app.act(*call)
        elif target.getAttribute("href") == location.hash:
            # A link to this very address fires no hashchange.
            self._app.open(location.hash)

    def _is_slip(self, event: Js, target: Js, call: list[str]) -> bool:
        """A double tap's second half would repeat a move, or hit what came under the finger."""
        when, previous = self._last_tap
        self._last_tap = (event.timeStamp, call)
        is_meant = target.hasAttribute("data-repeat") and call[:1] == previous[:1]
        return bool(event.detail > 1 and event.timeStamp - when < _DOUBLE_TAP_MS and not is_meant)

    def _input(self, event: Js) -> None:
        control = event.target
        if control.matches(_TYPING) and control.name:
            action, *args = _call_of(control)
            self._app.typed(control.name, control.value, action or None, *args)

    def _change(self, event: Js) -> None:
        if event.target.matches("input[type=file]"):
            self._reading = asyncio.ensure_future(self._read_files(event.target))

    async def _read_files(self, control: Js) -> None:
        files, call, screen = list(control.files), _call_of(control), self._app.screen
        # Emptied, so that choosing the same file again is a change too.
        control.value = ""
        if sum(file.size for file in files) > LARGEST_FILE:
            self._complain(f"That is too large. The most is {LARGEST_FILE // 1_000_000} MB.")
            return
        try:
            uploads = [Upload(file.name, (await file.arrayBuffer()).to_bytes()) for file in files]
        except JsException:
            self._complain("That file could not be read. It may have been moved or unplugged.")
            return
        if uploads and self._app.screen is screen:
            self._app.act(call[0], *call[1:], uploads)

    def _complain(self, text: str) -> None:
        self._app.run(lambda: self._app.notify(text, tone="problem"))

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        if event.target.hasAttribute("data-action"):
            self._app.act(*_call_of(event.target))

    def _key(self, event: Js) -> None:
        # Autofill sends key events that have no key.
        key = getattr(event, "key", None) or ""
        if key == "Tab" or key in _ARROWS:
            self._pointed_at = None
        if event.target.matches(_TYPING) and key != "Escape":
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        # After tapping out a Solution, Enter means "hand in", and not that last cube again.
        is_shortcut = key == "Enter" and self._pointed_at and event.target == self._pointed_at
        if key in (" ", "Enter") and event.target.matches(_PRESSABLE) and not is_shortcut:
            return
        moved = key in _ARROWS and move_by_arrow(key)
        if moved or self._app.press(key.lower() if len(key) == 1 else key):
            event.preventDefault()

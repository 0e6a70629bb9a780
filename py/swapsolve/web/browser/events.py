"""The few listeners that turn what happens on the page into calls on the app."""

import asyncio

from pyodide.ffi import JsException

from js import document, location, window
from swapsolve.core.messages import Message, _
from swapsolve.web.browser.bridge import Js, listen
from swapsolve.web.browser.drag import Dragger
from swapsolve.web.browser.focus import move_by_arrow
from swapsolve.web.device import LARGEST_FILE
from swapsolve.web.shell.shell import Shell
from swapsolve.web.ui.actions import ADDRESS_PARTS, Address, Upload

_DOUBLE_TAP_MS = 350
_ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
_PRESSABLE = "a, button, summary, input"
_WRITING_KEYS = "[data-zone] button, #keypad button"
_TYPING = "input:not([type=file]), textarea, select"


def _address_of(element: Js) -> Address:
    return tuple(element.getAttribute(part) or "" for part in ADDRESS_PARTS)


class Events:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._dragger = Dragger(shell.drop)
        self._last_tap: tuple[float, Address] = (0.0, ())
        #: The cube or key that has the focus only because a mouse or finger pressed it.
        self._pointed_at: Js = None
        self._reading: asyncio.Future[None] | None = None

    def listen(self) -> None:
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "change", self._change)
        listen(document, "submit", self._submit)
        listen(document, "keydown", self._key)
        listen(
            document,
            "visibilitychange",
            lambda _event: self._shell.set_visible(not document.hidden),
        )
        listen(window, "focus", lambda _event: self._shell.catch_up())
        listen(window, "hashchange", lambda _event: self._shell.open(location.hash))

    def _click(self, event: Js) -> None:
        target = event.target.closest("a[href], button, #scrim, #dialog")
        if not target or self._dragger.caused(event):
            return
        self._pointed_at = target if event.detail and target.matches(_WRITING_KEYS) else None
        call = _address_of(target)
        if self._is_slip(event, target, call):
            event.preventDefault()
        elif call[0]:
            self._shell.act(call)
        elif target.getAttribute("href") == location.hash:
            # A link to this very address fires no hashchange.
            self._shell.open(location.hash)

    def _is_slip(self, event: Js, target: Js, call: Address) -> bool:
        """A double tap's second half would repeat a move, or hit what came under the finger."""
        when, previous = self._last_tap
        self._last_tap = (event.timeStamp, call)
        is_meant = target.hasAttribute("data-repeat") and call[:1] == previous[:1]
        return bool(event.detail > 1 and event.timeStamp - when < _DOUBLE_TAP_MS and not is_meant)

    def _input(self, event: Js) -> None:
        control = event.target
        if control.matches(_TYPING) and control.name:
            call = _address_of(control)
            self._shell.typed(control.name, control.value, call if call[0] else None)

    def _change(self, event: Js) -> None:
        if event.target.matches("input[type=file]"):
            self._reading = asyncio.ensure_future(self._read_files(event.target))

    async def _read_files(self, control: Js) -> None:
        files, call, screen = list(control.files), _address_of(control), self._shell.screen
        # Emptied, so that choosing the same file again is a change too.
        control.value = ""
        if sum(file.size for file in files) > LARGEST_FILE:
            most = LARGEST_FILE // 1_000_000
            self._complain(_("That is too large. The most is {most} MB.", most=most))
            return
        try:
            uploads = [Upload(file.name, (await file.arrayBuffer()).to_bytes()) for file in files]
        except JsException:
            self._complain(_("That file could not be read. It may have been moved or unplugged."))
            return
        if uploads and self._shell.screen is screen:
            self._shell.act(call, uploads)

    def _complain(self, text: Message) -> None:
        self._shell.run(lambda: self._shell.app.notify(text, tone="problem"))

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        if event.target.hasAttribute("data-action"):
            self._shell.act(_address_of(event.target))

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
        # A keyboard of another script has the Latin letters on the same keys.
        if key.isalpha() and not key.isascii() and event.code.startswith("Key"):
            key = event.code.removeprefix("Key")
        moved = key in _ARROWS and move_by_arrow(key)
        if moved or self._shell.press(key.lower() if len(key) == 1 else key):
            event.preventDefault()

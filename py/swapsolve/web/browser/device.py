"""The real Device: a browser tab."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import create_once_callable

import js
from js import console, document, history, location, navigator
from swapsolve.storage.documents import PREFIX
from swapsolve.storage.store import StorageBlocked, StorageFull
from swapsolve.web.browser import audio
from swapsolve.web.browser.bridge import plain
from swapsolve.web.browser.offline import Offline
from swapsolve.web.browser.packs import Packs
from swapsolve.web.browser.page import Page
from swapsolve.web.browser.storage import WebStorage
from swapsolve.web.browser.timers import Timers
from swapsolve.web.device import Cancel, Sound, Worker
from swapsolve.web.ui.board import Piece

#: Read by the start-up script, so that the first paint has the right colours.
THEME_KEY = PREFIX + "theme"
_DOWNLOAD_SECONDS = 60


class Browser:
    def __init__(self) -> None:
        self.on_offline_change: Callable[[], None] = lambda: None
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.offline = Offline(lambda: self.on_offline_change())
        self.packs = Packs()
        self._page = Page()
        self._timers = Timers()

    @property
    def address(self) -> str:
        return str(location.href).partition("#")[0]

    def now(self) -> float:
        return time.time()

    def steady_now(self) -> float:
        return float(js.performance.now()) / 1000

    def today(self) -> str:
        date = js.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._timers.after(seconds, callback)

    def show(self, page: Piece, title: str, *, new_screen: bool, focus: str | None) -> None:
        self._page.show(page, title, new_screen=new_screen, focus=focus)

    def text_after_caret(self, box_id: str) -> str:
        return self._page.carets.text_after(box_id)

    def set_link(self, link: str, *, replace: bool) -> None:
        (history.replaceState if replace else history.pushState)(None, "", link)

    def set_theme(self, theme: str) -> None:
        with suppress(StorageBlocked, StorageFull):
            if theme == "auto":
                document.documentElement.removeAttribute("data-theme")
                self.storage.remove(THEME_KEY)
            else:
                document.documentElement.setAttribute("data-theme", theme)
                self.storage.set(THEME_KEY, theme)

    def announce(self, text: str) -> None:
        self._page.announce(text)

    def speak(self, text: str) -> None:
        audio.speak(text)

    def can_speak(self) -> bool:
        return audio.local_voice() is not None

    def play(self, sound: Sound) -> None:
        audio.play(sound)

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        # The Clipboard API is missing over plain HTTP, as on a teacher's laptop; this is not.
        focused = document.activeElement
        area = document.createElement("textarea")
        area.className, area.value, area.readOnly = "unseen", text, True
        document.body.append(area)
        area.select()
        copied = bool(document.execCommand("copy"))
        area.remove()
        focused.focus()
        self.after(0, lambda: then(copied))

    def download(self, name: str, text: str, media_type: str) -> None:
        blob = js.Blob.new(js.Array.of(text), plain({"type": media_type}))
        link = document.createElement("a")
        link.href, link.download = js.URL.createObjectURL(blob), name
        link.click()
        self.after(_DOWNLOAD_SECONDS, lambda: js.URL.revokeObjectURL(link.href))

    def print(self) -> None:
        js.window.print()

    def toggle_fullscreen(self) -> None:
        if getattr(document, "fullscreenElement", None):
            document.exitFullscreen()
        elif getattr(document, "fullscreenEnabled", False):
            document.documentElement.requestFullscreen()

    def ask_for_lasting_storage(self) -> None:
        if hasattr(getattr(navigator, "storage", None), "persist"):
            navigator.storage.persist().catch(create_once_callable(lambda _error: None))

    def report_error(self, report: str) -> None:
        console.error(report)

    def has_pack(self, name: str) -> bool:
        return name in self.packs.loaded

    def load_pack(self, name: str, then: Callable[[bool], None]) -> None:
        loading = asyncio.ensure_future(self.packs.load(name))
        loading.add_done_callback(lambda done: then(done.result()))

    def pack_file(self, name: str) -> bytes:
        return self.packs.file(name)

    def start_worker(
        self, on_reply: Callable[[bytes], None], on_failure: Callable[[str], None]
    ) -> Worker:
        from swapsolve.web.browser.worker_link import WorkerLink

        return WorkerLink(on_reply, on_failure)

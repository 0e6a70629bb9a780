"""The real Device: a browser tab."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from pyscript import document, window

from swapsolve.core.messages import Habits
from swapsolve.play.host import Sound
from swapsolve.storage.documents import PREFIX
from swapsolve.storage.store import StorageBlocked, StorageFull
from swapsolve.web.browser import audio, handing
from swapsolve.web.browser.bridge import when_settled
from swapsolve.web.browser.habits import habits_of
from swapsolve.web.browser.offline import Offline
from swapsolve.web.browser.packs import Packs
from swapsolve.web.browser.page import Page
from swapsolve.web.browser.storage import WebStorage
from swapsolve.web.browser.timers import Timers
from swapsolve.web.camera import Watcher
from swapsolve.web.device import Cancel, Platform, Shared, Worker
from swapsolve.web.ui.board import Piece

#: Read by js/page/, so that the first paint has the right colours and words.
THEME_KEY = PREFIX + "theme"
LANGUAGE_KEY = PREFIX + "language"


class Browser:
    def __init__(self) -> None:
        #: Called when something that a screen may show has changed by itself.
        self.on_change: Callable[[], None] = lambda: None
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.offline = Offline(lambda: self.on_change())
        self._speech = audio.Speech(lambda: self.on_change())
        self.packs = Packs()
        self._page = Page()
        self._timers = Timers()

    @property
    def address(self) -> str:
        return str(window.location.href).partition("#")[0]

    @cached_property
    def platform(self) -> Platform:
        navigator = window.navigator
        # An iPad calls itself a Mac.
        is_ipad = "Macintosh" in navigator.userAgent and navigator.maxTouchPoints > 1
        return Platform(
            is_safari=navigator.vendor.startswith("Apple"),
            is_ios=is_ipad or any(name in navigator.userAgent for name in ("iPhone", "iPad")),
            is_installed=window.matchMedia("(display-mode: standalone)").matches
            or bool(getattr(navigator, "standalone", False)),
            can_share_text=handing.can_share("text"),
            can_paste=handing.can_paste(),
        )

    @property
    def browser_language(self) -> str:
        return str(window.swapsolveLanguage.ofBrowser)

    def now(self) -> float:
        return time.time()

    def steady_now(self) -> float:
        return float(window.performance.now()) / 1000

    def today(self) -> str:
        date = window.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._timers.after(seconds, callback)

    def after_paint(self, callback: Callable[[], None]) -> None:
        self._timers.after_paint(callback)

    def show(self, page: Piece, title: str, *, new_screen: bool, focus: str | None) -> None:
        self._page.show(page, title, new_screen=new_screen, focus=focus)

    def text_after_caret(self, box_id: str) -> str:
        return self._page.carets.text_after(box_id)

    def set_link(self, link: str, *, replace: bool) -> None:
        history = window.history
        (history.replaceState if replace else history.pushState)(None, "", link)

    def set_theme(self, theme: str) -> None:
        with suppress(StorageBlocked, StorageFull):
            if theme == "auto":
                document.documentElement.removeAttribute("data-theme")
                self.storage.remove(THEME_KEY)
            else:
                document.documentElement.setAttribute("data-theme", theme)
                self.storage.set(THEME_KEY, theme)

    def set_language(self, language: str) -> Habits:
        window.swapsolveLanguage(language)
        with suppress(StorageBlocked, StorageFull):
            self.storage.set(LANGUAGE_KEY, language)
        return habits_of(language)

    def announce(self, text: str) -> None:
        self._page.announce(text)

    def speak(self, text: str) -> None:
        self._speech.speak(text)

    def can_speak(self) -> bool:
        return self._speech.voice() is not None

    def play(self, sound: Sound) -> None:
        audio.play(sound)

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        handing.copy(text, then)

    def paste(self, then: Callable[[str | None], None]) -> None:
        handing.paste(then)

    def share_text(self, text: str, then: Callable[[Shared], None]) -> None:
        handing.share(text, then)

    def download(self, name: str, text: str, media_type: str) -> None:
        handing.download(name, handing.text_file(name, text, media_type))

    def open_camera(self, watcher: Watcher, lens_id: str = "") -> Cancel:
        from swapsolve.web.browser.camera import Camera

        return Camera(watcher).open(lens_id)

    def print(self) -> None:
        window.print()

    def toggle_fullscreen(self) -> None:
        if getattr(document, "fullscreenElement", None):
            document.exitFullscreen()
        elif getattr(document, "fullscreenEnabled", False):
            document.documentElement.requestFullscreen()

    def ask_for_lasting_storage(self) -> None:
        if hasattr(getattr(window.navigator, "storage", None), "persist"):
            asking = window.navigator.storage.persist()
            when_settled(asking, lambda _granted: None, lambda _name: None)

    def report_error(self, report: str) -> None:
        window.console.error(report)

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

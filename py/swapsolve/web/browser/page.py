"""Puts HTML on the page, keeping the nodes, the focus and the open folds that it can."""

from collections import deque

import js
from js import document
from swapsolve.web.browser.caret import CaretKeeper
from swapsolve.web.browser.focus import FocusKeeper
from swapsolve.web.browser.slide import Slider
from swapsolve.web.browser.timers import after_paint
from swapsolve.web.ui.stencils import SEAM, can_wait, changed_parts, id_of

_ANNOUNCEMENTS_KEPT = 3


class Page:
    def __init__(self) -> None:
        self._root = document.getElementById("app")
        self._html = self._title = ""
        self._morph_element = js.swapsolve.morph
        self._slider = Slider(self._root)
        self.carets = CaretKeeper()
        self._focus = FocusKeeper(self.carets)
        self._announcer = document.createElement("div")
        self._announcer.id, self._announcer.className = "announcer", "unseen"
        self._announcer.setAttribute("aria-live", "polite")
        document.body.append(self._announcer)
        self._waiting_parts: dict[str, str] = {}
        self._waiting_words: deque[str] = deque(maxlen=_ANNOUNCEMENTS_KEPT)
        self._finish_after_paint = after_paint(self._finish)

    def show(self, html: str, title: str, *, new_screen: bool, focus: str | None) -> None:
        if html == self._html and not new_screen and focus is None:
            return
        if title != self._title:
            document.title = self._title = title
        if new_screen and self._html:
            self._waiting_parts.clear()
            self._root.innerHTML = html.replace(SEAM, "")
            js.window.scrollTo(0, 0)
            self._slider.forget(html)
            self._focus.start_screen(focus)
        else:
            # The first screen is morphed too: a finger may already be on the page drawn in advance.
            with self._focus.kept(focus), self._slider.sliding(html):
                self._morph(html)
        self._html = html
        if "data-reveal" in html:
            self._reveal()

    def announce(self, text: str) -> None:
        self._waiting_words.append(text)
        self._finish_after_paint()

    def _finish(self) -> None:
        """Draw what was left for after the frame that answers a tap."""
        while self._waiting_parts:
            name, part = self._waiting_parts.popitem()
            self._morph_element(document.getElementById(name), part)
        while self._waiting_words:
            self._add_announcement(self._waiting_words.popleft())

    def _add_announcement(self, text: str) -> None:
        # A new node each time, so that the same words twice are read twice.
        line = document.createElement("p")
        line.textContent = text
        self._announcer.append(line)
        if self._announcer.childElementCount > _ANNOUNCEMENTS_KEPT:
            self._announcer.firstElementChild.remove()

    def _morph(self, html: str) -> None:
        open_folds = (
            list(self._root.querySelectorAll("details[open]")) if "<details" in html else []
        )
        parts = changed_parts(self._html, html)
        if parts is None:
            self._waiting_parts.clear()
            self._morph_element(self._root.firstElementChild, html.replace(SEAM, ""))
        for part in parts or ():
            if can_wait(part):
                self._waiting_parts[id_of(part)] = part
                self._finish_after_paint()
            else:
                self._morph_element(document.getElementById(id_of(part)), part)
        for fold in open_folds:
            fold.open = True

    def _reveal(self) -> None:
        """Scroll each list marked data-reveal to its end, when it has grown or shrunk."""
        for scroller in self._root.querySelectorAll("[data-reveal]"):
            if getattr(scroller, "revealedCount", None) != scroller.childElementCount:
                scroller.revealedCount = scroller.childElementCount
                scroller.scrollTo(scroller.scrollWidth, scroller.scrollHeight)

"""Puts HTML on the page, keeping the nodes, the focus and the open folds that it can."""

from collections import deque

import js
from js import document
from swapsolve.web.browser.bridge import plain
from swapsolve.web.browser.caret import CaretKeeper
from swapsolve.web.browser.focus import FocusKeeper
from swapsolve.web.browser.slide import Slider
from swapsolve.web.browser.timers import after_paint
from swapsolve.web.ui.board import Patch, Piece, patches

_ANNOUNCEMENTS_KEPT = 3
_NEAREST = plain({"block": "nearest", "inline": "nearest"})


class Page:
    def __init__(self) -> None:
        self._root = document.getElementById("app")
        self._shown: Piece | None = None
        self._title = ""
        self._morph = js.swapsolve.morph
        self._slider = Slider(self._root)
        self.carets = CaretKeeper()
        self._focus = FocusKeeper(self.carets)
        self._announcer = document.createElement("div")
        self._announcer.id, self._announcer.className = "announcer", "unseen"
        self._announcer.setAttribute("aria-live", "polite")
        document.body.append(self._announcer)
        self._waiting_patches: list[Patch] = []
        self._waiting_words: deque[str] = deque(maxlen=_ANNOUNCEMENTS_KEPT)
        self._finish_after_paint = after_paint(self._finish)

    def show(self, page: Piece, title: str, *, new_screen: bool, focus: str | None) -> None:
        if title != self._title:
            document.title = self._title = title
        shown, self._shown = self._shown, page
        if new_screen and shown:
            self._waiting_patches.clear()
            self._root.innerHTML = page.html
            js.window.scrollTo(0, 0)
            self._slider.forget(page.html)
            self._focus.start_screen(focus)
        else:
            # The first screen is morphed too: a finger may already be on the page drawn in advance.
            changes = list(patches(shown, page)) if shown else [Patch(page.id, page.html, False)]
            if not changes and focus is None:
                return
            with self._focus.kept(focus), self._slider.sliding(page.html):
                self._patch(changes, has_folds="<details" in page.html)
        if "data-reveal" in page.html:
            self._reveal()
        if "data-in-view" in page.html:
            for element in self._root.querySelectorAll("[data-in-view]"):
                element.scrollIntoView(_NEAREST)

    def announce(self, text: str) -> None:
        self._waiting_words.append(text)
        self._finish_after_paint()

    def _finish(self) -> None:
        """Draw what was left for after the frame that answers a tap."""
        self._apply_waiting()
        while self._waiting_words:
            self._add_announcement(self._waiting_words.popleft())

    def _add_announcement(self, text: str) -> None:
        # A new node each time, so that the same words twice are read twice.
        line = document.createElement("p")
        line.textContent = text
        self._announcer.append(line)
        if self._announcer.childElementCount > _ANNOUNCEMENTS_KEPT:
            self._announcer.firstElementChild.remove()

    def _patch(self, changes: list[Patch], *, has_folds: bool) -> None:
        open_folds = list(self._root.querySelectorAll("details[open]")) if has_folds else []
        # The new patches start from the page as it is once the last ones are in.
        self._apply_waiting()
        for patch in changes:
            if patch.can_wait:
                self._waiting_patches.append(patch)
                self._finish_after_paint()
            else:
                self._morph(patch.id, patch.html)
        for fold in open_folds:
            fold.open = True

    def _apply_waiting(self) -> None:
        while self._waiting_patches:
            patch = self._waiting_patches.pop()
            self._morph(patch.id, patch.html)

    def _reveal(self) -> None:
        """Scroll each list marked data-reveal to its end, when it has grown or shrunk."""
        for scroller in self._root.querySelectorAll("[data-reveal]"):
            if getattr(scroller, "revealedCount", None) != scroller.childElementCount:
                scroller.revealedCount = scroller.childElementCount
                scroller.scrollTo(scroller.scrollWidth, scroller.scrollHeight)

"""Puts HTML on the page, keeping the nodes, the focus and the open folds that it can."""

import re

import js
from js import document
from swapsolve.web.browser.bridge import plain
from swapsolve.web.browser.caret import CaretKeeper
from swapsolve.web.browser.focus import FocusKeeper
from swapsolve.web.ui.board import Patch, Piece, patches

_ANNOUNCEMENTS_KEPT = 3
_NEAREST = plain({"block": "nearest", "inline": "nearest"})
_PLACES = re.compile(r' data-(?:slide|zone)="[^"]*"')


class Page:
    def __init__(self) -> None:
        self._root = document.getElementById("app")
        self._shown: Piece | None = None
        self._title = ""
        #: The sliding pieces and the zones that hold them, in their order on the page.
        self._order: list[str] = []
        self._morph, self._note_slides = js.swapsolve.morph, js.swapsolve.noteSlides
        self.carets = CaretKeeper()
        self._focus = FocusKeeper(self.carets)
        self._announcer = document.createElement("div")
        self._announcer.id, self._announcer.className = "announcer", "unseen"
        self._announcer.setAttribute("aria-live", "polite")
        document.body.append(self._announcer)

    def show(self, page: Piece, title: str, *, new_screen: bool, focus: str | None) -> None:
        if title != self._title:
            document.title = self._title = title
        shown, self._shown = self._shown, page
        order, self._order = self._order, _PLACES.findall(page.html)
        self.carets.watch(page.has_input)
        if new_screen and shown:
            self._root.innerHTML = page.html
            js.window.scrollTo(0, 0)
            self._focus.start_screen(focus)
        else:
            # The first screen is morphed too: a finger may already be on the page drawn in advance.
            changes = list(patches(shown, page)) if shown else [Patch(page.id, page.html)]
            if not changes and focus is None:
                return
            had_dialog = shown is not None and "scrim" in shown.children
            with self._focus.kept(focus, had_dialog, has_dialog="scrim" in page.children):
                # Measuring forces a layout, so it is done only when pieces have changed places.
                self._patch(changes, "<details" in page.html, bool(order) and order != self._order)
        if "data-reveal" in page.html:
            self._reveal()
        if "data-in-view" in page.html:
            for element in self._root.querySelectorAll("[data-in-view]"):
                element.scrollIntoView(_NEAREST)

    def announce(self, text: str) -> None:
        # A new node each time, so that the same words twice are read twice.
        line = document.createElement("p")
        line.textContent = text
        self._announcer.append(line)
        if self._announcer.childElementCount > _ANNOUNCEMENTS_KEPT:
            self._announcer.firstElementChild.remove()

    def _patch(self, changes: list[Patch], has_folds: bool, has_moves: bool) -> None:
        open_folds = list(self._root.querySelectorAll("details[open]")) if has_folds else []
        slide = self._note_slides() if has_moves else None
        for patch in changes:
            self._morph(*patch)
        for fold in open_folds:
            fold.open = True
        if slide:
            slide()

    def _reveal(self) -> None:
        """Scroll each list marked data-reveal to its end, when it has grown or shrunk."""
        for scroller in self._root.querySelectorAll("[data-reveal]"):
            if getattr(scroller, "revealedCount", None) != scroller.childElementCount:
                scroller.revealedCount = scroller.childElementCount
                scroller.scrollTo(scroller.scrollWidth, scroller.scrollHeight)

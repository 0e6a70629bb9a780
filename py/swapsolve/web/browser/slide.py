"""Slides the pieces marked data-slide from where they were to where a redraw puts them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from js import matchMedia
from swapsolve.web.browser.bridge import Js, plain

_PLACES = re.compile(r'data-(?:slide|zone)="[^"]*"')
_APPEAR = [{"opacity": 0, "scale": "0.6"}, {"opacity": 1, "scale": "1"}]
_SMALLEST_SHIFT = 2


class Slider:
    def __init__(self, root: Js) -> None:
        self._root = root
        self._order: list[str] = []
        self._calm = matchMedia("(prefers-reduced-motion: reduce)")
        self._timing = plain({"duration": 260, "easing": "cubic-bezier(.2,.8,.3,1)"})

    def forget(self, html: str) -> None:
        self._order = _PLACES.findall(html)

    @contextmanager
    def sliding(self, html: str) -> Iterator[None]:
        previous = self._order
        self.forget(html)
        # Measuring forces a layout, so it is done only when pieces have changed places.
        if not previous or previous == self._order or self._calm.matches:
            yield
            return
        before = {name: (x, y) for name, _, x, y in self._measure()}
        yield
        for name, piece, x, y in self._measure():
            if name not in before:
                piece.animate(plain(_APPEAR), self._timing)
                continue
            right, down = before[name][0] - x, before[name][1] - y
            if abs(right) + abs(down) >= _SMALLEST_SHIFT:
                frames = {"translate": [f"{right:.0f}px {down:.0f}px", "0 0"]}
                piece.animate(plain(frames), self._timing)

    def _measure(self) -> list[tuple[str, Js, float, float]]:
        pieces = list(self._root.querySelectorAll("[data-slide]"))
        boxes = [piece.getBoundingClientRect() for piece in pieces]
        return [
            (piece.getAttribute("data-slide"), piece, box.x, box.y)
            for piece, box in zip(pieces, boxes, strict=True)
        ]

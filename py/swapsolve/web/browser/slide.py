"""Slides the pieces marked data-slide from where they were to where a redraw puts them."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from js import JSON, Array, Element, Function, matchMedia
from swapsolve.web.browser.bridge import Js, plain

_PLACES = re.compile(r' data-(slide|zone)="([^"]*)"')
_APPEAR = plain({"opacity": [0, 1], "scale": ["0.6", "1"]})
_TIMING = plain({"duration": 260, "easing": "cubic-bezier(.2,.8,.3,1)"})
_SMALLEST_SHIFT = 2
#: getBoundingClientRect as a plain function, so that all pieces are measured in one call.
_BOX_OF = Function.prototype.call.bind(Element.prototype.getBoundingClientRect)
_CORNER = plain(["x", "y"])


class Slider:
    def __init__(self, root: Js) -> None:
        self._root = root
        self._order: list[tuple[str, str]] = []
        self._calm = matchMedia("(prefers-reduced-motion: reduce)")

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
        before = dict(zip(_names(previous), _corners(self._pieces()), strict=False))
        yield
        pieces = self._pieces()
        after = zip(_names(self._order), _corners(pieces), strict=False)
        for place, (name, corner) in enumerate(after):
            if name not in before:
                pieces[place].animate(_APPEAR, _TIMING)
                continue
            right, down = (round(before[name][axis] - corner[axis]) for axis in "xy")
            if abs(right) + abs(down) >= _SMALLEST_SHIFT:
                pieces[place].animate(_slide_from(right, down), _TIMING)

    def _pieces(self) -> Js:
        return self._root.querySelectorAll("[data-slide]")


def _names(order: list[tuple[str, str]]) -> list[str]:
    return [name for kind, name in order if kind == "slide"]


def _corners(pieces: Js) -> list[dict[str, float]]:
    corners: list[dict[str, float]] = json.loads(
        JSON.stringify(Array.from_(pieces, _BOX_OF), _CORNER)
    )
    return corners


@lru_cache(maxsize=32)
def _slide_from(right: int, down: int) -> Js:
    return plain({"translate": [f"{right}px {down}px", "0 0"]})

"""Timers that share one proxy, so that a cancelled timer leaks nothing."""

from collections.abc import Callable
from itertools import count

from pyscript import window
from pyscript.ffi import create_proxy

from swapsolve.web.device import Cancel


class Timers:
    def __init__(self) -> None:
        self._callbacks: dict[int, Callable[[], None]] = {}
        self._numbers = count()
        self._fire = create_proxy(lambda number: self._callbacks.pop(number)())
        self._painted: list[Callable[[], None]] = []
        self._next_frame, set_timer = window.requestAnimationFrame, window.setTimeout
        # The frame is painted after its callbacks, and before any timer that they set.
        self._on_frame = set_timer.bind(window, create_proxy(lambda _: self._painted.pop(0)()), 0)

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        number = next(self._numbers)
        self._callbacks[number] = callback
        handle = window.setTimeout(self._fire, seconds * 1000, number)

        def cancel() -> None:
            window.clearTimeout(handle)
            self._callbacks.pop(number, None)

        return cancel

    def after_paint(self, callback: Callable[[], None]) -> None:
        self._painted.append(callback)
        self._next_frame(self._on_frame)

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

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        number = next(self._numbers)
        self._callbacks[number] = callback
        handle = window.setTimeout(self._fire, seconds * 1000, number)

        def cancel() -> None:
            window.clearTimeout(handle)
            self._callbacks.pop(number, None)

        return cancel


def after_paint(callback: Callable[[], None]) -> Callable[[], None]:
    """A function that has `callback` run once the next frame is drawn. Each keeps two proxies."""
    run = create_proxy(callback)
    # The frame is painted after its callbacks, and before any timer that they set.
    on_frame = create_proxy(lambda _time: window.setTimeout(run, 0))
    return lambda: window.requestAnimationFrame(on_frame)

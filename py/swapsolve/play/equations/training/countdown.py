"""A limit on the time spent at a puzzle. It runs only while the puzzle is in sight."""

import math
from collections.abc import Callable

from swapsolve.core.messages import ngettext
from swapsolve.equations.puzzles.game import Solving
from swapsolve.play.equations.stopwatch import Stopwatch
from swapsolve.play.host import Host
from swapsolve.storage.history import History
from swapsolve.storage.record import Note

#: Seconds spent, at the normal speed of the clocks.
SPENT = Note("spent", 0.0)
WARNING_SECONDS = 10


class Countdown:
    def __init__(
        self, host: Host, history: History[Solving], limit: int, time_is_up: Callable[[], None]
    ) -> None:
        self._host = host
        self._history = history
        self._limit = limit
        self._time_is_up = time_is_up
        self._scale = host.app.preferences.clock_scale
        self._watch = Stopwatch(min(max(history.note(SPENT), 0.0), float(limit)))

    @property
    def left(self) -> int:
        """In real seconds."""
        return max(0, math.ceil((self._limit - self._watch.seconds) * self._scale - 0.05))

    def run(self) -> None:
        self._watch.set(self._watch.seconds, self._host.app.device)
        self._host.after(1, self._tick, key="tick")

    def stop(self) -> None:
        if self._host.waiting("tick"):
            self._host.forget("tick")
            self._read()

    def _read(self) -> None:
        self._watch.advance(self._host.app.device, self._scale)
        self._history.set_note(SPENT, round(self._watch.seconds, 2))

    def _tick(self) -> None:
        before = self.left
        self._read()
        if not self.left:
            self._time_is_up()
            return
        self._host.after(1, self._tick, key="tick")
        if self.left <= WARNING_SECONDS:
            self._host.app.sound("tick")
            if before > WARNING_SECONDS:
                left = ngettext("{count} second left.", "{count} seconds left.", self.left)
                self._host.app.say(left)

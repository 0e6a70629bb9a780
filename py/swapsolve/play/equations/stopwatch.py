"""How many seconds a match has been played for. Setting the device's date does not change it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from swapsolve.core.messages import Words, ngettext
from swapsolve.core.saved import JsonObject
from swapsolve.play.host import Clock, Services

#: Ticks come every second. A longer gap means a reload or a sleep, when nobody saw the table.
LONGEST_TICK = 2.5
#: A running clock is saved when its table goes out of sight, as on a reload, and after this many
#: ticks in case of a crash.
TICKS_TO_A_SAVE = 5
WARNING_SECONDS = 10
_LATEST = 10**7


@dataclass
class Stopwatch:
    seconds: float = 0.0
    #: The date at which `seconds` was right, or zero. Only it can measure a reload or a sleep.
    read_at: float = 0.0
    paused: bool = False
    #: The same moment by the steady clock, once there has been a reading on this page.
    steady_at: float | None = None

    def advance(self, clock: Clock, scale: int, unseen_until: float = 0.0) -> None:
        """Count the time since the last reading, `scale` times slower, or not at all if it is 0.

        Time when the table was out of sight counts only up to the second `unseen_until`.
        """
        now, steady = clock.now(), clock.steady_now()
        gap = 0.0 if self.steady_at is None else steady - self.steady_at
        unseen = max(gap, now - (self.read_at or now))
        self.read_at, self.steady_at = now, steady
        if scale and not self.paused:
            watched = self.seconds + (gap / scale if gap <= LONGEST_TICK else 0)
            self.seconds = max(watched, min(self.seconds + unseen / scale, unseen_until))

    def set(self, seconds: float, clock: Clock) -> None:
        self.seconds, self.paused = seconds, False
        self.read_at, self.steady_at = clock.now(), clock.steady_now()

    def until(self, limit: int, scale: int) -> int:
        """The real seconds that are left."""
        return max(0, math.ceil((limit - self.seconds) * scale - 0.05))

    def to_json(self) -> JsonObject:
        return {"seconds": round(self.seconds, 2), "at": self.read_at, "paused": self.paused}

    @classmethod
    def from_json(cls, data: JsonObject, last_move: int) -> "Stopwatch":
        """With no sound reading, the time is that of the last move."""
        seconds, read_at = data.get("seconds"), data.get("at")
        if not (isinstance(seconds, int | float) and last_move <= seconds < _LATEST):
            seconds = last_move
        if not (isinstance(read_at, int | float) and 0 < read_at < _LATEST**2):
            read_at = 0
        return cls(seconds, read_at, data.get("paused") is True)


def warn(app: Services, say: Callable[[Words], None], left: int, *, has_warned: bool) -> None:
    """A tick for each of the last seconds, and words for the first of them."""
    app.sound("tick")
    if not has_warned:
        say(ngettext("{count} second left.", "{count} seconds left.", left))

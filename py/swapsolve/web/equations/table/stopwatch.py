"""How many seconds a match has been played for, by the device's real clock."""

from dataclasses import dataclass

from swapsolve.core.saved import JsonObject

#: Ticks come every second. A longer gap means a reload or a sleep, when nobody saw the table.
LONGEST_TICK = 2.5
_LATEST = 10**7


@dataclass
class Stopwatch:
    seconds: float = 0.0
    #: The real time at which `seconds` was right, or zero before the first reading.
    read_at: float = 0.0
    paused: bool = False

    def advance(self, now: float, scale: int, unseen_until: float = 0.0) -> None:
        """Count the time since the last reading, `scale` times slower, or not at all if it is 0.

        Time when the table was out of sight counts only up to the second `unseen_until`.
        """
        gap, self.read_at = now - (self.read_at or now), now
        if self.paused or not scale or gap <= 0:
            return
        later = self.seconds + gap / scale
        self.seconds = later if gap <= LONGEST_TICK else max(self.seconds, min(later, unseen_until))

    def set(self, seconds: float, now: float) -> None:
        self.seconds, self.read_at, self.paused = seconds, now, False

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

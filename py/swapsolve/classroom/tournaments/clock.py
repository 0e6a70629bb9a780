"""The clock of a round. It counts from the time of day, so a reload or a sleep loses nothing."""

from dataclasses import dataclass, replace

MINUTES = range(5, 95, 5)
USUAL_MINUTES = 30


@dataclass(frozen=True)
class Clock:
    minutes: int = USUAL_MINUTES
    #: The seconds that had run before it was last started.
    spent: float = 0.0
    #: When it was last started, or None while it stands still.
    since: float | None = None

    def left(self, now: float) -> float:
        running = 0.0 if self.since is None else max(now - self.since, 0.0)
        return max(self.minutes * 60 - self.spent - running, 0.0)

    def is_running(self, now: float) -> bool:
        return self.since is not None and self.left(now) > 0

    def started(self, now: float) -> "Clock":
        return replace(self.paused(now), since=now)

    def paused(self, now: float) -> "Clock":
        return Clock(self.minutes, self.minutes * 60 - self.left(now))

    def with_extra_minute(self, now: float) -> "Clock":
        paused = self.paused(now)
        return Clock(self.minutes, paused.spent - 60, None if self.since is None else now)

    def carried_on(self, then: float, now: float) -> "Clock":
        """As it stood at `then`, running on from `now`: for when the time of day is set back."""
        return self.paused(then).started(now)

    def reset(self) -> "Clock":
        return Clock(self.minutes)

"""How much a solver may do before it must answer "unknown"."""

import math
import time
from collections.abc import Callable


class OutOfBudget(Exception):
    """Unwinds a search whose budget is spent."""


class Budget:
    """A limit in seconds, in units of work, or both. A limit in work gives repeatable results."""

    def __init__(
        self,
        seconds: float = math.inf,
        work: float = math.inf,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.spent = 0
        self._work = work
        self._clock = clock
        self._deadline = clock() + seconds
        self._whole: Budget | None = None

    def spend(self, work: int = 1) -> None:
        """Count work; past a limit, raise OutOfBudget. Reads the clock, so call it per batch."""
        budget: Budget | None = self
        while budget is not None:
            budget.spent += work
            budget = budget._whole
        if self.exhausted:
            raise OutOfBudget

    @property
    def exhausted(self) -> bool:
        return self.spent >= self._work or self._clock() >= self._deadline

    def share(self, fraction: float, work: float = math.inf) -> "Budget":
        """A fraction of what is left, capped at `work`. Spending it spends this budget too."""
        seconds = (self._deadline - self._clock()) * fraction
        part = Budget(seconds, min(work, (self._work - self.spent) * fraction), self._clock)
        part._whole = self
        return part

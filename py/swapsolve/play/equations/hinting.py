"""A match's hints. They come from the worker, and are shown one step a tap."""

from collections.abc import Callable

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.match.match import Match
from swapsolve.play.equations.jobs import hints_for
from swapsolve.play.equations.records import HINTED
from swapsolve.play.equations.tasks import seen_by
from swapsolve.play.host import Host
from swapsolve.storage.history import History
from swapsolve.storage.record import HINT_STEP

_KEY = "hint"


class Hinting:
    def __init__(
        self,
        host: Host,
        history: History[Match],
        shown: Callable[[Hint], None],
        failed: Callable[[Refusal], None],
    ) -> None:
        self._host = host
        self._history = history
        self._shown = shown
        self._failed = failed
        self._steps: tuple[Hint, ...] = ()

    @property
    def step(self) -> int:
        """How many steps are shown. It is saved, so that a reload costs no more."""
        return max(self._history.note(HINT_STEP), 0)

    @property
    def current(self) -> Hint | None:
        return self._steps[self.step - 1] if self._steps else None

    @property
    def has_more(self) -> bool:
        return self.step < len(self._steps)

    @property
    def is_thinking(self) -> bool:
        return self._host.waiting(_KEY)

    def clear(self) -> None:
        self._host.forget(_KEY)
        self._steps = ()
        self._history.set_note(HINT_STEP, 0)

    def advance(self, seat: int) -> None:
        """Show the next step or, after a reload, the one that was left open."""
        if self._steps:
            self._show(self.step + 1)
        elif not self.is_thinking:
            match = seen_by(self._history.state, seat)
            self._host.ask(
                hints_for, match, seat, then=self._arrived, otherwise=self._failed, key=_KEY
            )

    def _arrived(self, steps: tuple[Hint, ...]) -> None:
        if not steps:
            self._failed(Refusal(_("There is no hint for now.")))
            return
        self._steps = steps
        # Counted only now, so that a hint that was stopped or never came costs nothing.
        if not self.step:
            self._history.count_hint()
            self._history.set_note(HINTED, len(self._history.state.shakes))
        self._show(max(1, self.step))

    def _show(self, step: int) -> None:
        self._history.set_note(HINT_STEP, min(step, len(self._steps)))
        self._shown(self._steps[self.step - 1])

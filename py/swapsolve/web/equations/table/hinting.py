"""Hints at the table, shown one step a tap."""

from collections.abc import Callable

from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Phase
from swapsolve.storage.history import History
from swapsolve.storage.record import HINT_STEP
from swapsolve.web.equations.hint_bar import said
from swapsolve.web.equations.table.jobs import hints_for
from swapsolve.web.shell.screen import Screen

_KEY = "hint"


class Hinting:
    def __init__(
        self, screen: Screen, history: History[Match], on_none: Callable[[], None]
    ) -> None:
        self._screen = screen
        self._history = history
        self._on_none = on_none
        self._steps: tuple[Hint, ...] = ()
        self._shown = 0

    @property
    def current(self) -> Hint | None:
        return self._steps[self._shown - 1] if self._shown else None

    @property
    def has_more(self) -> bool:
        return self._shown < len(self._steps)

    @property
    def is_thinking(self) -> bool:
        return self._screen.waiting(_KEY)

    @property
    def was_left_open(self) -> bool:
        return self._history.note(HINT_STEP) > 0

    def clear(self) -> None:
        self._screen.forget(_KEY)
        self._steps, self._shown = (), 0
        if self.was_left_open:
            self._history.set_note(HINT_STEP, 0)

    def step(self, seat: int) -> None:
        """Show the next step or, after a reload, the one that was left open."""
        if self._steps:
            self._show(self._shown + 1)
        elif not self.is_thinking:
            self._screen.ask(hints_for, self._history.state, seat, then=self._arrived, key=_KEY)

    def _arrived(self, steps: tuple[Hint, ...]) -> None:
        self._steps = steps
        if steps:
            self._show(max(1, self._history.note(HINT_STEP)))
        else:
            self.clear()
            self._screen.app.notify("There is no hint for now.")
            self._on_none()

    def _show(self, step: int) -> None:
        self._shown = min(step, len(self._steps))
        self._history.set_note(HINT_STEP, self._shown)
        match, hint = self._history.state, self._steps[self._shown - 1]
        # Other people must not hear a Solution that is still being written.
        is_secret = match.shake.phase is Phase.WRITING and len(match.setup.people) > 1
        text = said(hint.text, hint.solution, match.shake.rules)
        self._screen.say(text, aloud=False if is_secret else None)

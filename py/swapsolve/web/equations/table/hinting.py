"""Hints at the table, shown one step a tap."""

from collections.abc import Callable
from functools import partial

from swapsolve.equations.coach.hints.hint import Hint
from swapsolve.equations.play.match import Match
from swapsolve.equations.play.shake import Phase
from swapsolve.web.equations.hint_bar import said
from swapsolve.web.equations.table.jobs import hints_for
from swapsolve.web.screen import Screen

_KEY = "hint"


class Hinting:
    def __init__(self, screen: Screen, on_none: Callable[[], None]) -> None:
        self._screen = screen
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

    def clear(self) -> None:
        self._screen.forget(_KEY)
        self._steps, self._shown = (), 0

    def step(self, match: Match, seat: int) -> None:
        if self._steps:
            self._show_next(match)
        elif not self.is_thinking:
            self._screen.ask(hints_for, match, seat, then=partial(self._arrived, match), key=_KEY)

    def _arrived(self, match: Match, steps: tuple[Hint, ...]) -> None:
        self._steps = steps
        if steps:
            self._show_next(match)
        else:
            self._screen.app.notify("There is no hint for now.")
            self._on_none()

    def _show_next(self, match: Match) -> None:
        self._shown = min(self._shown + 1, len(self._steps))
        hint = self._steps[self._shown - 1]
        # Other people must not hear a Solution that is still being written.
        is_secret = match.shake.phase is Phase.WRITING and len(match.setup.people) > 1
        text = said(hint.text, hint.solution, match.shake.rules)
        self._screen.say(text, aloud=False if is_secret else None)

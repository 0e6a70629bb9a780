"""A match's hints. They come from the worker, and are shown one step a tap."""

from collections.abc import Callable

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.hints.hint import Hint, Hints
from swapsolve.equations.match.match import Match
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.equations.jobs import hints_for
from swapsolve.play.equations.records import HINTED
from swapsolve.play.equations.speech import said
from swapsolve.play.equations.tasks import seen_by
from swapsolve.storage.record import HINT_STEP

_KEY = "hint"


class Hinting:
    def __init__(self, game: Controller[Match], say: Callable[[Words], None]) -> None:
        self._game = game
        self._say = say
        self._steps: Hints = ()

    @property
    def current(self) -> Hint | None:
        return self._steps[: self._game.hint_step][-1] if self._steps else None

    @property
    def has_more(self) -> bool:
        return self._game.hint_step < len(self._steps)

    @property
    def is_thinking(self) -> bool:
        return self._game.host.waiting(_KEY)

    def clear(self) -> None:
        self._game.host.forget(_KEY)
        self._steps = ()
        self._game.history.set_note(HINT_STEP, 0)

    def advance(self, seat: int) -> None:
        """Show the next step or, after a reload, the one that was left open."""
        if self._steps:
            if self.has_more:
                self._game.advance_hint()
            self._say(self._words)
        elif not self.is_thinking:
            match = seen_by(self._game.state, seat)
            self._game.host.ask(
                hints_for, match, seat, then=self._arrived, otherwise=self._failed, key=_KEY
            )

    def read_hint(self) -> None:
        self._game.app.read_aloud(self._words)

    def follow_hint(self) -> None:
        if (hint := self.current) and hint.move:
            self._game.play(hint.move)

    @property
    def _words(self) -> Words:
        hint = self.current
        return said(hint.text, hint.solution, self._game.state.shake.rules) if hint else ""

    def _arrived(self, steps: Hints) -> None:
        if not steps:
            self._failed(Refusal(_("There is no hint for now.")))
            return
        self._steps, game = steps, self._game
        # Counted only now, so that a hint that was stopped or never came costs nothing.
        if not game.hint_step:
            game.advance_hint()
            game.history.set_note(HINTED, len(game.state.shakes))
        self._say(self._words)

    def _failed(self, refusal: Refusal) -> None:
        self._game.close_hint()
        self._game.tell(Remark(refusal.reason))

"""A puzzle in the training room: one that may have a clock, or no hints."""

from collections.abc import Callable

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.puzzles.game import Solving
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.training.countdown import Countdown
from swapsolve.play.equations.training.modes import ONWARD, TIMED_OUT, Training
from swapsolve.storage.history import History

_PAUSE_SECONDS = 0.8


class TrainingController(PuzzleController):
    mode: Training

    def __init__(
        self, mode: Training, history: History[Solving], go_on: Callable[[], None]
    ) -> None:
        super().__init__(mode, history)
        self._go_on = go_on
        limit = mode.time_limit(self.puzzle) if self.app.preferences.clock_scale else 0
        self.countdown = Countdown(self.host, history, limit, self._time_is_up) if limit else None

    def start(self) -> None:
        self.mode.started(self.history)
        super().start()
        self.run_clock()

    def run_clock(self) -> None:
        if self.countdown and not self.is_over:
            self.countdown.run()

    def stop_clock(self) -> None:
        if self.countdown:
            self.countdown.stop()

    def moved(self, what_happened: Words) -> None:
        if self.is_over:
            self.stop_clock()
            if self.mode.is_race and self.countdown and self.state.solved:
                self.host.after(_PAUSE_SECONDS, self._go_on, key=ONWARD)
        super().moved(what_happened)

    def ending_words(self) -> tuple[Words, Words]:
        headline, detail = super().ending_words()
        return _("Time is up.") if TIMED_OUT in self.history.record.counted else headline, detail

    def hint(self) -> None:
        if self.mode.is_race:
            raise Refusal(_("A rush has no hints."))
        super().hint()

    def _time_is_up(self) -> None:
        self.history.once(TIMED_OUT)
        self.give_up()

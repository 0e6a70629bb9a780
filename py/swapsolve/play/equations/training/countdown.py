"""A limit on the time spent at a puzzle. It runs only while the puzzle is in sight."""

from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.game import TIMED_OUT
from swapsolve.play.equations.stopwatch import TICKS_TO_A_SAVE, WARNING_SECONDS, Stopwatch, warn
from swapsolve.play.host import Host
from swapsolve.storage.record import Note

#: Seconds spent, at the normal speed of the clocks.
SPENT = Note("spent", 0.0)


class Countdown:
    """It does nothing until it is started, or while the player has clocks off."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._scale = self._ticks = 0

    def start(self, game: PuzzleController, limit: int) -> None:
        self._game, self._limit, self._scale = game, limit, game.app.preferences.clock_scale
        self._watch = Stopwatch(min(max(game.history.note(SPENT), 0.0), float(limit)))
        self.run()

    @property
    def left(self) -> int | None:
        """In real seconds."""
        return self._watch.until(self._limit, self._scale) if self._scale else None

    def run(self) -> None:
        if self._scale and not self._game.is_over:
            self._watch.set(self._watch.seconds, self._host.app.device)
            self._host.after(1, self._tick, key="tick")

    def stop(self) -> None:
        if self._host.waiting("tick"):
            self._host.forget("tick")
            self._watch.advance(self._host.app.device, self._scale)
            self._save()

    def _save(self) -> None:
        self._ticks = 0
        self._game.history.set_note(SPENT, round(self._watch.seconds, 2))

    def _tick(self) -> None:
        app, before = self._host.app, self.left or 0
        self._watch.advance(app.device, self._scale)
        self._ticks += 1
        if self._ticks == TICKS_TO_A_SAVE or not self.left:
            self._save()
        if not self.left:
            self._game.history.once(TIMED_OUT)
            self._game.give_up()
            return
        self._host.after(1, self._tick, key="tick")
        if self.left <= WARNING_SECONDS:
            warn(app, app.say, self.left, has_warned=before <= WARNING_SECONDS)

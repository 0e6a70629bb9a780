"""Runs a match's clocks: ticking, pausing, saving, and saying when time is up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from swapsolve.core.messages import Words
from swapsolve.core.saved import JsonObject
from swapsolve.equations.match import moves
from swapsolve.equations.match.clocks import deadline, move_due
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Phase
from swapsolve.play.equations.stopwatch import TICKS_TO_A_SAVE, WARNING_SECONDS, Stopwatch, warn
from swapsolve.play.host import Host
from swapsolve.storage.history import History
from swapsolve.storage.record import Note

#: A table that has run out of time this often in one turn has been left, so it pauses itself.
_LATES_BEFORE_PAUSE = 3


class Dial(NamedTuple):
    """What the clocks show, in real seconds. None where there is no such limit."""

    turn: int | None = None
    in_countdown: bool = False
    match: int | None = None
    paused: bool = False

    @property
    def is_urgent(self) -> bool:
        return self.in_countdown or (self.turn is not None and self.turn <= WARNING_SECONDS)


CLOCK = Note("clock", JsonObject())


class Timekeeper:
    def __init__(
        self,
        host: Host,
        history: History[Match],
        time_is_up: Callable[[str], None],
        say: Callable[[Words], None],
    ) -> None:
        self._host = host
        self._say = say
        self._history = history
        self._time_is_up = time_is_up
        self._watch = Stopwatch.from_json(history.note(CLOCK), history.state.now)
        self._unsaved_ticks = 0

    @property
    def paused(self) -> bool:
        return self._watch.paused

    @property
    def _limits_turns(self) -> bool:
        """A computer is never late: it waits for people, as while a hint is read."""
        match = self._history.state
        clock = match.shake.clock
        is_for_people = clock is not None and clock.seat in (None, *match.setup.people)
        return bool(is_for_people and self._host.app.preferences.clock_scale and deadline(match))

    @property
    def _scale(self) -> int:
        """How many times slower than real time the match runs; 0 while nothing is being timed."""
        match, scale = self._history.state, self._host.app.preferences.clock_scale
        if match.setup.last_start and not match.is_over:
            return scale or 1
        return scale if self._limits_turns else 0

    def run(self) -> None:
        """Tick for as long as there is a limit to watch, which the clock setting may change."""
        match = self._history.state
        if self.paused or match.is_over or not (deadline(match) or match.setup.last_start):
            self._host.forget("tick")
        else:
            self._host.after(1, self._tick, key="tick")

    def read(self) -> None:
        """Bring the stopwatch up to now. Writers on paper go on writing while the tablet sleeps."""
        match = self._history.state
        unseen_until = (deadline(match) or 0) if match.shake.on_paper else 0
        self._watch.advance(self._host.app.device, self._scale, unseen_until)

    def look_away(self) -> None:
        self._host.forget("tick")
        if self._unsaved_ticks:
            self._save()

    def stamp(self, move: str) -> str:
        self.read()
        # With clocks off the match's time still runs, and must not make this call late.
        is_call = moves.read_move(move).verb is moves.Verb.NEVER
        if is_call and self._history.state.shake.phase is Phase.WRITING and not self._limits_turns:
            return move
        seconds = round(self._watch.seconds)
        return moves.stamped(move, seconds) if seconds > self._history.state.now else move

    def restart_from_last_move(self) -> None:
        self._watch.set(self._history.state.now, self._host.app.device)
        self._save()

    def set_paused(self, paused: bool) -> None:
        self.read()
        self._watch.paused = paused
        self._save()

    def _save(self) -> None:
        self._unsaved_ticks = 0
        self._history.set_note(CLOCK, self._watch.to_json() if self._scale or self.paused else {})

    def _tick(self) -> None:
        before = self.dial()
        self.read()
        self._unsaved_ticks += 1
        if self._unsaved_ticks == TICKS_TO_A_SAVE:
            self._save()
        self.run()
        due = move_due(self._history.state, int(self._watch.seconds))
        if due == moves.STOP or (due and self._limits_turns):
            self._time_is_up(due)
            self._pause_if_left()
        elif (dial := self.dial()).is_urgent:
            warn(self._host.app, self._say, dial.turn or 0, has_warned=before.is_urgent)

    def _pause_if_left(self) -> None:
        recent = [moves.read_move(move).verb for move in self._history.moves[-_LATES_BEFORE_PAUSE:]]
        if recent == [moves.Verb.LATE] * _LATES_BEFORE_PAUSE:
            self.set_paused(True)
            self.run()

    def dial(self) -> Dial:
        match, until = self._history.state, partial(self._watch.until, scale=self._scale)
        clock, end, last_start = match.shake.clock, deadline(match), match.setup.last_start
        of_match = until(last_start) if last_start and not match.is_over else None
        if not (clock and end and self._limits_turns):
            return Dial(match=of_match, paused=self.paused)
        in_countdown = until(clock.ends) == 0 and end > clock.ends
        return Dial(until(end if in_countdown else clock.ends), in_countdown, of_match, self.paused)

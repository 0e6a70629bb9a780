"""Runs a match's clocks: ticking, pausing, saving, and saying when time is up."""

import math
from collections.abc import Callable
from typing import NamedTuple

from swapsolve.core.messages import Words, ngettext
from swapsolve.core.saved import JsonObject
from swapsolve.equations.match import moves
from swapsolve.equations.match.clocks import deadline, move_due
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Phase
from swapsolve.play.equations.stopwatch import Stopwatch
from swapsolve.play.host import Host
from swapsolve.storage.history import History
from swapsolve.storage.record import Note

_WARNING_SECONDS = 10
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
        return self.in_countdown or (self.turn is not None and self.turn <= _WARNING_SECONDS)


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
        """Stop ticking while the table is out of sight. The last tick has been saved."""
        self._host.forget("tick")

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
        self._save(always=False)

    def set_paused(self, paused: bool) -> None:
        self.read()
        self._watch.paused = paused
        self._save(always=True)

    def _save(self, *, always: bool) -> None:
        if always or self._scale:
            self._history.set_note(CLOCK, self._watch.to_json())
        elif self._history.note(CLOCK):
            self._history.set_note(CLOCK, {})

    def _tick(self) -> None:
        before = self.dial()
        self.read()
        self._save(always=False)
        self.run()
        due = move_due(self._history.state, int(self._watch.seconds))
        if due == moves.STOP or (due and self._limits_turns):
            self._time_is_up(due)
            self._pause_if_left()
        elif (dial := self.dial()).is_urgent:
            self._host.app.sound("tick")
            if not before.is_urgent:
                self._say(ngettext("{count} second left.", "{count} seconds left.", dial.turn or 0))

    def _pause_if_left(self) -> None:
        recent = [moves.read_move(move).verb for move in self._history.moves[-_LATES_BEFORE_PAUSE:]]
        if recent == [moves.Verb.LATE] * _LATES_BEFORE_PAUSE:
            self.set_paused(True)
            self.run()

    def dial(self) -> Dial:
        match, seconds = self._history.state, self._watch.seconds
        clock, end, scale = match.shake.clock, deadline(match), self._scale

        def until(limit: int) -> int:
            return max(0, math.ceil((limit - seconds) * scale - 0.05))

        dial = Dial(paused=self.paused)
        if match.setup.last_start and not match.is_over:
            dial = dial._replace(match=until(match.setup.last_start))
        if not (clock and end and self._limits_turns):
            return dial
        in_countdown = until(clock.ends) == 0 and end > clock.ends
        return dial._replace(
            turn=until(end if in_countdown else clock.ends), in_countdown=in_countdown
        )

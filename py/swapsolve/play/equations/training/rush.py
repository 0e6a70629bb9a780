"""The rush: as many drills as can be solved in three minutes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from swapsolve.core.messages import Words, _, ngettext, sentences
from swapsolve.core.route import link_to
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.training.plan import Plan
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.game import TIMED_OUT
from swapsolve.play.equations.training.countdown import SPENT, Countdown
from swapsolve.play.equations.training.drills import DrillSupply, count_answer, plan_id, plan_in
from swapsolve.play.equations.training.room import ROOM_LINK, ROOM_TITLE, SLOT
from swapsolve.play.host import Host
from swapsolve.play.mode import NEXT_PUZZLE, Dealt, Mode, Opening, Opens, Purpose, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.profile import Setting
from swapsolve.storage.record import Note

RUSH_TITLE = _("Rush")
RUSH_SECONDS, RUSH_MISSES = 180, 3
#: The pause after a right answer, before the next puzzle comes by itself.
_PAUSE, _PAUSE_SECONDS = "onward", 0.8
#: As they stood when this puzzle was dealt, and the best when the rush began.
_SOLVED, _MISSED, _TO_BEAT = Note("solved", 0), Note("missed", 0), Note("to-beat", 0)


class Score(NamedTuple):
    solved: int = 0
    missed: int = 0


def rush_link(plan: Plan) -> str:
    return link_to("equations/training/rush", plan.to_link().items())


def rush_best(plan: Plan, clock_scale: int) -> Setting[int]:
    """Of two copies the higher stands, so an old backup never lowers it."""
    return Setting(f"equations.rush.{plan_id(plan)}.{clock_scale}", 0, lambda best: best)


def best_words(best: int) -> Words:
    return _("Your best is {best}.", best=best) if best else ""


class Rush(Mode):
    """Each puzzle's notes carry the rush so far."""

    purpose = Purpose.RACE
    repeats = False
    parent = ROOM_LINK

    def __init__(self, host: Host) -> None:
        plan, scale = plan_in(host.route), host.app.preferences.clock_scale
        super().__init__(host, RUSH_TITLE, f"{SLOT}/rush-{plan_id(plan)}-{scale}", rush_link(plan))
        self.opens = Opens.NEW if "new" in host.route else Opens.LAST
        self._supply, self.countdown = DrillSupply(host, plan), Countdown(host)
        self._best = rush_best(plan, scale)
        self._history: History[Solving] | None = None

    @property
    def score(self) -> Score:
        if not (history := self._history):
            return Score()
        state = history.state
        is_missed = state.is_over and not (state.solved or self._timed_out)
        return Score(history.note(_SOLVED) + state.solved, history.note(_MISSED) + is_missed)

    @property
    def _timed_out(self) -> bool:
        return self._history is not None and TIMED_OUT in self._history.record.counted

    @property
    def _has_ended(self) -> bool:
        return self._timed_out or self.score.missed >= RUSH_MISSES

    def deal(self, then: Dealt) -> None:
        last, score = self._history, self.score
        if last is None or self._has_ended:
            notes = _TO_BEAT.holding(self.host.profile.setting(self._best))
        else:
            notes = _SOLVED.holding(score.solved) | _MISSED.holding(score.missed)
            notes |= SPENT.holding(last.note(SPENT)) | _TO_BEAT.holding(last.note(_TO_BEAT))
        self._supply.take(lambda puzzle: then(Opening(puzzle.to_json(), notes)))

    def started(self, game: PuzzleController, go_on: Callable[[], None]) -> None:
        self._history, self._go_on = game.history, go_on
        self._supply.deal_ahead()
        self.countdown.start(game, RUSH_SECONDS)

    def left(self) -> None:
        self.countdown.stop()

    def returned(self) -> None:
        self.countdown.run()

    def finished(self, result: Result, history: History[Any]) -> None:
        """The puzzle on the table when the time ran out was not missed."""
        self.countdown.stop()
        if self._timed_out or not history.once("finished"):
            return
        count_answer(self.host, result, history)
        if self.score.solved > self.host.profile.setting(self._best):
            self.host.profile.set_setting(self._best, self.score.solved)
        if result.solved and self.countdown.left is not None:
            self.host.after(_PAUSE_SECONDS, self._go_on, key=_PAUSE)

    def praise(self) -> Words:
        if not (self._history and self._has_ended):
            return ""
        solved, best = self.score.solved, self._history.note(_TO_BEAT)
        return sentences(
            ngettext("Rush over: {count} solved.", "Rush over: {count} solved.", solved),
            _("A new best!") if solved > best else best_words(best),
        )

    def ways_on(self) -> list[WayOn]:
        if self._has_ended:
            return [WayOn(_("Play again")), WayOn(ROOM_TITLE, ROOM_LINK)]
        return [] if self.host.waiting(_PAUSE) else [NEXT_PUZZLE]

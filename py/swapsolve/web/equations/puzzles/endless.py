"""Endless puzzles, at a level that follows the player. `?kind=call` starts with that kind."""

from htpy import Node

from swapsolve.core.saved import JsonObject
from swapsolve.equations.puzzles.bank import SHELF_SIZE, banked_deal
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.puzzles.learner import Learner
from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile, Setting
from swapsolve.web.equations.jobs import fresh_puzzle
from swapsolve.web.equations.puzzles.screen import PUZZLE, PuzzleScreen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

ENDLESS_LINK = "#/equations/puzzles/play"
_SLOT = "equations-puzzles"
_LEARNER = Setting("equations.learner", JsonObject(), lambda data: Learner.from_json(data).level)


def learner_of(profile: Profile) -> Learner:
    return Learner.from_json(profile.setting(_LEARNER))


def keep_learner(profile: Profile, learner: Learner) -> None:
    profile.set_setting(_LEARNER, learner.to_json())


class EndlessPuzzles(PuzzleScreen):
    title = "Puzzles"

    def open(self) -> None:
        self._fresh: Puzzle | None = None
        history = self.resume(PUZZLE, _SLOT)
        # "Play" on the list asks for a puzzle to solve; a reload asks for what was there.
        if history and "next" in self.route and not self._is_waiting(history.state):
            history = None
        if (kind := self.route.get("kind").strip().lower()) in list(Kind):
            history = self._begin_next(Kind(kind))
        self.app.set_link(ENDLESS_LINK)
        self.sit_down(history or self._begin_next())
        if self.solving.is_over:
            self._make_next()

    def _is_waiting(self, solving: Solving) -> bool:
        return not solving.is_over and solving.puzzle.level == learner_of(self.profile).level

    def finished(self) -> None:
        learner, kind = learner_of(self.profile), self.puzzle.kind
        if not self.solving.solved:
            after = learner.after_miss(kind)
        elif self.solving.slips or self.history.record.hints:
            after = learner.after_help(kind)
        else:
            after = learner.after_clean(kind)
        keep_learner(self.profile, after)
        if after.level > learner.level:
            self.say(f"You are up to level {after.level}!")
        self._make_next()

    def next_actions(self) -> Node:
        level = learner_of(self.profile).level
        label = f"Up to level {level}!" if level > self.puzzle.level else "Next puzzle"
        return button(label, act("next"), kind="primary", id="next", data_autofocus=True)

    def on_next(self) -> None:
        if self.solving.is_over:
            self.sit_down(self._begin_next())

    def _make_next(self) -> None:
        """The worker makes the next puzzle while this one's answer is being read."""
        learner = learner_of(self.profile)
        kind, seed = learner.next_kind(self.random), self.random.getrandbits(32)
        self.ask(fresh_puzzle, kind, learner.level, seed, then=self._keep_fresh, key="fresh")

    def _keep_fresh(self, puzzle: Puzzle | None) -> None:
        self._fresh = puzzle

    def _begin_next(self, kind: Kind | None = None) -> History[Solving]:
        """Nobody waits: with no fresh puzzle ready, the bank has one."""
        self.forget("fresh")
        fresh, self._fresh = self._fresh, None
        learner = learner_of(self.profile)
        kind, index = kind or learner.next_kind(self.random), self.random.randrange(SHELF_SIZE)
        deal = fresh.to_json() if fresh else banked_deal(kind, learner.level, index)
        return self.begin(PUZZLE, _SLOT, deal, link=ENDLESS_LINK)

"""The puzzle table, with a clock and a rush's score."""

from functools import partial

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, ngettext, pgettext
from swapsolve.equations.puzzles.game import Solving
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.training import modes
from swapsolve.play.equations.training.controller import TrainingController
from swapsolve.play.equations.training.countdown import WARNING_SECONDS
from swapsolve.play.mode import DEALING
from swapsolve.storage.history import History
from swapsolve.web.equations.puzzles.table import PuzzleTable
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button, menu_item
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import clock_text


class TrainingTable(PuzzleTable):
    mode: modes.Training
    game: TrainingController | None

    def controller(self, history: History[Solving]) -> PuzzleController:
        return self.set_out(TrainingController(self.mode, history, self.dealer.deal))

    def waiting(self, key: str = "answer") -> bool:
        return super().waiting(key) or (key == DEALING and self.mode.is_dealing)

    def hidden(self) -> None:
        if self.game:
            self.game.stop_clock()

    def shown(self) -> None:
        if self.game:
            self.game.run_clock()

    def game_toolbar(self, game: PuzzleController) -> Node:
        countdown = self.game and self.game.countdown
        clock = _clock(countdown.left) if countdown else None
        if not isinstance(self.mode, modes.Rush):
            return [clock, super().game_toolbar(game)]
        skip = icon_button("flag", _("Show the answer"), act(game.give_up), disabled=game.is_over)
        return [_score(self.mode.score), clock, skip]

    def menu(self) -> Node:
        share = menu_item(pgettext("verb", "Share"), act(self.share), "share")
        return [
            share if isinstance(self.mode, modes.Drills) else None,
            None if self.mode.is_race else super().menu(),
        ]


def _clock(seconds: int) -> Node:
    classes = {"clock": True, "clock-urgent": seconds <= WARNING_SECONDS}
    return h.span("#clock", class_=classes, role="timer")[clock_text(seconds)]


def _score(score: modes.Score) -> Node:
    label = ngettext(
        "{count} solved, {missed} of {most} misses",
        "{count} solved, {missed} of {most} misses",
        score.solved,
        missed=score.missed,
        most=modes.RUSH_MISSES,
    )
    boxes = [
        h.span[icon("close") if at < score.missed else None] for at in range(modes.RUSH_MISSES)
    ]
    return h.span("#rush-score.rush-score", role="img", aria_label=label)[
        h.strong[icon("check"), score.solved], h.span(".rush-misses")[boxes]
    ]


drills = partial(TrainingTable, mode=modes.Drills)
rush = partial(TrainingTable, mode=modes.Rush)
my_misses = partial(TrainingTable, mode=modes.MyMisses)
practice = partial(TrainingTable, mode=modes.practice)
lesson_try = partial(TrainingTable, mode=modes.LessonTry)

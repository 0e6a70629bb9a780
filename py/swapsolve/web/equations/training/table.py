"""What drills add to the puzzle table: a clock, and a rush's score."""

from functools import partial

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, ngettext
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.stopwatch import WARNING_SECONDS
from swapsolve.play.equations.training.drills import Drills
from swapsolve.play.equations.training.lessons import LessonTry
from swapsolve.play.equations.training.misses import MyMisses
from swapsolve.play.equations.training.practice import practice_mode
from swapsolve.play.equations.training.rush import RUSH_MISSES, Rush, Score
from swapsolve.web.equations.puzzles.table import Parts, PuzzleTable, hint_button, plain_parts
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import clock_text


def _drill_parts(table: PuzzleTable, game: PuzzleController) -> Parts:
    mode, parts = table.mode, plain_parts(table, game)
    if isinstance(mode, Rush):
        mode.started(game, go_on=table.dealer.deal)
        parts = parts._replace(toolbar=lambda: [_score(mode.score), _clock(mode), _skip(game)])
    elif isinstance(mode, Drills):
        mode.started(game)
        parts = parts._replace(toolbar=lambda: [_clock(mode), hint_button(game)])
    else:
        return parts
    return parts._replace(menu=table.share_item)


def _skip(game: PuzzleController) -> Node:
    return icon_button("flag", _("Show the answer"), act(game.give_up), disabled=game.is_over)


def _clock(mode: Drills | Rush) -> Node:
    if (seconds := mode.countdown.left) is None:
        return None
    classes = {"clock": True, "clock-urgent": seconds <= WARNING_SECONDS}
    return h.span("#clock", class_=classes, role="timer")[clock_text(seconds)]


def _score(score: Score) -> Node:
    label = ngettext(
        "{count} solved, {missed} of {most} misses",
        "{count} solved, {missed} of {most} misses",
        score.solved,
        missed=score.missed,
        most=RUSH_MISSES,
    )
    boxes = [h.span[icon("close") if at < score.missed else None] for at in range(RUSH_MISSES)]
    return h.span("#rush-score.rush-score", role="img", aria_label=label)[
        h.strong[icon("check"), score.solved], h.span(".rush-misses")[boxes]
    ]


drills = partial(PuzzleTable, mode=Drills, parts=_drill_parts)
rush = partial(PuzzleTable, mode=Rush, parts=_drill_parts)
practice = partial(PuzzleTable, mode=practice_mode, parts=_drill_parts)
my_misses = partial(PuzzleTable, mode=MyMisses)
lesson_try = partial(PuzzleTable, mode=LessonTry)

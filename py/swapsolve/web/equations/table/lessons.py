"""What the tutorial adds to the table: the way on and back, and where the guiding hand points."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import _
from swapsolve.equations.match.tutorial import LESSONS, TutorialStep
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.play.equations.controller import MatchController
from swapsolve.web.equations.layout import dock_buttons
from swapsolve.web.equations.table.dock import hand_in_button
from swapsolve.web.equations.writing import Writing
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.controls import button, icon_button


class Guide(NamedTuple):
    """The next thing to tap. At most one is set."""

    cube: int | None = None
    zone: Zone | None = None
    call: Challenge | None = None
    erase: bool = False
    hand_in: bool = False


def guide_for(game: MatchController) -> Guide:
    lesson = game.lesson
    if lesson is None or lesson.waits or game.is_over:
        return Guide()
    if game.pad:
        written = "".join(game.writer.draft.text.split())
        wanted = "".join(game.mat.cubes[cube].face for cube in lesson.lit)
        if written in (wanted, wanted[::-1]):
            return Guide(hand_in=True)
        return Guide(lesson.lit[len(written)]) if wanted.startswith(written) else Guide(erase=True)
    if lesson.zone is None:
        return Guide(call=Challenge.NOW)
    return Guide(zone=lesson.zone) if game.mover.selected in lesson.lit else Guide(lesson.lit[0])


def lesson_dock(
    game: MatchController, lesson: TutorialStep, writing: Writing, guide: Guide
) -> Node:
    back = icon_button(
        "back",
        _("Step back"),
        act(game.undo, repeat=True),
        id="step-back",
        disabled=not game.can_undo,
    )
    done = h.progress(
        ".lesson-progress",
        value=game.seen.lessons_done,
        max=len(LESSONS) - 1,
        aria_label=_("Tutorial"),
    )
    onward: Node = hand_in_button(game, guide.hand_in) if game.pad else None
    if lesson.waits:
        marks: Attributes = {"id": "next", "data_autofocus": True, "data_guide": True}
        onward = button(
            lesson.waits, act(game.next_lesson), kind="primary", picture="next", **marks
        )
    return [writing.keypad(guides_to_erase=guide.erase), dock_buttons(back, done, onward)]

"""Draws the match table from a Scene."""

import htpy as h
from htpy import Node

from swapsolve.equations.match.allowed import challenges_are_open, open_zones, pickable
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.position import Zone
from swapsolve.equations.rules.variations import choice_title
from swapsolve.web.equations.hint_bar import hint_bar
from swapsolve.web.equations.layout import match_layout
from swapsolve.web.equations.mat import Mat, Touch, mat_summary, mat_view
from swapsolve.web.equations.table import words
from swapsolve.web.equations.table.dock import bonus_button, dock_view
from swapsolve.web.equations.table.scene import Scene, Task, pad_of
from swapsolve.web.equations.table.seats import seats_view
from swapsolve.web.equations.table.verdict import verdict_view
from swapsolve.web.equations.variation_picker import variation_picker
from swapsolve.web.equations.writer import solution_pad
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.stencils import HOLE, Stencil

_PROMPT = Stencil([h.p("#news.news")[HOLE], h.h2("#to-do.to-do")[HOLE]])


def table_view(scene: Scene) -> Node:
    match, task = scene.match, scene.task
    is_moving = match.shake.phase is Phase.MOVING
    on_paper = task is Task.WRITE_ON_PAPER and challenges_are_open(match.shake)
    bonus = bonus_button(scene) if is_moving else None
    seats = seats_view(match, with_challenges=is_moving or on_paper, spare=bonus)
    prompt = [_prompt(scene), _variations(scene)]
    return match_layout(prompt, _stage(scene), dock_view(scene), seats, task.value)


def _prompt(scene: Scene) -> Node:
    if scene.hint:
        return hint_bar(scene.hint, scene.match.shake.rules, scene.has_more_hints)
    to_do = words.to_do(scene.match)
    if scene.wants_bonus:
        to_do = "Tap a cube to send it to Forbidden."
    elif scene.selected is not None and scene.task is Task.MOVE:
        to_do = "Now tap where it goes."
    elif scene.dial.paused:
        to_do = "Paused."
    return _PROMPT.filled(scene.news, to_do)


def _variations(scene: Scene) -> Node:
    chosen = scene.match.shake.rules.variations
    if not chosen:
        return None
    return h.button("#in-force.in-force", act("show_variations"), type="button")[
        icon("help"), h.span[" · ".join(str(choice_title(choice)) for choice in chosen)]
    ]


def _stage(scene: Scene) -> Node:
    match, task = scene.match, scene.task
    mat, pad = Mat.of_shake(match.shake), pad_of(match)
    if task is Task.READ_VERDICT:
        return verdict_view(match)
    if task is Task.PASS_DEVICE:
        return _cover(scene)
    if task is Task.PICK:
        picker = variation_picker(pickable(match.shake), "pick")
        return h.div("#picking.picking")[mat_summary(mat), h.div(".scroller")[picker]]
    if pad and task is Task.WRITE:
        return solution_pad(pad, scene.draft, scene.lit)
    return mat_view(pad.showing(scene.draft) if pad else mat, _touch(scene))


def _touch(scene: Scene) -> Touch:
    shake, task = scene.match.shake, scene.task
    last = shake.placements[-1].cube if shake.placements else None
    if scene.wants_bonus:
        return Touch("bonus_cube", last_moved=last)
    if task is Task.SET_GOAL:
        return Touch("write_cube", "write_cube", (Zone.GOAL,), lit=scene.lit)
    # Cubes stay buttons while a computer thinks, so that the keyboard's focus is not lost.
    if shake.phase is Phase.MOVING:
        return Touch("select", "", open_zones(shake), scene.selected, scene.lit, last)
    return Touch(lit=scene.lit, last_moved=last)


def _cover(scene: Scene) -> Node:
    """It hides the mat too, so that nobody gains time to think."""
    name, on_paper = scene.match.name(scene.seat), scene.match.shake.on_paper
    return h.div("#cover.cover")[
        icon("eye"),
        h.p(".lead")[f"Only {name} looks now."],
        h.p(".soft")[
            "Enter just what is on your paper."
            if on_paper
            else "Solutions stay hidden until everyone has written."
        ],
    ]

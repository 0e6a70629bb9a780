"""A puzzle on the table."""

from dataclasses import replace
from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.hints.writing import cubes_used
from swapsolve.equations.puzzles.game import Solving, Try
from swapsolve.equations.puzzles.puzzle import Call, Kind
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.mover import Mover
from swapsolve.web.equations.layout import table_layout
from swapsolve.web.equations.mat import Touch, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.moving import moving_touch
from swapsolve.web.equations.puzzles.words import question
from swapsolve.web.equations.remark import Tone, remark
from swapsolve.web.equations.variation_picker import variations_explained
from swapsolve.web.equations.writing import Writing
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

_CALL_NOTES = {
    Call.NOW: "One more cube can do it",
    Call.NEVER: "It can’t be done",
    Call.NEITHER: "It needs more cubes",
}


class Scene(NamedTuple):
    solving: Solving
    mat: Mat
    writing: Writing | None
    #: The try that is being answered or, once the player has given up, the right answer.
    shown: Try | None
    mover: Mover
    #: Of cubes with the same face, the one that the player last moved.
    moved: int | None
    hint: Hint | None
    hint_bar: Node
    is_thinking: bool
    offers_no_solution: bool
    ways_on: Node


def puzzle_view(scene: Scene) -> Node:
    return table_layout(_prompt(scene), _stage(scene), [_remark(scene), _controls(scene)])


def _prompt(scene: Scene) -> Node:
    puzzle = scene.solving.puzzle
    rules = puzzle.position.rules
    if scene.hint:
        return scene.hint_bar
    to_do = "Now tap where it goes." if scene.mover.selected is not None else question(puzzle)
    news = f"Level {puzzle.level}" if puzzle.level else str(rules.title)
    if not rules.order_of_operations:
        news += " · brackets matter"
    return [
        h.p("#news.news")[news],
        h.h2("#to-do.to-do")["Thinking…" if scene.is_thinking else to_do],
        _variations(rules.variations),
    ]


def _variations(chosen: tuple[str, ...]) -> Node:
    """One is explained in place; more would crowd out the cubes."""
    if len(chosen) > 1:
        return button(f"{len(chosen)} variations", act("show_variations"), picture="help")
    return variations_explained(chosen) if chosen else None


def _stage(scene: Scene) -> Node:
    lit = scene.hint.cubes if scene.hint else ()
    if scene.writing:
        return scene.writing.mat(lit)
    if scene.shown:
        return _answered_mat(scene, scene.shown)
    if scene.solving.puzzle.kind is Kind.SAFE:
        return mat_view(scene.mat, moving_touch(scene.mover, lit=lit))
    return mat_view(scene.mat, Touch(lit=lit))


def _answered_mat(scene: Scene, shown: Try) -> Node:
    """The mat after any move that was tried, with the cubes of the Solution shown lit."""
    mat, position, cube = scene.mat, scene.solving.puzzle.position, None
    if shift := shown.shift:
        resources = mat.zones[Zone.RESOURCES]
        alike = [other for other in resources if mat.cubes[other].face == shift.cube.face]
        cube = scene.moved if scene.moved in alike else alike[0]
        changed = {
            Zone.RESOURCES: [other for other in resources if other != cube],
            shift.zone: [*mat.zones[shift.zone], cube],
        }
        mat = replace(mat, zones={**mat.zones, **changed})
        for zone, cubes in changed.items():
            position = position.with_cubes(zone, tuple(mat.cubes[other] for other in cubes))
    lit = cubes_used(shown.solution, position, Challenge.NEVER, mat.zones)
    return mat_view(mat, Touch(lit=lit, last_moved=cube))


def _remark(scene: Scene) -> Node:
    shown, rules = scene.shown, scene.mat.rules
    if shown is None:
        return None
    tone: Tone = "plain" if scene.solving.gave_up else "good" if shown.right else "bad"
    heading = {"plain": "The answer:", "good": "Right!", "bad": "Not quite."}[tone]
    shows_working = shown.written or shown.solution
    return remark(
        tone,
        heading,
        shown.reason,
        shown.solution and maths(shown.solution, rules),
        button("Show working", act("show_working"), kind="quiet") if shows_working else None,
    )


def _controls(scene: Scene) -> Node:
    if scene.solving.is_over:
        return h.div(".dock-buttons")[scene.ways_on]
    if scene.writing:
        return [
            scene.writing.keypad(),
            h.div(".dock-buttons")[
                button("There is no Solution", act("none")) if scene.offers_no_solution else None,
                button("Check", act("hand_in"), kind="primary", id="hand-in"),
            ],
        ]
    if scene.solving.puzzle.kind is Kind.CALL:
        return h.div(".calls", data_arrows=True)[
            [
                button([call.title(), " ", h.small[note]], act("call", call), id=f"call-{call}")
                for call, note in _CALL_NOTES.items()
            ]
        ]
    if scene.shown:
        return button("Try again", act("take_back"), kind="primary", data_autofocus=True)
    return None

"""Equations in assignments."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, p, span, strong

from swapsolve.classroom.assignments.games.equations import EquationTask
from swapsolve.classroom.assignments.mode import Assigned
from swapsolve.core.messages import Words, _, sentences
from swapsolve.equations.puzzles.game import Solving, Try
from swapsolve.equations.puzzles.words import question
from swapsolve.equations.rules.choices import choice_title
from swapsolve.equations.rules.position import ZONE_NAMES, Zone
from swapsolve.web.classroom.assignments.games import Pictures
from swapsolve.web.equations.course.table import lesson_parts
from swapsolve.web.equations.cubes import Style, cube_picture
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.puzzles.table import PuzzleTable

_ZONES = (Zone.REQUIRED, Zone.PERMITTED, Zone.RESOURCES, Zone.FORBIDDEN)
_GAVE_UP = _("Asked for the answer.")


def _puzzle(task: EquationTask) -> Node:
    position = task.puzzle.position
    style = Style.of(position.rules)

    def area(zone: Zone) -> Node:
        cubes = [span(".piece")[cube_picture(cube, style)] for cube in position.cubes_in(zone)]
        return (
            cubes and span(".picture-area")[span[ZONE_NAMES[zone]], span(".picture-cubes")[cubes]]
        )

    goal = span(".lead")[maths(position.goal, position.rules)]
    return [
        span(".picture-area")[span[ZONE_NAMES[Zone.GOAL]], goal],
        list(map(area, _ZONES)),
        [span(".soft")[choice_title(choice)] for choice in position.rules.variations],
    ]


def _moment(task: EquationTask, states: Sequence[Solving]) -> tuple[Node, Node]:
    def answer(tried: Try) -> Node:
        text = tried.written or tried.solution
        return div(class_=["remark", "remark-good" if tried.right else "remark-bad"])[
            p[strong[_verdict(tried)], " ", tried.reason],
            text and p(".remark-maths")[maths(text, task.puzzle.position.rules)],
        ]

    state = states[-1]
    tries: Node = [p(".lead")[question(task.puzzle)], list(map(answer, state.tries))]
    gave_up = p(".lead")[_GAVE_UP] if state.gave_up else None
    return span(".puzzle-picture.watched-mat")[_puzzle(task)], div(".stack")[tries, gave_up]


def _moment_words(task: EquationTask, state: Solving) -> Words:
    if state.gave_up:
        return _GAVE_UP
    for tried in state.tries[-1:]:
        return sentences(tried.written, _verdict(tried), tried.reason, tried.solution)
    return question(task.puzzle)


def _verdict(tried: Try) -> Words:
    return _("Right!") if tried.right else _("Not quite.")


PICTURES = Pictures(_puzzle, _moment, _moment_words)
table = partial(PuzzleTable, mode=Assigned, parts=lesson_parts)

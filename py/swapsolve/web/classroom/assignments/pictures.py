"""A small picture of a puzzle from either game."""

from functools import lru_cache

from htpy import Node, span
from markupsafe import Markup

from swapsolve.classroom.assignments.assignment import task_at
from swapsolve.classroom.assignments.equation_tasks import EquationTask
from swapsolve.classroom.assignments.shape_tasks import ShapeTask
from swapsolve.classroom.assignments.short_code import Pick
from swapsolve.equations.rules.cubes import Cubes
from swapsolve.equations.rules.position import Position
from swapsolve.equations.rules.variations import choice_title
from swapsolve.web.equations.cubes import Style, cube_picture
from swapsolve.web.equations.maths import maths
from swapsolve.web.shapes.pieces import small_board, small_equation


def puzzle_card(badge: Node, pick: Pick) -> Node:
    """What goes in a `.puzzle-card`."""
    head = span(".puzzle-head")[span(".puzzle-number")[badge], " ", task_at(pick).note]
    return [head, puzzle_picture(pick)]


@lru_cache(maxsize=128)
def puzzle_picture(pick: Pick) -> Markup:
    task = task_at(pick)
    assert isinstance(task, ShapeTask | EquationTask)
    parts = _deal(task) if isinstance(task, ShapeTask) else _mat(task.puzzle.position)
    return Markup(span(".puzzle-picture")[parts])


def _deal(task: ShapeTask) -> Node:
    deal, letters = task.puzzle.deal, task.letters
    return [
        span(".picture-row")[small_board(deal.board, letters)],
        span(".picture-equations")[[small_equation(card, letters) for card in deal.cards]],
    ]


def _mat(position: Position) -> Node:
    style = Style.of(position.rules)

    def area(name: str, cubes: Cubes) -> Node:
        pictures = [span(".piece")[cube_picture(cube, style)] for cube in cubes]
        return (
            span(".picture-area")[span[name], span(".picture-cubes")[pictures]] if cubes else None
        )

    return [
        span(".picture-area")[span["Goal"], span(".lead")[maths(position.goal, position.rules)]],
        area("Required", position.required),
        area("Permitted", position.permitted),
        area("Resources", position.resources),
        area("Forbidden", position.forbidden),
        [span(".soft")[choice_title(choice)] for choice in position.rules.variations],
    ]

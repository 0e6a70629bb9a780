"""How each game's puzzles are drawn in assignments. Each module has a `PICTURES` and a `table`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from htpy import Node, span

from swapsolve.classroom.assignments.assignment import task_at
from swapsolve.classroom.assignments.short_code import Choice, GameId
from swapsolve.core.messages import Words
from swapsolve.web.packs import pack_holding
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.board import piece


class Pictures(NamedTuple):
    #: A small picture of a task.
    puzzle: Callable[[Any], Node]
    #: A task after the last of these states: the table, and the working that led there.
    moment: Callable[[Any, Sequence[Any]], tuple[Node, Node]]
    #: The same, for those who cannot see it.
    moment_words: Callable[[Any, Any], Words]


def pictures_of(game: GameId) -> Pictures:
    found: Pictures = import_module(f"{__name__}.{game}").PICTURES
    return found


def load_game(screen: Screen, game: GameId, then: Callable[[], None]) -> None:
    """For an action that is the first to need a game. A screen's `open` fetches it by itself."""
    screen.load(pack_holding(f"{__name__}.{game}") or "", then)


@piece
def puzzle_picture(pick: Choice) -> Node:
    return span(".puzzle-picture")[pictures_of(pick.game).puzzle(task_at(pick))]


def puzzle_card(badge: Node, pick: Choice) -> Node:
    """What goes in a `.puzzle-card`."""
    head = span(".puzzle-head")[span(".puzzle-number")[badge], " ", task_at(pick).note]
    return [head, puzzle_picture(pick)]

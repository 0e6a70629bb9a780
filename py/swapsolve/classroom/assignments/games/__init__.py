"""Each game's part in assignments. A game is imported only when needed, and Balance is a pack."""

from functools import cache
from importlib import import_module

from swapsolve.classroom.assignments.short_code import GameId
from swapsolve.classroom.assignments.task import Assignable


@cache
def assignable(game: GameId) -> Assignable:
    found: Assignable = import_module(f"{__name__}.{game}").GAME
    return found

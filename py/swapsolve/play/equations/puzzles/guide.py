"""Where the guiding hand points, in the first puzzle of each kind that a player meets."""

from functools import cached_property
from typing import NamedTuple

from swapsolve.equations.bots.cube_moves import CubeMove
from swapsolve.equations.puzzles.game import key_solution
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.rules.cubes import plain
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.ideas import LED
from swapsolve.play.mode import Purpose


class Pointed(NamedTuple):
    """The next thing to tap. At most one is set."""

    cube: int | None = None
    zone: Zone | None = None
    call: Call | None = None
    hand_in: bool = False
    #: A bracket.
    key: str = ""
    erase: bool = False


class Guide:
    def __init__(self, game: PuzzleController) -> None:
        self._game = game
        if self.pointed != Pointed():
            game.history.once(LED)

    @property
    def pointed(self) -> Pointed:
        game = self._game
        is_busy = game.try_shown or game.hint_step
        if game.mode.purpose is not Purpose.PLAY or is_busy or game.known.knows(game.ideas[0]):
            return Pointed()
        return next_tap(game, self._solution)

    @cached_property
    def _solution(self) -> str:
        """Nothing if it takes a key other than the brackets, such as one that turns a cube."""
        pad = self._game.writer.pad()
        if pad is None:
            return ""
        solution = plain(key_solution(self._game.puzzle))
        signs = {"(", ")", *(pad.mat.cubes[cube].face for cube in pad.offered)}
        return solution if set(solution) <= signs else ""


def next_tap(game: PuzzleController, solution: str) -> Pointed:
    """Towards the right call, a safe move, or this Solution. One who writes another is let be."""
    puzzle, mat = game.puzzle, game.mat
    if puzzle.kind is PuzzleKind.CALL:
        return Pointed(call=puzzle.right_call)
    if puzzle.kind is PuzzleKind.WRITE:
        return _towards(solution, game)
    safe = [
        (cube, zone)
        for cube in mat.zones[Zone.RESOURCES]
        for zone in (Zone.REQUIRED, Zone.PERMITTED, Zone.FORBIDDEN)
        if CubeMove(mat.cubes[cube], zone).name(mat.rules) in puzzle.safe
    ]
    zones = [zone for cube, zone in safe if cube == game.mover.selected]
    return Pointed(zone=zones[0]) if zones else Pointed(safe[0][0] if safe else None)


def _towards(solution: str, game: PuzzleController) -> Pointed:
    written = plain(game.writer.draft.text)
    if not (solution and solution.startswith(written)):
        return Pointed()
    if written == solution:
        return Pointed(hand_in=True)
    wanted = solution[len(written)]
    if wanted in "()":
        return Pointed(key=wanted)
    cubes = (cube for cube in game.writer.unspent if game.mat.cubes[cube].face == wanted)
    return Pointed(next(cubes, None))

"""Where the guiding hand points, in the first puzzle of each kind that a player meets."""

import re
from typing import NamedTuple

from swapsolve.equations.bots.cube_moves import CubeMove
from swapsolve.equations.puzzles.game import key_solution
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.rules.cubes import plain
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.mat import Mat
from swapsolve.play.ideas import Idea
from swapsolve.storage.profile import Profile

#: Whoever has solved this many has met every kind.
_MANY_PUZZLES = 20


def _has_solved_many(profile: Profile) -> bool:
    return profile.total("equations.puzzles") >= _MANY_PUZZLES


IDEAS = {
    PuzzleKind.WRITE: Idea(
        "equations.write", re.compile("write").match, proved_by=_has_solved_many
    ),
    PuzzleKind.CALL: Idea("equations.call", re.compile("call ").match, proved_by=_has_solved_many),
    PuzzleKind.SAFE: Idea("equations.move", re.compile("move ").match, proved_by=_has_solved_many),
}


class Pointed(NamedTuple):
    """The next thing to tap. At most one is set."""

    cube: int | None = None
    zone: Zone | None = None
    call: Call | None = None
    hand_in: bool = False
    #: A bracket.
    key: str = ""
    erase: bool = False


def next_tap(puzzle: Puzzle, mat: Mat, draft: Draft, selected: int | None) -> Pointed:
    """Towards the puzzle's key."""
    if puzzle.kind is PuzzleKind.CALL:
        return Pointed(call=puzzle.right_call)
    if puzzle.kind is PuzzleKind.WRITE:
        return _towards(plain(key_solution(puzzle)), Pad(mat, puzzle.challenge), draft)
    safe = [
        (cube, zone)
        for cube in mat.zones[Zone.RESOURCES]
        for zone in (Zone.REQUIRED, Zone.PERMITTED, Zone.FORBIDDEN)
        if CubeMove(mat.cubes[cube], zone).name(mat.rules) in puzzle.safe
    ]
    zones = [zone for cube, zone in safe if cube == selected]
    return Pointed(zone=zones[0]) if zones else Pointed(safe[0][0] if safe else None)


def _towards(solution: str, pad: Pad, draft: Draft) -> Pointed:
    """Only a Solution that cubes alone can write is shown; a player with their own is let be."""
    faces = {cube: plain(pad.mat.cubes[cube].face) for cube in pad.offered}
    written = plain(draft.text)
    if not solution or not set(solution) <= set(faces.values()) or not solution.startswith(written):
        return Pointed()
    if written == solution:
        return Pointed(hand_in=True)
    spent, wanted = pad.spent(draft), solution[len(written)]
    return Pointed(
        next((n for n, face in faces.items() if face == wanted and n not in spent), None)
    )

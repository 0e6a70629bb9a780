"""The search of the last few moves.

Perfect play always ends in a forceout, as a safe position always has a safe move. So the search
looks for the line in which an opponent who cannot tell safe moves from others most often slips.
"""

from collections.abc import Sequence

from swapsolve.equations.bots.cube_moves import CubeMove, after_move, cube_moves
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.safety import Safety, assess
from swapsolve.equations.rules.position import Position

#: The search starts when Resources is down to this many cubes.
ENDGAME_CUBES = 6
_SHARE = 0.1


def best_trap(position: Position, safe: Sequence[CubeMove], finder: Finder) -> CubeMove:
    """The best of some safe moves, by the deepest search that ends in time; else the first."""
    best = safe[0]
    for turns in range(1, len(position.resources) // 2 + 1):
        chances = {move: slip_chance(after_move(position, move), turns, finder) for move in safe}
        if finder.budget.exhausted:
            break
        best = max(safe, key=chances.__getitem__)
    return best


def slip_chance(position: Position, turns: int, finder: Finder) -> float:
    """The chance that an opponent who moves at random from here slips within so many turns."""
    replies = [after_move(position, move) for move in cube_moves(position)]
    if not replies or finder.budget.exhausted:
        return 0.0
    return sum(_after_reply(reply, turns, finder) for reply in replies) / len(replies)


def _after_reply(position: Position, turns: int, finder: Finder) -> float:
    safety = assess(position, finder, _SHARE).safety
    if safety in (Safety.NOW, Safety.IMPOSSIBLE):
        return 1.0
    if turns == 1 or safety is Safety.UNKNOWN:
        return 0.0
    ours = (after_move(position, move) for move in cube_moves(position))
    safe = (after for after in ours if assess(after, finder, _SHARE).safety is Safety.SAFE)
    return max((slip_chance(after, turns - 1, finder) for after in safe), default=0.0)

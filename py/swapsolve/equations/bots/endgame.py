"""The search of the last few moves.

Perfect play always ends in a forceout, as a safe position always has a safe move. So the search
looks for the line in which an opponent who cannot tell safe moves from others most often slips.
"""

from collections.abc import Sequence

from swapsolve.equations.bots.eye import Eye
from swapsolve.equations.bots.safety import assess
from swapsolve.equations.bots.shifts import Shift, shifted, shifts
from swapsolve.equations.bots.standing import Safety
from swapsolve.equations.rules.position import Position

#: The search starts when Resources is down to this many cubes.
ENDGAME_CUBES = 6
_SHARE = 0.1


def best_trap(position: Position, safe: Sequence[Shift], eye: Eye) -> Shift:
    """The best of some safe moves, by the deepest search that ends in time; else the first."""
    best = safe[0]
    for turns in range(1, len(position.resources) // 2 + 1):
        chances = {shift: slip_chance(shifted(position, shift), turns, eye) for shift in safe}
        if eye.budget.exhausted:
            break
        best = max(safe, key=chances.__getitem__)
    return best


def slip_chance(position: Position, turns: int, eye: Eye) -> float:
    """The chance that an opponent who moves at random from here slips within so many turns."""
    replies = [shifted(position, shift) for shift in shifts(position)]
    if not replies or eye.budget.exhausted:
        return 0.0
    return sum(_after_reply(reply, turns, eye) for reply in replies) / len(replies)


def _after_reply(position: Position, turns: int, eye: Eye) -> float:
    safety = assess(position, eye, _SHARE).safety
    if safety in (Safety.NOW, Safety.IMPOSSIBLE):
        return 1.0
    if turns == 1 or safety is Safety.UNKNOWN:
        return 0.0
    ours = (shifted(position, shift) for shift in shifts(position))
    safe = (after for after in ours if assess(after, eye, _SHARE).safety is Safety.SAFE)
    return max((slip_chance(after, turns - 1, eye) for after in safe), default=0.0)

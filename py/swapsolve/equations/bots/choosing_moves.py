"""Which cube a computer player moves, and where."""

from itertools import islice
from random import Random

from swapsolve.equations.bots.cube_moves import CubeMove, after_move, cube_moves, keeps
from swapsolve.equations.bots.endgame import ENDGAME_CUBES, best_trap
from swapsolve.equations.bots.finder import Finder, length
from swapsolve.equations.bots.levels import Level
from swapsolve.equations.bots.safety import quiet_moves, safe_moves
from swapsolve.equations.rules.position import Challenge, Position, Zone

_SHARE = 0.3
#: A safe move needs no search, so most of the budget is there for judging challenges.
_COMPARING = 0.15
_BONUSES_TRIED = 3
#: Required makes Solutions longer, and Permitted makes a Now easier to hand over.
_BOLDNESS = {Zone.REQUIRED: 2, Zone.PERMITTED: 1, Zone.FORBIDDEN: 0}


def choose_move(position: Position, level: Level, finder: Finder, random: Random) -> CubeMove:
    options = cube_moves(position)
    random.shuffle(options)
    plan = finder.solution(position, Challenge.NEVER)
    if not plan:
        return _blind_move(options)
    if random.random() >= level.care:
        return next((move for move in options if keeps(plan, position, move)), options[0])
    if level.sees_all:
        options.sort(key=lambda move: move.zone is not Zone.REQUIRED)
    is_endgame = level.sees_all and len(position.resources) <= ENDGAME_CUBES
    found = safe_moves(position, options, finder.within(_COMPARING), _SHARE)
    hardness = {
        move: (length(standing.solution, position), _BOLDNESS[move.zone])
        for move, standing in islice(found, None if is_endgame else level.choices)
    }
    safe = sorted(hardness, key=hardness.__getitem__, reverse=True)
    if not safe:
        return _fallback(position, plan, options)
    return best_trap(position, safe, finder.within(_COMPARING)) if is_endgame else safe[0]


def _blind_move(options: list[CubeMove]) -> CubeMove:
    """With no Solution in sight, Permitted at least cannot spoil one."""
    return next(move for move in options if move.zone is Zone.PERMITTED)


def _fallback(position: Position, plan: str, options: list[CubeMove]) -> CubeMove:
    """If the plan can spare no cube, it needs them all, and any may go to Required."""
    quiet = quiet_moves(position, plan)
    return min(quiet or options, key=lambda move: not keeps(plan, position, move))


def choose_bonus(position: Position, finder: Finder) -> CubeMove | None:
    """A cube whose loss leaves only longer Solutions, if there is one."""
    plan = finder.solution(position, Challenge.NEVER)
    if not plan:
        return None
    forbidding = (move for move in cube_moves(position) if move.zone is Zone.FORBIDDEN)
    spoilers = (move for move in forbidding if not keeps(plan, position, move))
    for move in islice(spoilers, _BONUSES_TRIED):
        # So little work that the Solution is sure to be found again for the move itself.
        other = finder.solution(after_move(position, move), Challenge.NEVER, share=0.05)
        if length(other, position) > length(plan, position):
            return move
    return None

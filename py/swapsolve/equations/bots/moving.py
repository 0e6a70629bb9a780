"""Which cube a computer player moves, and where."""

from itertools import islice
from random import Random

from swapsolve.equations.bots.endgame import ENDGAME_CUBES, best_trap
from swapsolve.equations.bots.eye import Eye, length
from swapsolve.equations.bots.levels import Level
from swapsolve.equations.bots.safety import quiet_shifts, safe_shifts
from swapsolve.equations.bots.shifts import Shift, keeps, shifted, shifts
from swapsolve.equations.rules.position import Challenge, Position, Zone

_SHARE = 0.3
#: A safe move needs no search, so most of the budget is there for judging challenges.
_COMPARING = 0.15
_BONUSES_TRIED = 3
#: Required makes Solutions longer, and Permitted makes a Now easier to hand over.
_BOLDNESS = {Zone.REQUIRED: 2, Zone.PERMITTED: 1, Zone.FORBIDDEN: 0}


def choose_shift(position: Position, level: Level, eye: Eye, random: Random) -> Shift:
    options = shifts(position)
    random.shuffle(options)
    plan = eye.solution(position, Challenge.NEVER)
    if not plan:
        return _blind_shift(options)
    if random.random() >= level.care:
        return next((shift for shift in options if keeps(plan, position, shift)), options[0])
    if level.sees_all:
        options.sort(key=lambda shift: shift.zone is not Zone.REQUIRED)
    is_endgame = level.sees_all and len(position.resources) <= ENDGAME_CUBES
    found = safe_shifts(position, options, eye.within(_COMPARING), _SHARE)
    hardness = {
        shift: (length(standing.solution, position), _BOLDNESS[shift.zone])
        for shift, standing in islice(found, None if is_endgame else level.choices)
    }
    safe = sorted(hardness, key=hardness.__getitem__, reverse=True)
    if not safe:
        return _fallback(position, plan, options)
    return best_trap(position, safe, eye.within(_COMPARING)) if is_endgame else safe[0]


def _blind_shift(options: list[Shift]) -> Shift:
    """With no Solution in sight, Permitted at least cannot spoil one."""
    return next(shift for shift in options if shift.zone is Zone.PERMITTED)


def _fallback(position: Position, plan: str, options: list[Shift]) -> Shift:
    """If the plan can spare no cube, it needs them all, and any may go to Required."""
    quiet = quiet_shifts(position, plan)
    return min(quiet or options, key=lambda shift: not keeps(plan, position, shift))


def choose_bonus(position: Position, eye: Eye) -> Shift | None:
    """A cube whose loss leaves only longer Solutions, if there is one."""
    plan = eye.solution(position, Challenge.NEVER)
    if not plan:
        return None
    forbidding = (shift for shift in shifts(position) if shift.zone is Zone.FORBIDDEN)
    spoilers = (shift for shift in forbidding if not keeps(plan, position, shift))
    for shift in islice(spoilers, _BONUSES_TRIED):
        # So little work that the Solution is sure to be found again for the move itself.
        other = eye.solution(shifted(position, shift), Challenge.NEVER, share=0.05)
        if length(other, position) > length(plan, position):
            return shift
    return None

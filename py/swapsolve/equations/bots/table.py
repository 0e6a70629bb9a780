"""What computer players and hints both need to know about a match in play."""

from swapsolve.equations.bots.eye import Eye
from swapsolve.equations.bots.shifts import Shift
from swapsolve.equations.match.allowed import why_not_challenge
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Shake
from swapsolve.equations.rules.position import Challenge


def winning_challenge(match: Match, seat: int, eye: Eye) -> Challenge | None:
    """A challenge that the seat may call and is sure to win: a Now seen, or a Never proved."""
    position = match.shake.position
    may_call_now = not why_not_challenge(match, seat, Challenge.NOW)
    if may_call_now and eye.solution(position, Challenge.NOW, share=0.6):
        return Challenge.NOW
    may_call_never = not why_not_challenge(match, seat, Challenge.NEVER)
    if may_call_never and eye.rules_out(position, Challenge.NEVER, share=0.8):
        return Challenge.NEVER
    return None


def cube_of(shift: Shift, shake: Shake) -> int:
    return next(cube for cube in shake.resources if shake.cubes[cube] == shift.cube)

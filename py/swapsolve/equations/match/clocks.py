"""Time limits. Rules never read a real clock: time passes only as moves are stamped with it."""

from swapsolve.equations.match import moves
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Clock, Phase

#: A challenge or a forceout that has begun is played to its end, however late it is.
_UNSTOPPABLE = (Phase.SIDING, Phase.WRITING)


def clock_for(match: Match, seat: int | None, seconds: int) -> Clock | None:
    return Clock(seat, match.now, match.now + seconds) if seconds else None


def deadline(match: Match) -> int | None:
    """When the running clock's countdown ends."""
    clock = match.shake.clock
    if clock is None or not clock.is_limited:
        return None
    return clock.ends + match.shake.rules.clocks.countdown


def stopping_time(match: Match) -> int | None:
    """When a match by time ends, if nobody challenges before."""
    phase, setup = match.shake.phase, match.setup
    if match.is_over or phase in _UNSTOPPABLE:
        return None
    return (setup.last_start if phase is Phase.OVER else setup.last_play) or None


def move_due(match: Match, now: int) -> str | None:
    """The move that time itself makes at this second, if any."""
    stop, end = stopping_time(match), deadline(match)
    if stop is not None and now >= stop:
        return moves.STOP
    if end is not None and now >= end:
        return moves.PENCILS_DOWN if match.shake.on_paper else moves.LATE
    return None

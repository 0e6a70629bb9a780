"""Whether a position can be challenged, and which moves keep it safe.

A safe position always has a safe move. Forbidding a cube that some Solution can spare allows no
new Now; and where every Solution needs all of Resources, one more cube cannot finish it.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from swapsolve.equations.bots.cube_moves import CubeMove, after_move, cube_moves, keeps
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.levels import FULL_SIGHT
from swapsolve.equations.match.allowed import why_not_challenge
from swapsolve.equations.match.match import Match
from swapsolve.equations.rules.position import Challenge, Position, Zone


class Safety(StrEnum):
    SAFE = "safe"
    #: A Now would win.
    NOW = "now"
    #: A Never would win.
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Standing(NamedTuple):
    """How a position stands for the player who has just moved."""

    safety: Safety
    #: The Solution for a Now, or else one that shows that the Goal can still be made.
    solution: str = ""


def winning_challenge(match: Match, seat: int, finder: Finder) -> Challenge | None:
    """A challenge that the seat may call and is sure to win: a Now seen, or a Never proved."""
    position = match.shake.position
    may_call_now = not why_not_challenge(match, seat, Challenge.NOW)
    if may_call_now and finder.solution(position, Challenge.NOW, share=0.6):
        return Challenge.NOW
    may_call_never = not why_not_challenge(match, seat, Challenge.NEVER)
    if may_call_never and finder.rules_out(position, Challenge.NEVER, share=0.8):
        return Challenge.NEVER
    return None


def assess(position: Position, finder: Finder, share: float = 0.5) -> Standing:
    """Every answer but "unknown" is proved."""
    may_call_now = not position.why_not_now()
    if may_call_now and (solution := finder.solution(position, Challenge.NOW, share)):
        return Standing(Safety.NOW, solution)
    if finder.rules_out(position, Challenge.NEVER, share):
        return Standing(Safety.IMPOSSIBLE)
    solution = finder.solution(position, Challenge.NEVER)
    has_no_now = not may_call_now or finder.rules_out(position, Challenge.NOW)
    return Standing(Safety.SAFE if solution and has_no_now else Safety.UNKNOWN, solution)


def looks_safe(standing: Standing, finder: Finder) -> bool:
    """A player with full sight wants a proof; any other is content to see no Now."""
    if finder.sight == FULL_SIGHT:
        return standing.safety is Safety.SAFE
    return standing.safety is not Safety.NOW and bool(standing.solution)


def safe_moves(
    position: Position, options: Iterable[CubeMove], finder: Finder, share: float
) -> Iterator[tuple[CubeMove, Standing]]:
    """The options that look safe, for as long as the budget lasts."""
    for move in options:
        if finder.budget.exhausted:
            return
        standing = assess(after_move(position, move), finder, share)
        if looks_safe(standing, finder):
            yield move, standing


def quiet_moves(position: Position, plan: str) -> list[CubeMove]:
    """Moves that keep a Solution and allow no new Now, found with no search."""
    ends_nows = len(position.resources) <= 2
    return [
        move
        for move in cube_moves(position)
        if (ends_nows or move.zone is Zone.FORBIDDEN) and keeps(plan, position, move)
    ]

"""Whether a position can be challenged, and which moves keep it safe.

A safe position always has a safe move. Forbidding a cube that some Solution can spare allows no
new Now; and where every Solution needs all of Resources, one more cube cannot finish it.
"""

from collections.abc import Iterable, Iterator

from swapsolve.equations.bots.eye import Eye
from swapsolve.equations.bots.levels import FULL_SIGHT
from swapsolve.equations.bots.shifts import Shift, keeps, shifted, shifts
from swapsolve.equations.bots.standing import Safety, Standing
from swapsolve.equations.rules.position import Challenge, Position, Zone


def assess(position: Position, eye: Eye, share: float = 0.5) -> Standing:
    """Every answer but "unknown" is proved."""
    may_call_now = not position.why_not_now()
    if may_call_now and (solution := eye.solution(position, Challenge.NOW, share)):
        return Standing(Safety.NOW, solution)
    if eye.rules_out(position, Challenge.NEVER, share):
        return Standing(Safety.IMPOSSIBLE)
    solution = eye.solution(position, Challenge.NEVER)
    has_no_now = not may_call_now or eye.rules_out(position, Challenge.NOW)
    return Standing(Safety.SAFE if solution and has_no_now else Safety.UNKNOWN, solution)


def looks_safe(standing: Standing, eye: Eye) -> bool:
    """A player with full sight wants a proof; any other is content to see no Now."""
    if eye.sight == FULL_SIGHT:
        return standing.safety is Safety.SAFE
    return standing.safety is not Safety.NOW and bool(standing.solution)


def safe_shifts(
    position: Position, options: Iterable[Shift], eye: Eye, share: float
) -> Iterator[tuple[Shift, Standing]]:
    """The options that look safe, for as long as the budget lasts."""
    for shift in options:
        if eye.budget.exhausted:
            return
        standing = assess(shifted(position, shift), eye, share)
        if looks_safe(standing, eye):
            yield shift, standing


def quiet_shifts(position: Position, plan: str) -> list[Shift]:
    """Moves that keep a Solution and allow no new Now, found with no search."""
    ends_nows = len(position.resources) <= 2
    return [
        shift
        for shift in shifts(position)
        if (ends_nows or shift.zone is Zone.FORBIDDEN) and keeps(plan, position, shift)
    ]

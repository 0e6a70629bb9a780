"""How far back a match may be taken."""

from collections.abc import Sequence

from swapsolve.equations.match.clocks import move_due
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Phase


def earliest(states: Sequence[Match]) -> int:
    """The fewest moves that undo may leave played. `states` runs from the deal to now."""
    steps = range(len(states) - 1, 0, -1)
    return next((at for at in steps if is_final(states[at - 1], states[at])), 0)


def is_final(before: Match, after: Match) -> bool:
    """Time that has run out is not given back, and a Solution that others saw is not hidden."""
    if move_due(before, after.now) or (after.is_over and not after.setup.shakes):
        return True
    shake = after.shake
    is_revealed = shake.phase is Phase.OVER and any(answer.solution for answer in shake.answers)
    return is_revealed and len(after.setup.people) > 1

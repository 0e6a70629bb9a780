"""The match's questions for the worker. The page imports this, and only the worker the solver."""

from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.match.match import Match
from swapsolve.equations.rules.position import Challenge, Position


def computer_move(match: Match, seat: int, seed: int) -> str | None:
    from swapsolve.equations.bots.bot import choose

    return choose(match, seat, match.setup.seats[seat].level, seed)


def hints_for(match: Match, seat: int) -> tuple[Hint, ...]:
    from swapsolve.equations.hints.match import hints

    return hints(match, seat)


def think_ahead(position: Position, challenge: Challenge) -> bool:
    """One slice of work, which the worker remembers. True once more would add nothing."""
    from swapsolve.equations.solver.slices import solve_further

    return solve_further(position, challenge).is_final

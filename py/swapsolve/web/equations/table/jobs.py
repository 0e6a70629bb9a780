"""The table's questions for the worker. The page imports this, and only the worker the solver."""

from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.match.match import Match


def computer_move(match: Match, seat: int, seed: int) -> str | None:
    from swapsolve.equations.bots.bot import choose

    return choose(match, seat, match.setup.seats[seat].level, seed)


def hints_for(match: Match, seat: int) -> tuple[Hint, ...]:
    from swapsolve.equations.hints.match import hints

    return hints(match, seat)

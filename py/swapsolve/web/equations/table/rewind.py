"""Where undo, redo and restart lead: each gives a number of moves played, or None."""

from swapsolve.equations.match import undo
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import TABLE_VERBS, read_move
from swapsolve.storage.history import History


def _first_stop(history: History[Match], points: range) -> int | None:
    """No stop comes just before a computer's move, which would only be made again."""
    for at in points:
        move = read_move(history.record.moves[at])
        if move.verb in TABLE_VERBS or move.seat in history.state.setup.people:
            return at
    return None


def earliest(history: History[Match]) -> int:
    return undo.earliest(history.states)


def undo_point(history: History[Match]) -> int | None:
    return _first_stop(history, range(earliest(history), history.record.played)[::-1])


def redo_point(history: History[Match]) -> int | None:
    if not history.can_redo:
        return None
    last = len(history.record.moves)
    return _first_stop(history, range(history.record.played + 1, last)) or last


def restart_point(history: History[Match]) -> int | None:
    """The roll of the shake in hand."""
    number = len(history.state.earlier)
    start = next(at for at, match in enumerate(history.timeline) if len(match.earlier) == number)
    return start if earliest(history) <= start < history.record.played else None

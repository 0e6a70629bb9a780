"""Where undo, redo and restart lead: each gives a number of moves played, or None."""

from swapsolve.equations.match import undo
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import TABLE_VERBS, read_move
from swapsolve.storage.history import History


def undo_point(history: History[Match]) -> int | None:
    return _if_open(history, _first_stop(history, range(history.record.played)[::-1]))


def redo_point(history: History[Match]) -> int | None:
    if not history.can_redo:
        return None
    last = len(history.record.moves)
    return _first_stop(history, range(history.record.played + 1, last)) or last


def restart_point(history: History[Match]) -> int | None:
    """The roll of the shake in hand."""
    number = len(history.state.earlier)
    start = next(at for at, match in enumerate(history.timeline) if len(match.earlier) == number)
    return _if_open(history, start if start < history.record.played else None)


def _first_stop(history: History[Match], points: range) -> int | None:
    """No stop comes just before a computer's move, which would only be made again."""
    for at in points:
        # Each step of the tutorial is a stop, as its learner sets the pace.
        if history.timeline[at + 1].lessons_done:
            return at
        move = read_move(history.record.moves[at])
        if move.verb in TABLE_VERBS or move.seat in history.state.setup.people:
            return at
    return None


def _if_open(history: History[Match], point: int | None) -> int | None:
    """The point, unless something that cannot be taken back has happened since."""
    return None if point is None or undo.earliest(history.states[point:]) else point

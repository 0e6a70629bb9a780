"""The steps of a game, set out like working in algebra."""

from htpy import Node, li, ol, span

from swapsolve.core.messages import pgettext
from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.game import State
from swapsolve.web.shapes.pieces import small_board, small_equation
from swapsolve.web.ui.board import Piece, piece


def steps_list(
    name: str, state: State, letters: bool, most: int, current: int | None = None
) -> Piece:
    """The last `most` boards, each with the equations that led to it. One may be marked.

    Each line's id starts with `name`, so that a redraw leaves the earlier lines alone.
    """
    hand = state.hand
    lines = []
    board, step = state.board, state.last_step
    for number in range(state.step_count, max(state.step_count - most, -1), -1):
        reasons = tuple(hand[card] for card in step.move.cards) if step else ()
        lines.append(_line(f"{name}-{number}", board, reasons, letters, number == current))
        if step:
            board, step = step.before, step.earlier
    return _list(*reversed(lines))


@piece
def _list(*lines: Piece) -> Node:
    return ol(".shapes-steps")[lines]


@piece
def _line(
    line_id: str, board: Board, reasons: tuple[Equation, ...], letters: bool, is_current: bool
) -> Node:
    return li(id=line_id, aria_current="step" if is_current else None, data_in_view=is_current)[
        span(".equals")["="] if reasons else span,
        small_board(board, letters),
        _reasons(reasons, letters) if reasons else None,
    ]


@piece
def _reasons(reasons: tuple[Equation, ...], letters: bool) -> Node:
    by = span(".unseen")[pgettext("before the equation that allows a step", "by")]
    return span(".step-reasons")[by, (small_equation(reason, letters) for reason in reasons)]

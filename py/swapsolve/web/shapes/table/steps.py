"""The steps of a game, set out like working in algebra."""

from functools import lru_cache

from htpy import Node, li, ol, span
from markupsafe import Markup

from swapsolve.shapes.board import Board
from swapsolve.shapes.cards import Equation
from swapsolve.shapes.game import State
from swapsolve.web.shapes.pieces import small_board, small_equation


def steps_list(state: State, letters: bool, most: int, current: int | None = None) -> Node:
    """The last `most` boards, each with the equations that led to it. One may be marked."""
    hand = state.hand
    lines = []
    board, step = state.board, state.last_step
    for number in range(state.step_count, max(state.step_count - most, -1), -1):
        reasons = tuple(hand[card] for card in step.move.cards) if step else ()
        lines.append(_line(number, board, reasons, letters, number == current))
        if step:
            board, step = step.before, step.earlier
    return ol(".shapes-steps")[Markup("".join(reversed(lines)))]


@lru_cache(maxsize=128)
def _line(
    number: int, board: Board, reasons: tuple[Equation, ...], letters: bool, is_current: bool
) -> Markup:
    return Markup(
        li(aria_current="step" if is_current else None)[
            span(".equals")["=" if number else None],
            small_board(board, letters),
            span(".step-reasons")[
                span(".unseen")["by"] if reasons else None,
                (small_equation(reason, letters) for reason in reasons),
            ],
        ]
    )

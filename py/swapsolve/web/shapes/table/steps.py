"""The steps of a game, set out like working in algebra."""

from functools import lru_cache

from htpy import Node, ol, span
from markupsafe import Markup

from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.game import State
from swapsolve.web.shapes.pieces import small_board, small_equation
from swapsolve.web.ui.stencils import HOLE, Stencil

_LIST = Stencil(ol(".shapes-steps")[HOLE])


def steps_list(
    name: str, state: State, letters: bool, most: int, current: int | None = None
) -> Node:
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
    return _LIST.filled(lines[::-1])


@lru_cache(maxsize=128)
def _line(
    line_id: str, board: Board, reasons: tuple[Equation, ...], letters: bool, is_current: bool
) -> Markup:
    sign, why = _around_board(reasons, letters)
    current = ' aria-current="step"' if is_current else ""
    return Markup(f'<li id="{line_id}"{current}>{sign}{small_board(board, letters)}{why}</li>')


@lru_cache(maxsize=64)
def _around_board(reasons: tuple[Equation, ...], letters: bool) -> tuple[Markup, Markup]:
    if not reasons:
        return Markup(span), Markup()
    equations = (small_equation(reason, letters) for reason in reasons)
    why = span(".step-reasons")[span(".unseen")["by"], equations]
    return Markup(span(".equals")["="]), Markup(why)

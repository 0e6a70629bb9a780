"""What lies on the table, a row or a rectangle, and swaps of cards on it.

A place is a card's index in reading order. In a rectangle the gaps are counted too.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules import rectangle
from swapsolve.shapes.rules.cards import MAX_ROW, Equation
from swapsolve.shapes.rules.rectangle import GAP, MAX_SIDE, Rectangle

Board = str | Rectangle


class Swap(NamedTuple):
    """The cards `old`, starting at place `at` and running along or `down`, become `new`."""

    at: int
    old: str
    new: str
    down: bool = False

    @property
    def grows(self) -> bool:
        return len(self.new) > len(self.old)


def cells(board: Board) -> str:
    """What is at each place."""
    return board if isinstance(board, str) else "".join(board)


def cards_on(board: Board) -> str:
    return cells(board).replace(GAP, "")


def width(board: Board) -> int:
    return len(board if isinstance(board, str) else board[0])


def is_won(board: Board) -> bool:
    return len(cells(board)) == 1


def directions(board: Board) -> tuple[bool, ...]:
    """The values that a swap's `down` can have on this board."""
    return (False,) if isinstance(board, str) else (False, True)


def run_of(board: Board, at: int, count: int, down: bool) -> str:
    """Up to `count` cells from a place, stopping at the edge."""
    if down:
        return cells(board)[at :: width(board)][:count]
    return cells(board)[at : at + min(count, width(board) - at % width(board))]


def places(board: Board, swap: Swap) -> tuple[int, ...]:
    """The places of the cards that a swap takes away."""
    stride = width(board) if swap.down else 1
    return tuple(swap.at + stride * offset for offset in range(len(swap.old)))


def fits_on(board: Board) -> bool:
    """Whether the table has room for this board."""
    return len(board) <= MAX_ROW if isinstance(board, str) else rectangle.fits_table(board)


def no_room(board: Board) -> Refusal:
    if isinstance(board, str):
        return Refusal(_("The row is full: it can hold {most} cards.", most=MAX_ROW), "too-long")
    return Refusal(_("No room: the cards must fit in {side} by {side}.", side=MAX_SIDE), "too-long")


def apply(board: Board, swap: Swap) -> Board:
    """The board after a swap whose old cards are there. Refuses to outgrow the table."""
    after = rearranged(board, swap)
    if not fits_on(after):
        raise no_room(board)
    return after


def rearranged(board: Board, swap: Swap) -> Board:
    """The board after a swap, however large. Any characters may stand for the cards."""
    if isinstance(board, str):
        return board[: swap.at] + swap.new + board[swap.at + len(swap.old) :]
    row, column = divmod(swap.at, width(board))
    swap_line = rectangle.swap_down if swap.down else rectangle.swap_along
    return swap_line(board, row, column, len(swap.old), swap.new)


def matches(board: Board, equation: Equation) -> Iterator[Swap]:
    """Every swap whose old cards match a side of the equation, forward ones first."""
    laid, is_row = cells(board), isinstance(board, str)
    for old, new in equation.readings:
        at = -1
        while (at := laid.find(old if is_row else old[0], at + 1)) >= 0:
            for down in directions(board):
                if is_row or run_of(board, at, len(old), down) == old:
                    yield Swap(at, old, new, down)


def change_between(one: Board, other: Board) -> int:
    """A fingerprint of how the cards differ. A swap has the same one as its equation."""
    return abs(sum(cards_on(one).encode()) - sum(cards_on(other).encode()))


def swap_between(
    before: Board, after: Board, equations: Sequence[Equation]
) -> tuple[Swap, Equation] | None:
    """A swap that turns one board into the other, with its equation; None if there is none."""
    for equation in equations:
        for swap in matches(before, equation):
            if rearranged(before, swap) == after:
                return swap, equation
    return None

"""Plain search over boards, smallest first. It finds a win, or every board that can be reached."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules import rectangle
from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import MAX_ROW, Equation
from swapsolve.shapes.solver.answer import Line, lost, won
from swapsolve.shapes.solver.proofs.forms import ClosedSet
from swapsolve.shapes.solver.search.turns import Search

MOST_BOARDS = 100_000
#: A large colour game has thousands of moves at each turn, too many to make between two payments.
_BATCH = 300


def moves_from(
    board: Board, equations: Sequence[Equation], budget: Budget
) -> list[tuple[Board, int]]:
    """Each board that is one move away, with its number of cards."""
    boards, price = next_boards(board, equations), 3 if isinstance(board, str) else 12
    onward = [(after, len(cards_on(after))) for after in islice(boards, _BATCH)]
    budget.spend(5 + len(equations) + len(onward) * price)
    while batch := list(islice(boards, _BATCH)):
        onward += [(after, len(cards_on(after))) for after in batch]
        budget.spend(len(batch) * price)
    return onward


def next_boards(board: Board, equations: Sequence[Equation]) -> Iterator[Board]:
    """Every board that one move leads to, perhaps with repeats."""
    if not isinstance(board, str):
        yield from rectangle.neighbours(board, equations)
        return
    for left, right in equations:
        for old, new in ((left, right), (right, left)):
            at = board.find(old) if len(board) - len(old) + len(new) <= MAX_ROW else -1
            while at >= 0:
                yield board[:at] + new + board[at + len(old) :]
                at = board.find(old, at + 1)


def line_to(board: Board, came_from: Mapping[Board, Board | None]) -> Line:
    line = [board]
    while (earlier := came_from[line[-1]]) is not None:
        line.append(earlier)
    return tuple(reversed(line))


def smallest_first(
    start: Board, equations: Sequence[Equation], budget: Budget, most: int = MOST_BOARDS
) -> Search:
    came_from: dict[Board, Board | None] = {start: None}
    serial = count()
    queue = [(0, next(serial), start)]
    while queue:
        if len(came_from) > most:
            return
        board = heapq.heappop(queue)[2]
        for after, size in moves_from(board, equations, budget):
            if after not in came_from:
                came_from[after] = board
                if size == 1:
                    yield won(line_to(after, came_from))
                    return
                heapq.heappush(queue, (size, next(serial), after))
        yield None
    yield lost(ClosedSet(tuple(came_from)))

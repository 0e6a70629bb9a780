"""Shorter wins in a rectangle."""

import heapq
from collections.abc import Sequence

from swapsolve.budget import Budget
from swapsolve.shapes.board import Board, cards_on
from swapsolve.shapes.cards import Equation
from swapsolve.shapes.solver.answer import Line, won
from swapsolve.shapes.solver.search.chart import Prices
from swapsolve.shapes.solver.search.explore import MOST_BOARDS, line_to, next_boards
from swapsolve.shapes.solver.search.turns import Search, in_turns


def shorter_wins(known: Line, equations: Sequence[Equation], budget: Budget) -> Search:
    """Ever shorter wins. One is proved shortest when nothing cheaper is left to try."""
    best = [known]
    searches = [(1, _cheaper(best, equations, budget, thrift)) for thrift in (100, 1.5)]
    return in_turns(searches, budget)


def _cheaper(
    best: list[Line], equations: Sequence[Equation], budget: Budget, thrift: float
) -> Search:
    prices = Prices(equations)
    start = best[0][0]
    came_from: dict[Board, Board | None] = {start: None}
    costs = {start: 0}
    queue = [(0.0, 0, start)]
    while queue:
        if len(costs) > MOST_BOARDS:
            return
        _, cost, board = heapq.heappop(queue)
        ceiling = prices.of_line(len(cards_on(each)) for each in best[0])
        if cost > costs[board] or cost >= ceiling:
            continue
        size = len(cards_on(board))
        if size == 1:
            best[0] = line_to(board, came_from)
            yield won(best[0])
            continue
        onward = list(next_boards(board, equations))
        for after in onward:
            after_size = len(cards_on(after))
            total = cost + prices.of_growth(after_size - size)
            if total < min(ceiling, costs.get(after, ceiling)):
                costs[after], came_from[after] = total, board
                heapq.heappush(queue, (after_size + thrift * total, total, after))
        budget.spend(10 + 12 * len(onward))
        yield None
    yield won(best[0], shortest=True)

"""Closing in on the shortest win: from below by exact searches, from above by quick ones."""

import heapq
from collections.abc import Iterator, Sequence

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import MAX_ROW, Equation
from swapsolve.shapes.solver.answer import Answer, Line, won
from swapsolve.shapes.solver.search.beam import beam_wins
from swapsolve.shapes.solver.search.climb import Climb
from swapsolve.shapes.solver.search.explore import MOST_BOARDS, line_to, moves_from
from swapsolve.shapes.solver.search.prices import cost_of, prices_for
from swapsolve.shapes.solver.search.turns import Entrant, Search, in_turns

#: A chart recurses about as deep as its cost, so it stops here.
_DEAREST_CHART = 100
_NO_CEILING = 10**9


class ShortestWin:
    """Holds the best win so far, and a floor below which no win's cost can lie."""

    def __init__(
        self, board: Board, equations: Sequence[Equation], budget: Budget, known: Line = ()
    ) -> None:
        self._board = board
        self._equations = equations
        self._budget = budget
        self._prices = prices_for(equations)
        self._best: Line = ()
        self._floor = 0
        self._ceiling = _NO_CEILING
        self._offer(known)

    def search(self) -> Search:
        """Yields the best win so far, marked as shortest once it meets the floor."""
        if isinstance(self._board, str):
            quick_wins = beam_wins(self._board, self._equations, self._budget)
            entrants = [
                Entrant(self._from_both_ends(self._board), weight=12),
                Entrant(self._until_first_win(quick_wins), weight=10, wait=1000),
                Entrant(map(self._offer, quick_wins), weight=2, wait=1000),
                Entrant(self._board_by_board(thrift=0.3), weight=0.5, wait=20_000),
            ]
        else:
            entrants = [Entrant(self._board_by_board(thrift)) for thrift in (100, 1.5)]
        return in_turns(entrants, self._budget)

    def _offer(self, line: Line) -> Answer | None:
        # Charts know nothing of the limit on a row's length.
        fits = line and max(map(len, line)) <= MAX_ROW
        if fits and (not self._best or len(line) < len(self._best)):
            self._best = line
            self._ceiling = cost_of(line, self._prices)
        return won(self._best, self._floor >= self._ceiling) if self._best else None

    def _until_first_win(self, lines: Iterator[Line]) -> Search:
        """The beam's first win is usually near the best, so it gets extra work until then."""
        for line in lines:
            yield self._offer(line)
            if line:
                return

    def _from_both_ends(self, row: str) -> Search:
        """Exact charts of the row and of its mirror image, which often differ tenfold in work."""
        climbs = [Climb(row, self._equations, end, self._budget) for end in (False, True)]
        while climbs and self._floor < min(self._ceiling, _DEAREST_CHART):
            climb = min(climbs, key=Climb.sluggishness)
            climb.take_turn()
            self._floor = max(self._floor, climb.cost)
            if climb.is_over:
                climbs.remove(climb)
            yield self._offer(climb.rows)

    def _board_by_board(self, thrift: float) -> Search:
        """Branch and bound. It tries small boards first; with more `thrift`, cheap ones."""
        came_from: dict[Board, Board | None] = {self._board: None}
        costs = {self._board: 0}
        queue = [(0.0, 0, len(cards_on(self._board)), self._board)]
        while queue:
            if len(costs) > MOST_BOARDS:
                return
            _, cost, size, board = heapq.heappop(queue)
            if cost > costs[board] or cost >= self._ceiling:
                continue
            for after, after_size in moves_from(board, self._equations, self._budget):
                total = cost + self._prices[after_size - size]
                if total < min(self._ceiling, costs.get(after, self._ceiling)):
                    costs[after], came_from[after] = total, board
                    heapq.heappush(queue, (after_size + thrift * total, total, after_size, after))
            yield self._offer(line_to(board, came_from) if size == 1 else ())
        self._floor = self._ceiling
        yield self._offer(())

"""Short wins in a row, found quickly and with no promise that they are shortest.

It plays as a person does: learn tricks that shrink a few neighbouring cards, then string them
together, keeping at each length only the rows that took the fewest moves.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import Line
from swapsolve.shapes.solver.search.explore import line_to, moves_from


class Effort(NamedTuple):
    rows_kept: int
    #: The most cards that a trick starts from, and the most rows searched to find its tricks.
    window: int
    rows_searched: int


EFFORTS = (
    Effort(3, 2, 20),
    Effort(5, 3, 60),
    Effort(15, 3, 200),
    Effort(30, 4, 500),
    Effort(50, 5, 2000),
    Effort(80, 6, 8000),
)
#: About the most rows that one search may hold, to bound memory.
_MOST_STORED = 150_000


class _Way(NamedTuple):
    """How a row was reached: by a trick at a place of an earlier row."""

    moves: int
    earlier: str = ""
    at: int = 0
    trick: tuple[str, ...] = ()


def beam_wins(row: str, equations: Sequence[Equation], budget: Budget) -> Iterator[Line]:
    """Wins from ever wider searches, with empty lines in between as chances to pause."""
    for effort in EFFORTS:
        yield from _Beam(equations, effort, budget).search(row)


class _Beam:
    def __init__(self, equations: Sequence[Equation], effort: Effort, budget: Budget) -> None:
        self._equations = equations
        self._effort = effort
        self._budget = budget
        self._tricks: dict[str, list[tuple[str, ...]]] = {}
        self._by_length: dict[int, dict[str, _Way]] = defaultdict(dict)
        self._stored = 0

    def search(self, start: str) -> Iterator[Line]:
        self._by_length[len(start)][start] = _Way(0)
        for length in range(len(start), 1, -1):
            for row, way in self._best_of(length, self._effort.rows_kept):
                for size in range(2, self._effort.window + 1):
                    for at in range(length - size + 1):
                        self._try_tricks(row, way.moves, at, size)
                    if self._stored > _MOST_STORED:
                        return
                    yield ()
        for card, _ in self._best_of(1, 1):
            yield self._line_to(card)

    def _best_of(self, length: int, count: int) -> list[tuple[str, _Way]]:
        return heapq.nsmallest(count, self._by_length[length].items(), lambda item: item[1].moves)

    def _try_tricks(self, row: str, moves: int, at: int, size: int) -> None:
        cards = row[at : at + size]
        if cards not in self._tricks:
            self._tricks[cards] = list(self._find_tricks(cards))
        for trick in self._tricks[cards]:
            after = row[:at] + trick[-1] + row[at + size :]
            ways, total = self._by_length[len(after)], moves + len(trick) - 1
            if after not in ways or total < ways[after].moves:
                ways[after] = _Way(total, row, at, trick)
                self._stored += 1
        self._budget.spend(1 + len(self._tricks[cards]))

    def _find_tricks(self, cards: str) -> Iterator[tuple[str, ...]]:
        came_from: dict[Board, Board | None] = {cards: None}
        queue: list[tuple[float, int, Board]] = [(0, 0, cards)]
        while queue and len(came_from) < self._effort.rows_searched:
            _, moves, row = heapq.heappop(queue)
            for after, size in moves_from(row, self._equations, self._budget):
                if after not in came_from:
                    came_from[after] = row
                    if size < len(cards):
                        self._stored += moves // 2 + 1
                        self._budget.spend(2 + moves // 4)
                        yield tuple(map(str, line_to(after, came_from)))
                    else:
                        heapq.heappush(queue, (1.5 * size + moves, moves + 1, after))

    def _line_to(self, row: str) -> Line:
        line = [row]
        while (way := self._by_length[len(line[-1])][line[-1]]).earlier:
            before, after = way.earlier[: way.at], way.earlier[way.at + len(way.trick[0]) :]
            line += [before + cards + after for cards in reversed(way.trick[:-1])]
        return tuple(reversed(line))

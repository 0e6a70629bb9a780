"""Taking a chart up through the costs, a turn at a time, from either end of the row."""

from collections.abc import Sequence

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.search.chart import Chart, Paused, TooBig
from swapsolve.shapes.solver.search.steps import rows_of, shrinking_first

_SHORTEST_TURN = 1500
_LONGEST_TURN = 150_000
#: A little less than the usual growth in work from one cost to the next.
_GROWTH = 1.7


class Climb:
    def __init__(
        self, row: str, equations: Sequence[Equation], from_right: bool, budget: Budget
    ) -> None:
        self._stride = -1 if from_right else 1
        self._row = row[:: self._stride]
        mirrored = [Equation(left[::-1], right[::-1]) for left, right in equations]
        self._chart = Chart(self._row, mirrored if from_right else equations, budget)
        self.is_over = False
        #: The chart has no win cheaper than this.
        self.cost = 0
        #: The win, once it is found.
        self.rows: tuple[str, ...] = ()

    def sluggishness(self) -> float:
        """Work spent for the height reached: of two climbs, the lower one is the better bet."""
        return (self._chart.work + _SHORTEST_TURN) / _GROWTH**self.cost

    def take_turn(self) -> None:
        turn = min(_LONGEST_TURN, max(_SHORTEST_TURN, self._chart.work // 3))
        try:
            swaps = self._chart.win_at(self.cost, turn)
        except Paused:
            return
        except TooBig:
            self.is_over = True
            return
        if swaps is None:
            self.cost += 1
        else:
            rows = rows_of(self._row, shrinking_first(swaps))
            self.rows = tuple(row[:: self._stride] for row in rows)
            self.is_over = True

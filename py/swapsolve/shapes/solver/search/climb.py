"""Taking a chart up through the costs, a turn at a time, from either end of the row."""

from collections.abc import Sequence

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.search.chart import Chart
from swapsolve.shapes.solver.search.steps import rows_of, shrinking_first

#: The most that one chart may store, to bound memory.
_MOST_STORED = 600_000
_SHORTEST_TURN = 1500
_LONGEST_TURN = 150_000
#: A little less than the usual growth in work from one cost to the next.
_GROWTH = 1.7


class Climb:
    def __init__(self, row: str, equations: Sequence[Equation], from_right: bool) -> None:
        self._stride = -1 if from_right else 1
        self._row = row[:: self._stride]
        mirrored = [Equation(left[::-1], right[::-1]) for left, right in equations]
        self._chart = Chart(self._row, mirrored if from_right else equations)
        self._spent = 0
        #: The chart has no win cheaper than this.
        self.cost = 0
        #: The win, once it is found.
        self.rows: tuple[str, ...] = ()

    @property
    def is_over(self) -> bool:
        return bool(self.rows) or self._chart.size > _MOST_STORED

    def sluggishness(self) -> float:
        """Work spent for the height reached: of two climbs, the lower one is the better bet."""
        return (self._spent + _SHORTEST_TURN) / _GROWTH**self.cost

    def take_turn(self, budget: Budget) -> None:
        turn = budget.share(1, work=min(_LONGEST_TURN, max(_SHORTEST_TURN, self._spent // 3)))
        try:
            swaps = self._chart.win_at(self.cost, turn)
        except OutOfBudget:
            budget.spend(0)  # Only the turn is over, unless this raises too.
            return
        finally:
            self._spent += turn.spent
        if swaps is None:
            self.cost += 1
        else:
            rows = rows_of(self._row, shrinking_first(swaps))
            self.rows = tuple(row[:: self._stride] for row in rows)

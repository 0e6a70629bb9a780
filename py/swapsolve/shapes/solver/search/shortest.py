"""Wins in a row by rising cost: exact ones from both ends, and narrow ones as upper bounds."""

from collections.abc import Sequence

from swapsolve.budget import Budget, OutOfBudget
from swapsolve.shapes.cards import MAX_ROW, Equation
from swapsolve.shapes.solver.answer import Answer, won
from swapsolve.shapes.solver.search.chart import Chart, Prices
from swapsolve.shapes.solver.search.steps import rows_of, shrinking_first
from swapsolve.shapes.solver.search.turns import Search, in_turns

#: The most that one chart may store. Four are in use at once.
_MOST_STORED = 600_000
_LEAST_TURN = 1500
#: A chart that is one cost ahead of its mirror image may take this much more work.
_LEAD = 2.2
_WIDEST_SLACK = 6


class _Climb:
    """A chart read from one end of the row, and the least cost that it has not ruled out."""

    def __init__(
        self, row: str, equations: Sequence[Equation], from_right: bool, slack: int | None = None
    ) -> None:
        self._stride = -1 if from_right else 1
        self._row = row[:: self._stride]
        mirrored = [Equation(left[::-1], right[::-1]) for left, right in equations]
        self._chart = Chart(self._row, mirrored if from_right else equations, slack)
        self.cost = 0
        self.spent = 0
        self.rows: tuple[str, ...] = ()

    @property
    def is_over(self) -> bool:
        return bool(self.rows) or self._chart.size > _MOST_STORED

    def take_turn(self, budget: Budget) -> None:
        turn = budget.share(1, work=max(_LEAST_TURN, self.spent // 3))
        try:
            swaps = self._chart.win_at(self.cost, turn)
        except OutOfBudget:
            budget.spend(0)  # Only the turn is over, unless this raises too.
            return
        finally:
            self.spent += turn.spent
        if swaps is None:
            self.cost += 1
        else:
            rows = rows_of(self._row, shrinking_first(swaps))
            self.rows = tuple(row[:: self._stride] for row in rows)


class ShortestWin:
    """Closes in on the cost of the shortest win from below and from above."""

    def __init__(self, row: str, equations: Sequence[Equation], budget: Budget) -> None:
        self._row = row
        self._equations = equations
        self._budget = budget
        self._prices = Prices(equations)
        self._best: tuple[str, ...] = ()
        # Every win costs at least the floor, and only one below the ceiling is of interest.
        self._floor = 0
        self._ceiling = 200
        self.search = in_turns([(3, self._exact()), (1, self._narrow())], budget)

    def offer(self, rows: tuple[str, ...]) -> Answer | None:
        """Take note of a win, and give the best so far."""
        fits = rows and max(map(len, rows)) <= MAX_ROW
        if fits and (not self._best or len(rows) < len(self._best)):
            self._best = rows
            self._ceiling = self._prices.of_line(map(len, rows))
        return won(self._best, self._floor >= self._ceiling) if self._best else None

    def _exact(self) -> Search:
        climbs = [_Climb(self._row, self._equations, from_right) for from_right in (False, True)]
        while climbs and self._floor < self._ceiling:
            climb = min(climbs, key=lambda each: (each.spent + _LEAST_TURN) / _LEAD**each.cost)
            climb.take_turn(self._budget)
            self._floor = max(self._floor, climb.cost)
            if climb.is_over:
                climbs.remove(climb)
            yield self.offer(climb.rows)

    def _narrow(self) -> Search:
        for slack in range(1, _WIDEST_SLACK + 1):
            for from_right in (False, True):
                climb = _Climb(self._row, self._equations, from_right, slack)
                # A narrow chart fills up, and then dearer costs bring nothing new.
                idle = 0
                while not climb.is_over and climb.cost < self._ceiling and idle < 4:
                    cost, size = climb.cost, climb._chart.size
                    climb.take_turn(self._budget)
                    idle = idle + 1 if climb.cost > cost and climb._chart.size == size else 0
                    yield self.offer(climb.rows)

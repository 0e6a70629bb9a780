"""No step is left out of the count of work. benchmarks/shapes_budgets.py has the timings."""

import sys
from contextlib import suppress
from random import Random

import pytest

from benchmarks.shapes_budgets import CALLS, colour_deal, own_deal
from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.solver.search.chart import Chart, TooBig

#: A call of a function takes well under a microsecond, so this is far inside the 0.1 s allowed.
MOST_CALLS_UNWATCHED = 150_000


class Watch:
    """Fails as soon as too many functions are called between two looks at the clock."""

    def __init__(self):
        self.calls = self.looks = 0

    def clock(self):
        self.calls = 0
        self.looks += 1
        return 0

    def count(self, _frame, event, _argument):
        self.calls += event in ("call", "c_call")
        assert self.calls < MOST_CALLS_UNWATCHED


@pytest.mark.slow
@pytest.mark.parametrize("name", CALLS)
def test_the_worst_inputs_keep_looking_at_the_clock(name):
    for seed in range(12 if name in ("solve", "par", "hint") else 2):
        rng, watch = Random(seed), Watch()
        call = CALLS[name]((own_deal if seed % 4 else colour_deal)(rng), rng)
        budget = Budget(work=20_000, clock=watch.clock)
        sys.setprofile(watch.count)
        try:
            with suppress(Refusal):
                call(budget)
        finally:
            sys.setprofile(None)
        assert watch.looks > 1
        assert budget.spent < 40_000


def test_a_chart_gives_up_even_where_it_cannot_pause():
    budget = Budget()
    with pytest.raises(TooBig):
        Chart("SC" * 20, read_equations("SC=CSS,SCC=CS,SS=SCS,SSS=SS"), budget).win_at(0)
    assert budget.spent < 100_000

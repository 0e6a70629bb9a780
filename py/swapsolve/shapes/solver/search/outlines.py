"""Looking for an outline that every row in reach fits, and that needs more than one card."""

from collections.abc import Iterator, Sequence
from itertools import product

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import lost
from swapsolve.shapes.solver.proofs.checker import keeps_outline
from swapsolve.shapes.solver.proofs.forms import Invariants, Outline, kinds_in
from swapsolve.shapes.solver.search.explore import moves_from
from swapsolve.shapes.solver.search.facts import likely_sets
from swapsolve.shapes.solver.search.turns import Search

_SAMPLES = 24
_ROWS_EXPLORED = 60


def by_outline(row: str, equations: Sequence[Equation], budget: Budget) -> Search:
    """The plainest outlines first: few cards, and gaps that take anything or nothing."""
    kinds = kinds_in(row, equations)
    sets = likely_sets(kinds, equations)
    samples = _short_rows(row, equations, budget)
    for size, gaps in ((2, [kinds]), (3, [kinds]), (2, sets), (4, [kinds]), (3, sets)):
        for open_gaps in sorted(product((0, 1), repeat=size + 1), key=sum):
            choices = [sets] * size + [gaps if is_open else [""] for is_open in open_gaps]
            for outline in _fitting(size, [], choices, samples, budget):
                if keeps_outline(outline, kinds, equations, budget):
                    yield lost(Invariants((outline,)))
                    return
            yield None


def _short_rows(row: str, equations: Sequence[Equation], budget: Budget) -> list[str]:
    """Some rows in reach. The short ones rule out the most outlines."""
    waiting, explored = {row}, set[str]()
    while waiting and len(explored) < _ROWS_EXPLORED:
        budget.spend(len(waiting) // 5)
        explored.add(shortest := min(waiting, key=_shortest_first))
        waiting.update(str(after) for after, _ in moves_from(shortest, equations, budget))
        waiting -= explored
    return [*sorted(explored, key=_shortest_first)[:_SAMPLES], row]


def _shortest_first(row: str) -> tuple[int, str]:
    return len(row), row


def _fitting(
    size: int, chosen: list[str], choices: list[list[str]], samples: list[str], budget: Budget
) -> Iterator[Outline]:
    """Narrows one part at a time. If a sample is lost with the rest wide open, it stays lost."""
    parts = chosen + [widest for *_, widest in choices[len(chosen) :]]
    outline = Outline(tuple(parts[:size]), tuple(parts[size:]))
    for sample in samples:
        budget.spend(3 + len(sample))
        if not outline.value(sample):
            return
    if len(chosen) == len(choices):
        yield outline
        return
    for choice in choices[len(chosen)]:
        yield from _fitting(size, [*chosen, choice], choices, samples, budget)

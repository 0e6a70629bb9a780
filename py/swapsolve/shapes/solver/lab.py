"""What a set of equations can do: which short rows it wins, and which one card would mend it.

Every row can be won exactly when every pair can, since winning a pair shortens any row by one.
"""

from collections.abc import Sequence
from itertools import product

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.decks import pair_equations
from swapsolve.shapes.solver.answer import Fixes, Survey, Verdict, worst
from swapsolve.shapes.solver.solve import decide

#: One hard row must not use up the time of the many easy ones.
_SHARE_PER_ROW = 0.1


def survey(shapes: str, equations: Sequence[Equation], budget: Budget) -> Survey:
    pairs = {row: _verdict(row, equations, budget) for row in _rows(shapes, 2)}
    if worst(pairs.values()) is Verdict.WINNABLE:
        return Survey(pairs, dict.fromkeys(_rows(shapes, 3), Verdict.WINNABLE))
    return Survey(pairs, {row: _verdict(row, equations, budget) for row in _rows(shapes, 3)})


def fixes(shapes: str, equations: Sequence[Equation], found: Survey, budget: Budget) -> Fixes:
    open_pairs = [row for row, verdict in found.pairs.items() if verdict is not Verdict.WINNABLE]
    held = {equation.forward for equation in equations}
    outcomes = {
        card: _all_win(open_pairs, [*equations, card], budget)
        for card in pair_equations(shapes)
        if card not in held
    }
    mending = tuple(card for card, outcome in outcomes.items() if outcome is Verdict.WINNABLE)
    return Fixes(mending, Verdict.UNKNOWN not in outcomes.values())


def _all_win(rows: Sequence[str], equations: Sequence[Equation], budget: Budget) -> Verdict:
    verdicts = []
    for row in rows:
        verdicts.append(_verdict(row, equations, budget))
        if verdicts[-1] is Verdict.UNWINNABLE:
            break
    return worst(verdicts)


def _verdict(row: str, equations: Sequence[Equation], budget: Budget) -> Verdict:
    return decide(row, equations, budget.share(_SHARE_PER_ROW)).verdict


def _rows(shapes: str, length: int) -> list[str]:
    return ["".join(cards) for cards in product(shapes, repeat=length)]

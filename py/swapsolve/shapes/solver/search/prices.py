"""What a move costs a search, by how much it grows the board."""

from collections.abc import Sequence
from itertools import pairwise
from math import gcd

from swapsolve.shapes.rules.board import cards_on
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import Line

Prices = dict[int, int]


def prices_for(equations: Sequence[Equation]) -> Prices:
    """Among the wins from one board, cheaper is shorter. The moves that shrink most are free.

    Every such win loses the same number of cards, so adding growth to each move's price adds the
    same to each win. With pair equations, the cost is the number of backward moves.
    """
    growths = {len(new) - len(old) for equation in equations for old, new in equation.readings}
    base = max(growths | {1})
    unit = gcd(*(base + growth for growth in growths))
    return {growth: (base + growth) // unit for growth in growths}


def cost_of(line: Line, prices: Prices) -> int:
    sizes = (len(cards_on(board)) for board in line)
    return sum(prices[after - before] for before, after in pairwise(sizes))

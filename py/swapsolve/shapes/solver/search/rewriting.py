"""Deciding a row by completion, under one order of the cards after another."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import MAX_ROW, Equation
from swapsolve.shapes.solver.answer import lost, won
from swapsolve.shapes.solver.proofs.forms import Order, kinds_in
from swapsolve.shapes.solver.search.completion import (
    Completion,
    Overgrown,
    Use,
    moves_in,
    swaps_in,
    undone,
)
from swapsolve.shapes.solver.search.steps import rows_of
from swapsolve.shapes.solver.search.turns import Entrant, Search, in_turns

_ROOM = 200_000
_MOST_MOVES = 3000
_TURN = 500


def by_completion(
    row: str, equations: Sequence[Equation], budget: Budget, only_proofs: bool = False
) -> Search:
    """Wins or a proof. Use `only_proofs` when some equations are not moves of the game."""
    kinds = kinds_in(row, equations)
    first, *others = _orders(kinds)

    def under(order: Order, room: int) -> Search:
        system = Completion(equations, order, budget)
        yield from _until_settled(system, row, room, budget, only_proofs)

    # An order that finishes at all mostly does so at once. The first goes deep, for the rest.
    searches = [
        Entrant(under(first, _ROOM), weight=8),
        *(Entrant(under(order, 2 * _ROOM // len(others)), wait=100) for order in others),
    ]
    for found in in_turns(searches, budget):
        if found is not None and found.boards and only_proofs:
            return
        yield found


def _orders(kinds: str) -> Iterator[Order]:
    if len(kinds) <= 4:
        rankings = ["".join(ranking) for ranking in permutations(kinds)]
    else:
        rankings = [kinds, kinds[::-1]]
    for ranking in rankings:
        for nested in (False, True):
            for from_right in (False, True):
                yield Order(ranking, nested, from_right)


def _until_settled(
    system: Completion, row: str, room: int, budget: Budget, only_proofs: bool
) -> Search:
    try:
        while system.size < room:
            turn_end = budget.spent + _TURN
            while not system.is_complete and budget.spent < turn_end:
                system.advance()
            uses = _way_to_one_card(system, row)
            if uses is not None:
                if only_proofs:
                    yield won((row,))
                elif moves_in(uses) <= _MOST_MOVES:
                    budget.spend(10 * moves_in(uses))
                    rows = rows_of(row, swaps_in(uses))
                    if max(map(len, rows)) <= MAX_ROW:
                        yield won(rows)
                return
            if system.is_complete:
                yield lost(system.system())
                return
            yield None
    except Overgrown:
        return


def _way_to_one_card(system: Completion, row: str) -> list[Use] | None:
    tidiest, uses = system.tidy(row)
    for kind in system.order.ranking:
        form, from_kind = system.tidy(kind)
        if form == tidiest:
            return uses + undone(from_kind)
    return None

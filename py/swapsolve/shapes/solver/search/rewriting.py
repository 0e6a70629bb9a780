"""Deciding a row by completion, under one order of the cards after another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import MAX_ROW, Equation
from swapsolve.shapes.solver.answer import Answer, lost, won
from swapsolve.shapes.solver.proofs.forms import Order, Overgrown, kinds_in
from swapsolve.shapes.solver.search.completion import Completion, Use, moves_in, swaps_in, undone
from swapsolve.shapes.solver.search.steps import rows_of
from swapsolve.shapes.solver.search.turns import Entrant, Search, in_turns

_ROOM = 200_000
_MOST_MOVES = 3000
_TURN = 500


class Completing:
    """Finds wins or a proof. Use `only_proofs` when some equations are not moves of the game."""

    def __init__(
        self, row: str, equations: Sequence[Equation], budget: Budget, only_proofs: bool = False
    ) -> None:
        self._row = row
        self._equations = equations
        self._budget = budget
        self._only_proofs = only_proofs
        #: Whether the equations make the row one card, if only by outgrowing the table.
        self.equals_one_card = False

    def search(self) -> Search:
        first, *others = _orders(kinds_in(self._row, self._equations))
        # An order that finishes at all mostly does so at once. The first goes deep, for the rest.
        searches = [
            Entrant(self._under(first, _ROOM), weight=8),
            *(Entrant(self._under(order, 2 * _ROOM // len(others)), wait=100) for order in others),
        ]
        for found in in_turns(searches, self._budget):
            if self.equals_one_card and self._only_proofs:
                return
            yield found

    def _under(self, order: Order, room: int) -> Search:
        self._budget.spend(len(self._equations))
        system = Completion(self._equations, order, self._budget)
        with suppress(Overgrown):
            while system.size < room:
                turn_end = self._budget.spent + _TURN
                while not system.is_complete and self._budget.spent < turn_end:
                    system.advance()
                if (uses := _way_to_one_card(system, self._row)) is not None:
                    self.equals_one_card = True
                    yield None if self._only_proofs else self._spelt_out(uses)
                    return
                if system.is_complete:
                    yield lost(system.system())
                    return
                yield None

    def _spelt_out(self, uses: Sequence[Use]) -> Answer | None:
        if moves_in(uses) > _MOST_MOVES:
            return None
        self._budget.spend(10 * moves_in(uses))
        rows = rows_of(self._row, swaps_in(uses))
        return won(rows) if max(map(len, rows)) <= MAX_ROW else None


def by_short_rules(row: str, equations: Sequence[Equation], budget: Budget, most: int) -> Search:
    """A proof by at most this many rules, none of which makes a row longer."""
    systems = []
    for order in _orders(kinds_in(row, equations)):
        if not order.nested:
            system, turn_end = Completion(equations, order, budget), budget.spent + 5 * _TURN
            while not system.is_complete and budget.spent < turn_end:
                system.advance()
            systems += [system.system()] if system.is_complete else []
    fewest = min(systems, key=lambda system: len(system.rules), default=None)
    if fewest and len(fewest.rules) <= most:
        yield lost(fewest)


def _orders(kinds: str) -> Iterator[Order]:
    if len(kinds) <= 4:
        rankings = ["".join(ranking) for ranking in permutations(kinds)]
    else:
        rankings = [kinds, kinds[::-1]]
    for ranking in rankings:
        for nested in (False, True):
            for from_right in (False, True):
                yield Order(ranking, nested, from_right)


def _way_to_one_card(system: Completion, row: str) -> list[Use] | None:
    tidiest, uses = system.tidy(row)
    for kind in system.order.ranking:
        form, from_kind = system.tidy(kind)
        if form == tidiest:
            return uses + undone(from_kind)
    return None

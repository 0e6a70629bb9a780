"""Par: the fewest moves that win, proved by trying every move that the table offers."""

from collections.abc import Hashable, Iterator

from swapsolve.balance.notation.cards import Balance
from swapsolve.balance.rules.deal import Deal, Look
from swapsolve.balance.rules.moves import Move, Position, make, offers, opening
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.teacher import turns
from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.core.refusal import Refusal

Moves = tuple[Move, ...]


def par(deal: Deal, budget: Budget) -> int | None:
    """None if it is not proved, and in written form, where one line may give the answer."""
    if deal.look is Look.WRITTEN:
        return None
    try:
        return shortest_win(deal, budget)[0]
    except OutOfBudget:
        return None


def shortest_win(deal: Deal, budget: Budget) -> tuple[int, Moves]:
    """Par and a way to make it. Searches breadth first for anything shorter than the teacher's."""
    start = opening(deal)
    taught = list(turns(start, deal))
    known = sum(not turn.after.waiting for turn in taught)
    seen = {_key(start)}
    layer: list[tuple[Position, Moves]] = [(start, ())]
    for score in range(1, known):
        following = []
        for position, path in layer:
            budget.spend()
            for moves, after in whole_moves(position, deal):
                if after.is_over:
                    return score, path + moves
                if score + moves_needed(after, deal) < known and (key := _key(after)) not in seen:
                    seen.add(key)
                    following.append((after, path + moves))
        layer = following
    return known, tuple(turn.move for turn in taught)


def whole_moves(position: Position, deal: Deal) -> Iterator[tuple[Moves, Position]]:
    for move in offers(position, deal):
        try:
            after = make(position, move, deal).position
        except Refusal:
            continue
        if after.waiting:
            yield from (((move, *rest), end) for rest, end in whole_moves(after, deal))
        else:
            yield (move,), after


def moves_needed(position: Position, deal: Deal) -> int:
    """Never more than it takes to win from a position that is not won."""
    scale, other = position.scale, position.other
    if other is None or deal.verdict is not Verdict.ONE:
        return 1
    # Only the balance on the scale can change, so the other needs a keep and a move of its own.
    needed = (0 if scale.answer else 1) + (0 if other.answer else 2)
    if _has_two_unknowns(scale) and not other.alone:
        # Only a swap takes out an unknown. The other must be made a card, and this brought back.
        # If the other has two unknowns as well, no single move makes it an answer.
        needed += 1 + _has_two_unknowns(other)
    return needed


def _has_two_unknowns(balance: Balance) -> bool:
    return sum(map(bool, balance.difference)) == 2


def _key(position: Position) -> Hashable:
    """The same for positions that differ only in the order of their cards or pans."""
    return tuple(
        frozenset(tuple(sorted(pan, key=hash)) for pan in balance) for balance in position.balances
    )

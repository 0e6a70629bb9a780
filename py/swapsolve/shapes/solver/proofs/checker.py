"""Verifies wins and proofs from the rules alone. It shares no code with the searches."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.board import Board, apply, cards_on, is_won, matches
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.proofs.forms import (
    ClosedSet,
    Fact,
    Invariants,
    Machine,
    Proof,
    Rewriting,
    Tally,
    kinds_in,
)


def is_win(board: Board, equations: Sequence[Equation], line: Sequence[Board]) -> bool:
    """Whether the line leads by legal moves from the board to one card."""
    if not line or line[0] != board or not is_won(line[-1]):
        return False
    return all(after in _moves(before, equations) for before, after in pairwise(line))


def is_proof(board: Board, equations: Sequence[Equation], proof: Proof) -> bool:
    """Whether this shows that no moves lead from the board to one card."""
    if isinstance(proof, ClosedSet):
        return _is_closed(board, equations, set(proof.boards))
    cards = cards_on(board)
    kinds = kinds_in(cards, equations)
    # Cards slide past each other in a rectangle, so there a proof may not rest on their order.
    slides = [] if isinstance(board, str) else list(combinations(kinds, 2))
    laws = [*equations, *(Equation(a + b, b + a) for a, b in slides)]
    if isinstance(proof, Invariants):
        are_kept = all(
            _is_whole(fact, kinds) and _is_kept(fact, equations if _sees_only_last(fact) else laws)
            for fact in proof.facts
        )
        return are_kept and all(
            any(fact.value(kind) != fact.value(cards) for fact in proof.facts) for kind in kinds
        )
    return (
        _is_complete(proof)
        and all(proof.value(left) == proof.value(right) for left, right in laws)
        and proof.value(cards) not in map(proof.value, kinds)
    )


def _moves(board: Board, equations: Sequence[Equation]) -> Iterator[Board]:
    for equation in equations:
        for swap in matches(board, equation):
            try:
                yield apply(board, swap)
            except Refusal:
                continue  # It would outgrow the table.


def _is_closed(board: Board, equations: Sequence[Equation], boards: set[Board]) -> bool:
    return board in boards and all(
        not is_won(member) and boards.issuperset(_moves(member, equations)) for member in boards
    )


def _is_whole(fact: Fact, kinds: str) -> bool:
    if isinstance(fact, Tally):
        return True
    places = range(len(fact.arrows))
    return bool(places) and all(each.get(kind) in places for each in fact.arrows for kind in kinds)


def _is_kept(fact: Fact, laws: Sequence[Equation]) -> bool:
    if isinstance(fact, Tally):
        return all(fact.value(left) == fact.value(right) for left, right in laws)
    return all(
        fact.value(left, place) == fact.value(right, place)
        for place in range(len(fact.arrows))
        for left, right in laws
    )


def _sees_only_last(fact: Fact) -> bool:
    """A rectangle's last card is in the corner, which sliding never disturbs."""
    if not isinstance(fact, Machine) or not fact.from_right:
        return False
    return all(set(fact.arrows[to].values()) == {to} for to in fact.arrows[0].values())


def _is_complete(system: Rewriting) -> bool:
    """Newman's lemma: rewriting always stops, and rules that overlap always agree in the end."""
    key, ranking = system.order.key, set(system.order.ranking)
    if not all(
        set(left + right) <= ranking and key(left) > key(right) for left, right in system.rules
    ):
        return False
    return all(
        system.value(one) == system.value(other)
        for first, second in product(system.rules, repeat=2)
        for one, other in _forks(first, second)
    )


def _forks(first: Equation, second: Equation) -> Iterator[tuple[str, str]]:
    """The two results of each row in which the second rule starts inside the first."""
    for at in range(len(first.left)):
        shared = first.left[at : at + len(second.left)]
        if second.left.startswith(shared):
            yield (
                first.right + second.left[len(shared) :],
                first.left[:at] + second.right + first.left[at + len(shared) :],
            )

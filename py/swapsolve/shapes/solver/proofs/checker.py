"""Verifies wins and proofs from the rules alone. It uses no code of the searches."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import (
    Board,
    cards_on,
    change_between,
    fits_on,
    is_won,
    matches,
    rearranged,
    swap_between,
)
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.proofs.forms import (
    ClosedSet,
    Fact,
    Invariants,
    Machine,
    Outline,
    Overgrown,
    Proof,
    Rewriting,
    Tally,
    kinds_in,
)


def is_win(board: Board, equations: Sequence[Equation], line: Sequence[Board]) -> bool:
    """Whether the line leads by legal moves from the board to one card."""
    if not line or line[0] != board or not is_won(line[-1]):
        return False
    by_change = defaultdict(list)
    for equation in equations:
        by_change[change_between(*equation)].append(equation)
    return all(
        fits_on(after) and swap_between(before, after, by_change[change_between(before, after)])
        for before, after in pairwise(line)
    )


def is_proof(
    board: Board, equations: Sequence[Equation], proof: Proof, budget: Budget | None = None
) -> bool:
    """Whether this shows that no moves lead from the board to one card.

    A check can take longer than the search did, so it spends from the budget, which may run out.
    """
    budget = budget or Budget()
    if isinstance(proof, ClosedSet):
        return _is_closed(board, equations, set(proof.boards), budget)
    cards = cards_on(board)
    kinds = kinds_in(cards, equations)
    # Cards slide past each other in a rectangle, so there a proof may not rest on their order.
    slides = [] if isinstance(board, str) else list(combinations(kinds, 2))
    laws = [*equations, *(Equation(a + b, b + a) for a, b in slides)]
    if isinstance(proof, Invariants):
        are_kept = all(
            _is_kept(fact, kinds, equations if _sees_only_last(fact) else laws, budget)
            for fact in proof.facts
        )
        return are_kept and all(
            any(fact.value(kind) != fact.value(cards) for fact in proof.facts) for kind in kinds
        )
    try:
        return (
            _is_complete(proof, budget)
            and all(_tidy_alike(proof, left, right, budget) for left, right in laws)
            and not any(_tidy_alike(proof, cards, kind, budget) for kind in kinds)
        )
    except Overgrown:
        return False


def keeps_outline(outline: Outline, kinds: str, laws: Sequence[Equation], budget: Budget) -> bool:
    """Whether no swap, whatever lies before and after it, changes if a row fits the outline."""
    reached = [Outline.START]
    alike: set[tuple[int, int]] = set()
    for before in reached:
        budget.spend(4 * len(laws) + 2 * len(kinds))
        reached += {outline.after(before, kind) for kind in kinds}.difference(reached)
        waiting = [(outline.after(before, a), outline.after(before, b)) for a, b in laws]
        while waiting:
            one, other = pair = waiting.pop()
            if outline.is_filled(one) != outline.is_filled(other):
                return False
            if one != other and pair not in alike:
                budget.spend(4 * len(kinds))
                alike.add(pair)
                waiting += [(outline.after(one, k), outline.after(other, k)) for k in kinds]
    return True


def _is_closed(
    board: Board, equations: Sequence[Equation], boards: set[Board], budget: Budget
) -> bool:
    if board not in boards or any(map(is_won, boards)):
        return False
    for member, equation in product(boards, equations):
        onward = [rearranged(member, swap) for swap in matches(member, equation)]
        budget.spend(3 + len(onward) * (2 if isinstance(board, str) else 12))
        if any(fits_on(after) and after not in boards for after in onward):
            return False
    return True


def _is_kept(fact: Fact, kinds: str, laws: Sequence[Equation], budget: Budget) -> bool:
    if isinstance(fact, Outline):
        return keeps_outline(fact, kinds, laws, budget)
    budget.spend(3 * len(laws))
    if isinstance(fact, Tally):
        # A total that is only counted so far must never be able to fall again.
        is_sound = not fact.enough or (not fact.modulus and min(fact.points.values()) >= 0)
        return is_sound and all(fact.value(left) == fact.value(right) for left, right in laws)
    places = range(len(fact.arrows))
    is_whole = all(each.get(kind) in places for each in fact.arrows for kind in kinds)
    return (
        bool(places)
        and is_whole
        and all(
            fact.value(left, place) == fact.value(right, place)
            for place in places
            for left, right in laws
        )
    )


def _sees_only_last(fact: Fact) -> bool:
    """A rectangle's last card is in the corner, which sliding never disturbs."""
    if not isinstance(fact, Machine) or not fact.from_right or not fact.arrows:
        return False
    places = range(len(fact.arrows))
    return all(
        to in places and set(fact.arrows[to].values()) == {to} for to in fact.arrows[0].values()
    )


def _is_complete(system: Rewriting, budget: Budget) -> bool:
    """Newman's lemma: rewriting always stops, and rules that overlap always agree in the end."""
    key, ranking = system.order.key, set(system.order.ranking)
    for left, right in system.rules:
        budget.spend(len(left + right))
        if not set(left + right) <= ranking or key(left) <= key(right):
            return False
    for first, second in product(system.rules, repeat=2):
        budget.spend(1 + len(first.left) // 4)
        if not all(_tidy_alike(system, *fork, budget) for fork in _forks(first, second)):
            return False
    return True


def _tidy_alike(system: Rewriting, one: str, other: str, budget: Budget) -> bool:
    return system.steps(one, budget)[-1] == system.steps(other, budget)[-1]


def _forks(first: Equation, second: Equation) -> Iterator[tuple[str, str]]:
    """The two results of each row in which the second rule starts inside the first."""
    for at in range(len(first.left)):
        shared = first.left[at : at + len(second.left)]
        if second.left.startswith(shared):
            yield (
                first.right + second.left[len(shared) :],
                first.left[:at] + second.right + first.left[at + len(shared) :],
            )

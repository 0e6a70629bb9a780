"""The searches for a proof, gathered for rows and rectangles alike."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import lost
from swapsolve.shapes.solver.proofs.forms import kinds_in
from swapsolve.shapes.solver.search.facts import simplest_facts, trait_groups
from swapsolve.shapes.solver.search.turns import Search


def by_facts(
    board: Board, equations: Sequence[Equation], budget: Budget, with_floors: bool = False
) -> Search:
    proof = simplest_facts(cards_on(board), equations, budget, isinstance(board, str), with_floors)
    if proof is not None:
        yield lost(proof)


def laws_of(board: Board, equations: Sequence[Equation]) -> list[Equation]:
    """What a proof must respect. In a rectangle, any two cards may slide past each other."""
    if isinstance(board, str):
        return list(equations)
    kinds = kinds_in(cards_on(board), equations)
    return [*equations, *(Equation(a + b, b + a) for a, b in combinations(kinds, 2))]


def one_trait_laws(cards: str, laws: Sequence[Equation]) -> Iterator[list[Equation]]:
    """A colour game seen by shape alone, and by colour alone. What is lost there is lost."""
    kinds = kinds_in(cards, laws)
    groupings = trait_groups(kinds)
    for groups in groupings if len(groupings) > 1 else ():
        leader = {kind: group[0] for group in groups for kind in group}
        table = str.maketrans(leader)
        merged = [Equation(left.translate(table), right.translate(table)) for left, right in laws]
        alike = [Equation(kind, leader[kind]) for kind in kinds]
        yield [law for law in dict.fromkeys(alike + merged) if law.left != law.right]

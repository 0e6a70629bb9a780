"""Decides a row or a rectangle: a win with its moves, a proof that there is none, or unknown.

A budget's unit of work is about a microsecond of CPython.
"""

from collections.abc import Sequence
from contextlib import suppress

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.shapes.rules.board import Board, cards_on, is_won
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import UNKNOWN, Answer, won
from swapsolve.shapes.solver.proofs.checker import is_proof
from swapsolve.shapes.solver.proofs.forms import ClosedSet
from swapsolve.shapes.solver.search.explore import smallest_first
from swapsolve.shapes.solver.search.machines import by_machine
from swapsolve.shapes.solver.search.proving import by_facts, laws_of, one_trait_laws
from swapsolve.shapes.solver.search.rewriting import by_completion
from swapsolve.shapes.solver.search.shortest import ShortestWin
from swapsolve.shapes.solver.search.turns import Entrant, first_found, in_turns

#: As many boards, and places in a machine, as a picture can show.
FEW_BOARDS = 8
FEW_PLACES = 4
_SIMPLER_PROOF_WORK = 150_000


def solve(board: Board, equations: Sequence[Equation], budget: Budget) -> Answer:
    """The shortest win or the simplest proof that can be found within the budget."""
    answer = decide(board, equations, budget)
    if answer.proof is not None:
        return _verified(_simpler_proof(board, equations, budget), board, equations) or answer
    return shorten(answer, equations, budget)


def decide(board: Board, equations: Sequence[Equation], budget: Budget) -> Answer:
    """The first win or proof that turns up. The win may be long, and the proof hard to follow."""
    if is_won(board):
        return won((board,), shortest=True)
    cards = cards_on(board)
    laws = laws_of(board, equations)
    is_row = isinstance(board, str)
    entrants = [
        Entrant(by_completion(cards, laws, budget, only_proofs=not is_row), weight=4),
        Entrant(smallest_first(board, equations, budget), weight=1 if is_row else 12),
        Entrant(by_machine(cards, laws, budget), wait=500),
        Entrant(by_facts(board, equations, budget), wait=500 + 50 * len(equations)),
    ]
    for coarser in one_trait_laws(cards, laws):
        entrants.append(Entrant(by_completion(cards, coarser, budget, only_proofs=True)))
    if is_row:
        entrants.insert(0, Entrant(ShortestWin(board, equations, budget).search(), weight=4))
    return _verified(first_found(in_turns(entrants, budget)), board, equations) or UNKNOWN


def shorten(answer: Answer, equations: Sequence[Equation], budget: Budget) -> Answer:
    """A win at least as short as this one, proved shortest if the budget allows."""
    if answer.shortest or not answer.boards:
        return answer
    with suppress(OutOfBudget):
        for better in ShortestWin(answer.boards[0], equations, budget, answer.boards).search():
            answer = better or answer
            if answer.shortest:
                break
    return answer


def _verified(answer: Answer | None, board: Board, equations: Sequence[Equation]) -> Answer | None:
    """No search is trusted to say "can't be won"."""
    proof = answer.proof if answer else None
    return answer if proof is None or is_proof(board, equations, proof) else None


def _simpler_proof(board: Board, equations: Sequence[Equation], budget: Budget) -> Answer | None:
    part = budget.share(1, work=_SIMPLER_PROOF_WORK)
    few_boards = first_found(smallest_first(board, equations, part, FEW_BOARDS))
    if few_boards and few_boards.proof == ClosedSet((board,)):
        return few_boards
    machines = by_machine(cards_on(board), laws_of(board, equations), part, FEW_PLACES)
    return first_found(by_facts(board, equations, part)) or few_boards or first_found(machines)

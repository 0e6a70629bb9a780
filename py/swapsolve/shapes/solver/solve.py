"""Decides a row or a rectangle: a win with its moves, a proof that there is none, or unknown.

A budget's unit of work is about a microsecond of CPython.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.shapes.rules.board import Board, cards_on, is_won
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import UNKNOWN, Answer, won
from swapsolve.shapes.solver.proofs.checker import is_proof
from swapsolve.shapes.solver.proofs.forms import ClosedSet
from swapsolve.shapes.solver.search.explore import smallest_first
from swapsolve.shapes.solver.search.machines import by_machine
from swapsolve.shapes.solver.search.outlines import by_outline
from swapsolve.shapes.solver.search.proving import by_facts, laws_of, one_trait_laws
from swapsolve.shapes.solver.search.rewriting import Completing, by_short_rules
from swapsolve.shapes.solver.search.shortest import ShortestWin
from swapsolve.shapes.solver.search.turns import Entrant, Search, first_found, in_turns

#: As many boards, places in a machine and rules for tidying as a picture can show.
FEW_BOARDS = 8
FEW_PLACES = 4
FEW_RULES = 12
#: For each of the searches for a simpler proof.
_SIMPLER_PROOF_WORK = 150_000


def solve(board: Board, equations: Sequence[Equation], budget: Budget) -> Answer:
    """The shortest win or the simplest proof that can be found within the budget."""
    answer = decide(board, equations, budget)
    return (
        simplify(answer, board, equations, budget)
        if answer.proof
        else shorten(answer, equations, budget)
    )


def decide(board: Board, equations: Sequence[Equation], budget: Budget) -> Answer:
    """The first win or proof that turns up. The win may be long, and the proof hard to follow.

    If it is unknown with budget left, every search has reached its limit: more time is no help.
    """
    if is_won(board):
        return won((board,), shortest=True)
    if budget.exhausted:
        return UNKNOWN
    cards = cards_on(board)
    laws = laws_of(board, equations)
    is_row = isinstance(board, str)
    completing = Completing(cards, laws, budget, only_proofs=not is_row)
    # No machine tells apart two rows that the equations make equal.
    machines = takewhile(lambda _: not completing.equals_one_card, by_machine(cards, laws, budget))
    entrants = [
        Entrant(completing.search(), weight=4),
        Entrant(smallest_first(board, equations, budget), weight=1 if is_row else 12),
        Entrant(machines, wait=500),
        Entrant(by_facts(board, equations, budget), wait=500 + 50 * len(equations)),
    ]
    for coarser in one_trait_laws(cards, laws):
        entrants.append(Entrant(Completing(cards, coarser, budget, only_proofs=True).search()))
    if is_row:
        entrants.insert(0, Entrant(ShortestWin(board, equations, budget).search(), weight=4))
    return first_found(_checked(in_turns(entrants, budget), board, equations, budget)) or UNKNOWN


def simplify(answer: Answer, board: Board, equations: Sequence[Equation], budget: Budget) -> Answer:
    """The proof that is easiest to follow; this one, if the budget allows no easier one."""
    cards, is_row = cards_on(board), isinstance(board, str)

    def attempt(search: Callable[..., Search], *about: object, **limits: object) -> Answer | None:
        part = budget.share(1, work=_SIMPLER_PROOF_WORK)
        if part.exhausted:
            return None
        return first_found(_checked(search(*about, part, **limits), board, equations, budget))

    few_boards = attempt(smallest_first, board, equations, most=FEW_BOARDS)
    if few_boards and few_boards.proof == ClosedSet((board,)):
        return few_boards
    laws = laws_of(board, equations)
    return (
        attempt(by_facts, board, equations)
        or (attempt(by_outline, board, equations) if is_row else None)
        or attempt(by_facts, board, equations, with_floors=True)
        or few_boards
        or attempt(by_short_rules, cards, laws, most=FEW_RULES)
        or attempt(by_machine, cards, laws, most_places=FEW_PLACES)
        or answer
    )


def shorten(answer: Answer, equations: Sequence[Equation], budget: Budget) -> Answer:
    """A win at least as short as this one, proved shortest if the budget allows."""
    if answer.shortest or not answer.boards or budget.exhausted:
        return answer
    with suppress(OutOfBudget):
        for better in ShortestWin(answer.boards[0], equations, budget, answer.boards).search():
            answer = better or answer
            if answer.shortest:
                break
    return answer


def _checked(search: Search, board: Board, equations: Sequence[Equation], budget: Budget) -> Search:
    """No search is trusted to say "can't be won"."""
    for answer in search:
        if answer and (answer.proof is None or is_proof(board, equations, answer.proof, budget)):
            yield answer

"""The line of play that hints follow, and the way back when a rectangle is spoilt.

Hints cannot go in a circle. While the player stays on a line, it is only ever replaced by a shorter
one, so the number of moves left falls with every hint that is followed.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.solver.answer import Answer, Line, Verdict, rest_of, won
from swapsolve.shapes.solver.knowledge import Advice
from swapsolve.shapes.solver.par import fewest_with
from swapsolve.shapes.solver.proofs.checker import is_win
from swapsolve.shapes.solver.solve import decide, shorten, solve

#: A player who is following hints should not wait long for a slightly better one.
_SHORTENING_WORK = 80_000


def advise(
    deal: Deal,
    played: Sequence[Board],
    favoured: Collection[int],
    spent: Collection[int],
    known: Line,
    budget: Budget,
) -> Advice:
    """A win from the last board played, by the favoured cards if they are enough.

    If some cards are `spent`, it looks for a win that adds fewer to those than the favoured would.
    Failing that, a win from an earlier board, or a proof that the deal never had one.
    """
    cards = tuple(card for number, card in enumerate(deal.cards) if number in favoured)
    if spent:
        used = tuple(deal.cards[number] for number in sorted(spent))
        cards = fewest_with(replace(deal, board=played[-1]), used, cards, budget.share(0.2))
    if len(cards) < len(deal.cards):
        thrifty = hint_line(played, deal.equations_of(cards), known, budget.share(0.3))
        if thrifty.boards:
            return Advice(Verdict.WINNABLE, thrifty.boards)
    at_deal = len(played) == 1
    here = hint_line(played, deal.equations, known, budget.share(1 if at_deal else 0.6))
    if here.boards or at_deal:
        return Advice(here.verdict, here.boards, proof=here.proof)
    if not known and (proof := solve(deal.board, deal.equations, budget.share(0.5)).proof):
        return Advice(Verdict.UNWINNABLE, proof=proof)
    earlier = way_back(played[:-1], deal.equations, known, budget)
    if earlier is None:
        return Advice(here.verdict)
    return Advice(here.verdict, earlier.line, earlier.back + 1)


def hint_line(
    played: Sequence[Board], equations: Sequence[Equation], known: Line, budget: Budget
) -> Answer:
    """The answer for the last of the boards played. `known` is the last line given, if any."""
    board = played[-1]
    if rest := _known_win(known, board, equations):
        return shorten(won(rest), equations, budget.share(1, work=_SHORTENING_WORK))
    answer = solve(board, equations, budget)
    if not answer.shortest and isinstance(board, str):
        retraced = _retraced(played, equations, known)
        if retraced and (not answer.boards or len(retraced) < len(answer.boards)):
            return won(retraced)
    return answer


def way_back(
    played: Sequence[Board], equations: Sequence[Equation], known: Line, budget: Budget
) -> Advice | None:
    """The latest of the boards played that is known to be winnable, or can be shown to be."""
    on_line = set(known)
    for moves, board in enumerate(reversed(played)):
        if board in on_line:
            if rest := _known_win(known, board, equations):
                return Advice(Verdict.WINNABLE, rest, moves)
            on_line.clear()
        answer = decide(board, equations, budget.share(1 if moves == len(played) - 1 else 0.4))
        if answer.verdict is Verdict.WINNABLE:
            return Advice(Verdict.WINNABLE, answer.boards, moves)
    return None


def _known_win(known: Line, board: Board, equations: Sequence[Equation]) -> Line:
    """The known line from this board on. It is checked, as it may come from an older save."""
    rest = rest_of(known, board)
    return rest if is_win(board, equations, rest) else ()


def _retraced(played: Sequence[Board], equations: Sequence[Equation], known: Line) -> Line:
    """In a row every move can be undone by a move, so the known line is never out of reach."""
    back: dict[Board, None] = {}
    on_line = set(known)
    for board in reversed(played):
        while board in back:
            back.popitem()
        if board in on_line:
            line = (*back, *rest_of(known, board))
            return line if is_win(played[-1], equations, line) else ()
        back[board] = None
    return ()

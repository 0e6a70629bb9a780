"""What the table asks of the solver: the par of a deal, and advice on a game in play."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.solver.answer import Line, Verdict
from swapsolve.shapes.solver.hints import hint_line, way_back
from swapsolve.shapes.solver.knowledge import Advice, Knowledge
from swapsolve.shapes.solver.par import best_play, fewest_with
from swapsolve.shapes.solver.solve import solve


def appraise(deal: Deal, budget: Budget) -> Knowledge:
    best = best_play(deal, budget)
    cards = () if deal.goal is Goal.STEPS else tuple(map(deal.cards.index, best.cards))
    if best.score is None:
        return Knowledge()
    return Knowledge(best.answer.boards, cards, best.score, best.proved)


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
    return Advice(here.verdict, earlier.boards, earlier.moves + 1)

"""The best score for a deal: fewest moves, fewest cards drawn, or fewest equations used."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.solver.answer import UNKNOWN, Answer, Verdict
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.shapes.solver.proofs.checker import is_proof
from swapsolve.shapes.solver.proofs.forms import Invariants
from swapsolve.shapes.solver.solve import decide, shorten, simplify, solve

#: Most sets of cards are settled within this much work. The rest wait until those are done.
_GLANCE = 20_000

Cards = tuple[Equation, ...]


class Best(NamedTuple):
    """The best play found for a deal."""

    #: The win with `cards`; or, with all the deal's cards, a proof or unknown.
    answer: Answer
    cards: Cards
    #: Moves, cards drawn or equations used, as the deal's goal has it. None without a win.
    score: int | None = None
    #: Whether no better score is possible.
    proved: bool = False

    @property
    def par(self) -> int | None:
        return self.score if self.proved else None


def best_play(deal: Deal, budget: Budget) -> Best:
    if deal.goal is Goal.STEPS:
        answer = solve(deal.board, deal.equations, budget)
        return Best(answer, deal.cards, answer.moves, answer.shortest)
    answer = decide(deal.board, deal.equations, budget)
    if answer.proof:
        return Best(simplify(answer, deal.board, deal.equations, budget), deal.cards)
    if not answer.boards:
        return Best(answer, deal.cards)
    trials = _Trials(deal, answer, budget.share(0.8))
    proved = trials.draw_fewer() if deal.goal is Goal.DRAW else trials.use_fewer()
    answer = shorten(trials.win, deal.equations_of(trials.cards), budget)
    return Best(answer, trials.cards, len(trials.cards), proved)


def appraise(deal: Deal, budget: Budget) -> Knowledge:
    best = best_play(deal, budget)
    cards = () if deal.goal is Goal.STEPS else tuple(map(deal.cards.index, best.cards))
    if best.score is None:
        return Knowledge()
    return Knowledge(best.answer.boards, cards, best.score, best.proved)


def fewest_with(deal: Deal, spent: Cards, enough: Cards, budget: Budget) -> Cards:
    """The spent cards and the fewest others found to win with them; failing that, `enough`."""
    trials = _Trials(deal, UNKNOWN, budget, spent)
    trials.cards = tuple(card for card in enough if card not in spent)
    trials.use_fewer()
    return spent + trials.cards


class _Trials:
    """Tries smaller sets of a deal's cards, and keeps the smallest that wins.

    Any `spent` cards join every set, and are not counted.
    """

    def __init__(self, deal: Deal, win: Answer, budget: Budget, spent: Cards = ()) -> None:
        self._deal = deal
        self._budget = budget
        self._spent = spent
        self._unspent = self.cards = tuple(card for card in deal.cards if card not in spent)
        self.win = win
        self._losing: list[frozenset[Equation]] = []

    def draw_fewer(self) -> bool:
        """More cards never hurt, so par is proved once one card fewer is proved too few."""
        pile = self._deal.cards
        for count in range(len(pile)):
            if self._try(pile[:count], self._budget.share(1, _GLANCE)) is Verdict.WINNABLE:
                break
        while self.cards:
            verdict = self._try(self.cards[:-1], self._budget)
            if verdict is not Verdict.WINNABLE:
                return verdict is Verdict.UNWINNABLE
        return True

    def use_fewer(self) -> bool:
        """Par is proved once every set of one card fewer is proved too few."""
        for card in self._unspent:
            others = tuple(other for other in self.cards if other != card)
            self._try(others, self._budget.share(0.2, _GLANCE))
        while self.cards:
            verdict = self._try_all(len(self.cards) - 1)
            if verdict is not Verdict.WINNABLE:
                return verdict is Verdict.UNWINNABLE
        return True

    def _try_all(self, size: int) -> Verdict:
        hard = []
        for cards in combinations(self._unspent, size):
            if self._budget.exhausted:
                return Verdict.UNKNOWN
            verdict = self._try(cards, self._budget.share(1, _GLANCE))
            if verdict is Verdict.WINNABLE:
                return verdict
            if verdict is Verdict.UNKNOWN:
                hard.append(cards)
        outcome = Verdict.UNWINNABLE
        for done, cards in enumerate(hard):
            verdict = self._try(cards, self._budget.share(1 / (len(hard) - done)))
            if verdict is Verdict.WINNABLE:
                return verdict
            if verdict is Verdict.UNKNOWN:
                outcome = verdict
        return outcome

    def _try(self, cards: Cards, budget: Budget) -> Verdict:
        held = self._spent + cards
        try:
            budget.spend(3 + len(held) + len(self._losing) // 3)
        except OutOfBudget:
            return Verdict.UNKNOWN
        if any(losing.issuperset(held) for losing in self._losing):
            return Verdict.UNWINNABLE
        answer = decide(self._deal.board, self._deal.equations_of(held), budget)
        if answer.verdict is Verdict.WINNABLE:
            self.cards, self.win = cards, answer
        elif isinstance(answer.proof, Invariants):
            self._losing.append(self._widened(held, answer.proof))
        elif answer.proof is not None:
            self._losing.append(frozenset(held))
        return answer.verdict

    def _widened(self, cards: Sequence[Equation], proof: Invariants) -> frozenset[Equation]:
        """These cards, and others that the same proof still holds with."""
        with suppress(OutOfBudget):
            for card in self._deal.cards:
                wider = [*cards, card]
                if is_proof(self._deal.board, self._deal.equations_of(wider), proof, self._budget):
                    cards = wider
        return frozenset(cards)

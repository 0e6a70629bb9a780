"""Measuring how hard a deal is, and picking deals by that measure."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.shapes.puzzles.banks import bank_puzzle, bank_size
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.board import Board, cards_on, is_won
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.setup import Setup, Variation
from swapsolve.shapes.solver.forward import forward_win
from swapsolve.shapes.solver.par import Best, best_play
from swapsolve.shapes.solver.search.explore import next_boards

_CARELESS_GAMES = 20
_FRESH_SECONDS = 3
#: A deal that takes more work than this is passed over, so hints on a puzzle are always quick.
_WORK = {Goal.STEPS: 40_000, Goal.DRAW: 150_000, Goal.FEW: 150_000}


class Recipe(NamedTuple):
    """What to shuffle, and the least and the most that each measure may be."""

    setup: Setup
    #: Backward moves in the shortest win. None asks for a deal that can't be won.
    backward: tuple[int, int] | None = (0, 0)
    #: The share of games won by a player who makes forward moves at random.
    luck: tuple[float, float] = (0, 1)
    par: tuple[int, int] = (1, 99)
    #: The share of first moves after which forward moves cannot win. For rows of pair equations.
    dead_ends: tuple[float, float] | None = None


class Picked(NamedTuple):
    deal: Deal
    best: Best


def dealt(length: int, count: int, *variations: Variation) -> Setup:
    """A row of this length, with this many equations."""
    return Setup(frozenset({Variation.ANY_NUMBER, *variations}), length, count=count)


#: The four levels of endless play.
LEVEL_RECIPES = {
    1: Recipe(dealt(5, 5), luck=(0.5, 1)),
    2: Recipe(dealt(8, 6), luck=(0, 0.35)),
    3: Recipe(dealt(10, 6), backward=(1, 1)),
    4: Recipe(dealt(15, 5), backward=(2, 4)),
}


def picks(recipe: Recipe, rng: Random, budget: Budget | None = None) -> Iterator[Picked]:
    """Shuffles that fit the recipe, each with a proved par or a proof that it is lost."""
    budget = budget or Budget()
    while not budget.exhausted:
        deal = shuffle(recipe.setup, rng)
        if _is_worth_solving(deal, recipe):
            best = best_play(deal, budget.share(1, _WORK[deal.goal]))
            if fits(deal, best, recipe):
                yield Picked(deal, best)


def fresh_puzzle(level: int, seed: int, budget: Budget | None = None) -> Puzzle:
    """For a player who has used up the bank. If no shuffle fits in time, the bank's come again."""
    for deal, best in picks(LEVEL_RECIPES[level], Random(seed), budget or Budget(_FRESH_SECONDS)):
        return Puzzle(f"fresh-{level}-{seed}", deal, best.par)
    return bank_puzzle("mixed", level, seed % bank_size("mixed", level))


def fits(deal: Deal, best: Best, recipe: Recipe) -> bool:
    if recipe.backward is None:
        return best.answer.proof is not None
    return (
        best.par is not None
        and _within(best.par, recipe.par)
        and _within(backward_moves(best.answer.boards), recipe.backward)
        and _within(luck(deal.board, deal.equations_of(best.cards)), recipe.luck)
        and (recipe.dead_ends is None or _within(dead_ends(deal), recipe.dead_ends))
    )


def dead_ends(deal: Deal) -> float:
    """The share of the forward first moves that a player would have to take back."""
    firsts = _smaller(deal.board, deal.equations)
    return sum(not forward_win(str(row), deal.equations) for row in firsts) / len(firsts)


def backward_moves(line: Sequence[Board]) -> int:
    return sum(len(cards_on(after)) > len(cards_on(before)) for before, after in pairwise(line))


def luck(board: Board, equations: Sequence[Equation]) -> float:
    """The share of careless games that win. They are seeded, so a deal always measures the same."""
    rng = Random(0)
    return (
        sum(_careless_game(board, equations, rng) for _ in range(_CARELESS_GAMES)) / _CARELESS_GAMES
    )


def _careless_game(board: Board, equations: Sequence[Equation], rng: Random) -> bool:
    while smaller := _smaller(board, equations):
        board = rng.choice(smaller)
    return is_won(board)


def _smaller(board: Board, equations: Sequence[Equation]) -> list[Board]:
    size = len(cards_on(board))
    return sorted({after for after in next_boards(board, equations) if len(cards_on(after)) < size})


def _is_worth_solving(deal: Deal, recipe: Recipe) -> bool:
    """A quick look that spares the solver most of the deals that cannot fit."""
    is_usual = deal.goal is Goal.STEPS and all(card.is_pair for card in deal.cards)
    if not is_usual or not isinstance(deal.board, str):
        return True
    least, most = recipe.backward or (1, 1)
    return least == 0 if forward_win(deal.board, deal.equations) else most > 0


def _within(value: float, limits: tuple[float, float]) -> bool:
    return limits[0] <= value <= limits[1]

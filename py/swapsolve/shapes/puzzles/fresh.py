"""New puzzles at a level, for a player who has used up the bank."""

from random import Random

from swapsolve.core.budget import Budget
from swapsolve.shapes.puzzles.banks import bank_puzzle, bank_size
from swapsolve.shapes.puzzles.difficulty import LEVEL_RECIPES, picks
from swapsolve.shapes.puzzles.puzzle import Puzzle

_SECONDS = 3


def fresh_puzzle(level: int, seed: int, budget: Budget | None = None) -> Puzzle:
    """If no shuffle fits the level in time, one of the bank's is played again."""
    for deal, best in picks(LEVEL_RECIPES[level], Random(seed), budget or Budget(_SECONDS)):
        return Puzzle(f"fresh-{level}-{seed}", deal, best.par)
    return bank_puzzle("mixed", level, seed % bank_size("mixed", level))

"""New puzzles at a level, for a player who has used up the bank."""

from random import Random

from swapsolve.shapes.puzzles.difficulty import LEVEL_RECIPES, picks
from swapsolve.shapes.puzzles.puzzle import Puzzle


def fresh_puzzle(level: int, seed: int) -> Puzzle:
    deal, best = next(picks(LEVEL_RECIPES[level], Random(seed)))
    return Puzzle(f"fresh-{level}-{seed}", deal, best.par)

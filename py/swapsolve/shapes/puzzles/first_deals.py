"""A beginner's deals. They need no search, so the first table appears without the worker."""

from random import Random

from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.rules.decks import BASIC
from swapsolve.shapes.rules.setup import Setup
from swapsolve.shapes.solver.forward import forward_win
from swapsolve.shapes.solver.knowledge import Knowledge

#: Shows how to grow a row: two squares, and no equation for them.
GROWING_LESSON = Deal("SS", BASIC[:2]), Knowledge(("SS", "SCS", "SC", "S"), score=3, proved=True)


def forward_deal(setup: Setup, rng: Random) -> tuple[Deal, Knowledge]:
    """A deal that forward moves alone can win, for a set-up with no variations."""
    while True:
        deal = shuffle(setup, rng)
        if rows := forward_win(str(deal.board), deal.equations):
            return deal, Knowledge(rows, score=len(rows) - 1, proved=True)

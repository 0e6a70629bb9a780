"""What is saved with a game of Shape Exchange, beside its deal and its moves."""

from swapsolve.core.saved import JsonObject
from swapsolve.play.mode import Opening
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.deal import Deal, write_deal
from swapsolve.shapes.solver.knowledge import Knowledge, write_knowledge
from swapsolve.storage.history import Game
from swapsolve.storage.record import Note

SHAPES_GAME = Game(game.start, game.play, lambda state: state.is_over)

KNOWN = Note("known", JsonObject())
#: The player is not promised that the deal can be won, and so may claim that it can't.
HONEST = Note("honest", False)
#: The player has been told whether an honest deal can be won.
TOLD = Note("told", False)


def opening_of(deal: Deal, knowledge: Knowledge | None = None, *, honest: bool = False) -> Opening:
    known = KNOWN.holding(write_knowledge(knowledge or Knowledge()))
    notes = known | HONEST.holding(honest)
    return Opening(dict(write_deal(deal)), notes)


def puzzle_opening(puzzle: Puzzle, *, honest: bool = False) -> Opening:
    """Pass `honest` for all of a set in which some can't be won, so as not to tell which."""
    knowledge = Knowledge(score=puzzle.par, proved=True) if puzzle.par else None
    return opening_of(puzzle.deal, knowledge, honest=honest or not puzzle.winnable)

"""The table for a set puzzle, whose par is known: a lesson, a daily puzzle or an assignment."""

from htpy import Node

from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.web.shapes.stars import Star
from swapsolve.web.shapes.table.screen import Table
from swapsolve.web.shapes.table.sitting import Opening
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button


def opening_of(puzzle: Puzzle, honest: bool = False) -> Opening:
    """Pass `honest` for all of a set in which some can't be won, so as not to tell which."""
    knowledge = Knowledge(score=puzzle.par, proved=True) if puzzle.par else Knowledge()
    return Opening(puzzle.deal, knowledge, honest=honest or not puzzle.winnable)


class PuzzleTable(Table):
    def opening(self) -> Opening:
        raise NotImplementedError

    def deal(self) -> None:
        self.lay_out(self.opening())

    def on_try_again(self) -> None:
        """Unlike Restart this begins a new game, so earlier hints no longer cost a star."""
        self.deal()
        self.app.set_link(self.seat().link)

    def try_again_button(self) -> Node:
        has_every_star = all(star in self.sitting.stars for star in Star)
        return None if has_every_star else button("Try again", act("try_again"), picture="restart")

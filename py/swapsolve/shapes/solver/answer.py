"""What the solver says about a position."""

from enum import StrEnum
from typing import NamedTuple

from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.solver.proofs.forms import Proof

#: Boards one move apart, from a position to one card.
Line = tuple[Board, ...]


def rest_of(line: Line, board: Board) -> Line:
    """The line from its last visit to this board; empty if it never comes there."""
    return line[len(line) - 1 - line[::-1].index(board) :] if board in line else ()


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    """A win with its boards, a proof that there is none, or neither."""

    verdict: Verdict
    boards: Line = ()
    #: Whether it is proved that no win has fewer moves.
    shortest: bool = False
    proof: Proof | None = None

    @property
    def moves(self) -> int | None:
        """The length of the win that was found."""
        return len(self.boards) - 1 if self.boards else None


UNKNOWN = Answer(Verdict.UNKNOWN)


def won(boards: Line, shortest: bool = False) -> Answer:
    return Answer(Verdict.WINNABLE, boards, shortest)


def lost(proof: Proof) -> Answer:
    return Answer(Verdict.UNWINNABLE, proof=proof)

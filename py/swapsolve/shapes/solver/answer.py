"""What the solver says about a position, and the lab about a set of equations."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation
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


class Survey(NamedTuple):
    pairs: dict[str, Verdict]
    triples: dict[str, Verdict]

    @property
    def every_row(self) -> Verdict:
        return worst(self.pairs.values())


class Fixes(NamedTuple):
    #: Each pair card that, added alone, makes every row winnable.
    cards: tuple[Equation, ...]
    #: Whether every other pair card is proved not to.
    is_complete: bool


def worst(verdicts: Collection[Verdict]) -> Verdict:
    failures = (each for each in (Verdict.UNWINNABLE, Verdict.UNKNOWN) if each in verdicts)
    return next(failures, Verdict.WINNABLE)

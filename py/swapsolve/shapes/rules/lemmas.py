"""Lemmas: a short win, kept as a new equation card that does it in one step."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.board import Board, swap_between
from swapsolve.shapes.rules.cards import SHAPES, Equation
from swapsolve.shapes.rules.notation import read_row

MAX_CARDS = 5
MAX_STEPS = 8


class Lemma(NamedTuple):
    """It carries its proof, so any game can check whether it holds there."""

    rows: tuple[str, ...]

    @property
    def equation(self) -> Equation:
        return Equation(self.rows[0], self.rows[-1])

    def relies_on(self, cards: Sequence[Equation]) -> frozenset[int] | None:
        """The indexes of the cards that prove it, or None if these cannot."""
        used = set()
        for before, after in pairwise(self.rows):
            found = swap_between(before, after, cards)
            if found is None:
                return None
            used.add(cards.index(found[1]))
        return frozenset(used)


def lemma_from(boards: Sequence[Board]) -> Lemma | None:
    """The lemma that these steps prove, if they are a short win on a row of plain cards."""
    rows = tuple(board for board in boards if isinstance(board, str) and set(board) <= set(SHAPES))
    if len(rows) != len(boards) or not 2 <= len(rows) - 1 <= MAX_STEPS:
        return None
    return Lemma(rows) if 1 < len(rows[0]) <= MAX_CARDS and len(rows[-1]) == 1 else None


def write_lemma(lemma: Lemma) -> str:
    return "=".join(lemma.rows)


def read_lemma(text: str) -> Lemma:
    """A chain such as `SCC=SC=S`."""
    lemma = lemma_from([read_row(row) for row in text.split("=", MAX_STEPS + 1)])
    if lemma is None:
        raise Refusal(
            _(
                "A kept card is a win from up to {cards} cards, in 2 to {steps} steps.",
                cards=MAX_CARDS,
                steps=MAX_STEPS,
            )
        )
    return lemma

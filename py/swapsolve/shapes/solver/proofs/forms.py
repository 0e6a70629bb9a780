"""The three forms of proof. They are plain data, and `checker` says whether one holds."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation


class Tally(NamedTuple):
    """Points for each kind of card, such that no move changes the total."""

    points: dict[str, int]
    #: If not 0, only the remainder on dividing by this stays the same.
    modulus: int = 0

    @property
    def is_plain_count(self) -> bool:
        return set(self.points.values()) <= {0, 1}

    def value(self, cards: str) -> int:
        total = sum(self.points.get(card, 0) for card in cards)
        return total % self.modulus if self.modulus else total


class Look(Enum):
    """What a pattern looks for, given two sets of cards: `these` and `those`."""

    HAS = auto()  # one of these
    FIRST = auto()  # one of these, before any of those
    NEXT = auto()  # one of these, with one of those straight after it
    BEFORE = auto()  # one of these, with one of those anywhere after it


#: The place at which a pattern's machine stays once it has seen the pattern.
SEEN = 1


class Pattern(NamedTuple):
    look: Look
    these: str
    those: str = ""


class Machine(NamedTuple):
    """A finite model: from place 0, each card leads to a next place. No move changes the end."""

    #: For each place, where each kind of card leads.
    arrows: tuple[dict[str, int], ...]
    from_right: bool = False
    #: What it looks for, when that can be said in a few words.
    pattern: Pattern | None = None

    def value(self, cards: str, place: int = 0) -> int:
        for card in reversed(cards) if self.from_right else cards:
            place = self.arrows[place][card]
        return place


Fact = Tally | Machine


class Invariants(NamedTuple):
    """Facts that no move changes. Each single card differs from the board in one of them."""

    facts: tuple[Fact, ...]


class Order(NamedTuple):
    """A well-order on rows that adding cards to both sides keeps, so rewriting down it must stop.

    Plain, it is by length and then by dictionary. Nested, it is the wreath product order: by the
    number of the highest card, and then by the pieces between those cards, in the same way.
    """

    #: The kinds of card, lowest first.
    ranking: str
    nested: bool = False
    from_right: bool = False

    def key(self, row: str) -> tuple[int, list[Any]]:
        if self.from_right:
            row = row[::-1]
        if self.nested:
            return _nested_key(row, self.ranking)
        return len(row), [self.ranking.index(card) for card in row]


def _nested_key(row: str, ranking: str) -> tuple[int, list[Any]]:
    if not row:
        return 0, []
    pieces = row.split(ranking[-1])
    return len(pieces), [_nested_key(piece, ranking[:-1]) for piece in pieces]


class Rewriting(NamedTuple):
    """A complete rewriting system: rows that are a move apart have the same tidiest form."""

    rules: tuple[Equation, ...]
    order: Order

    def value(self, row: str) -> str:
        """The row, tidied until no rule fits."""
        before = None
        while row != before:
            before = row
            for left, right in self.rules:
                row = row.replace(left, right)
        return row


class ClosedSet(NamedTuple):
    """Every board that moves can ever reach. None of them is one card."""

    boards: tuple[Board, ...]


Proof = Invariants | Rewriting | ClosedSet


def kinds_in(cards: str, equations: Iterable[Equation]) -> str:
    """The kinds of card that a game speaks of. No other can ever be on the table."""
    return "".join(sorted(set(cards).union(*(left + right for left, right in equations))))

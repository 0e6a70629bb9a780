"""The three forms of proof. They are plain data, and `checker` says whether one holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from typing import Any, ClassVar, NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation

#: Under a nested order a row can double in length with each card, so tidying must have limits.
LONGEST_TIDYING, MOST_TIDYING_STEPS = 400, 4000


class Overgrown(Exception):
    """Tidying made a row too long, or took too many steps, to be of use."""


class Tally(NamedTuple):
    """Points for each kind of card, such that no move changes the total."""

    points: dict[str, int]
    #: If not 0, only the remainder on dividing by this stays the same.
    modulus: int = 0
    #: If not 0, the total is only counted up to this: it may change, but never falls below.
    enough: int = 0

    @property
    def is_plain_count(self) -> bool:
        return set(self.points.values()) <= {0, 1}

    def value(self, cards: str) -> int:
        total = sum(self.points.get(card, 0) for card in cards)
        if self.enough:
            return min(total, self.enough)
        return total % self.modulus if self.modulus else total


class Look(Enum):
    """What a pattern looks for, given two sets of cards: `these` and `those`."""

    HAS = auto()  # one of these
    FIRST = auto()  # one of these, before any of those
    NEXT = auto()  # one of these, with one of those straight after it
    BEFORE = auto()  # one of these, with one of those anywhere after it
    ODD = auto()  # one of those, with an odd number of these before the first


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


@dataclass(frozen=True)
class Outline:
    """What a row looks like: some cards in order, with gaps round them. No move spoils the fit."""

    #: For each of its cards, the kinds that it may be.
    cards: tuple[str, ...]
    #: Before each card and after the last, the kinds of which any number may lie there.
    gaps: tuple[str, ...]

    #: A state has bit n set if the row so far can fill the first n cards and the gaps round them.
    START: ClassVar = 1

    def after(self, state: int, row: str) -> int:
        for card in row:
            fills, waits = self._bits.get(card, (0, 0))
            state = (state & fills) << 1 | state & waits
        return state

    def is_filled(self, state: int) -> bool:
        return bool(state >> len(self.cards))

    def value(self, row: str) -> bool:
        """Whether the row fits."""
        return self.is_filled(self.after(self.START, row))

    def places_in(self, row: str) -> tuple[int, ...]:
        """Where its cards are, in a row that fits."""
        states = list(accumulate(row, self.after, initial=self.START))
        places: list[int] = []
        for at in reversed(range(len(row))):
            last = len(self.cards) - len(places) - 1
            if last >= 0 and row[at] in self.cards[last] and states[at] >> last & 1:
                places.insert(0, at)
        return tuple(places)

    @cached_property
    def _bits(self) -> dict[str, list[int]]:
        """For each kind, which of the cards it may be, and which of the gaps it may lie in."""
        bits = {kind: [0, 0] for kind in "".join(self.cards + self.gaps)}
        for side, parts in enumerate((self.cards, self.gaps)):
            for number, kinds in enumerate(parts):
                for kind in kinds:
                    bits[kind][side] |= 1 << number
        return bits


Fact = Tally | Machine | Outline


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

    def steps(self, row: str, budget: Budget | None = None) -> list[str]:
        """The row, and what it becomes by one rule after another until none fits."""
        rows = [row]
        while True:
            if budget:
                budget.spend(2 + len(self.rules) // 8)
            rule = next((rule for rule in self.rules if rule.left in rows[-1]), None)
            if rule is None:
                return rows
            rows.append(rows[-1].replace(*rule))
            if len(rows[-1]) > LONGEST_TIDYING or len(rows) > MOST_TIDYING_STEPS:
                raise Overgrown

    def value(self, row: str) -> str:
        """The row's tidiest form."""
        return self.steps(row)[-1]


class ClosedSet(NamedTuple):
    """Every board that moves can ever reach. None of them is one card."""

    boards: tuple[Board, ...]


Proof = Invariants | Rewriting | ClosedSet


def kinds_in(cards: str, equations: Iterable[Equation]) -> str:
    """The kinds of card that a game speaks of. No other can ever be on the table."""
    return "".join(sorted(set(cards).union(*(left + right for left, right in equations))))

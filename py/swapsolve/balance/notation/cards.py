"""Cards, pans and balances, and what they are worth."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias

#: Whole numbers stay ints, which are many times quicker than Fractions.
Number = int | Fraction
Pan: TypeAlias = "tuple[Card, ...]"
#: How much there is of each letter, and of NUMBER. It holds no zeros.
Totals = dict[str, Number]

NUMBER = ""
LEFT, RIGHT = SIDES = (0, 1)


class Card(NamedTuple):
    """So many of something. With a negative amount it is a balloon."""

    amount: Number
    #: NUMBER, a shape's letter, or the cards in a bag. Like cards are of the same thing.
    of: "str | Pan" = NUMBER

    @property
    def is_number(self) -> bool:
        return self.of == NUMBER

    @property
    def is_bag(self) -> bool:
        return isinstance(self.of, tuple)

    @property
    def inside(self) -> Pan:
        return self.of if isinstance(self.of, tuple) else ()

    @property
    def size(self) -> Number:
        return -self.amount if self.amount < 0 else self.amount

    def times(self, factor: Number) -> "Card":
        return Card(exact(self.amount * factor), self.of)

    def plus(self, amount: Number) -> "Card":
        return Card(exact(self.amount + amount), self.of)


class Balance(NamedTuple):
    """Two pans of equal worth. An empty pan is worth 0."""

    left: Pan
    right: Pan

    @property
    def cards(self) -> Pan:
        return self.left + self.right

    @property
    def letters(self) -> set[str]:
        return letters_in(self.cards)

    @property
    def difference(self) -> Totals:
        """The left pan less the right."""
        return totals([*self.left, Card(-1, self.right)])

    @property
    def alone(self) -> tuple[str, Pan] | None:
        """The letter that has a pan to itself and is not in the other, and that other pan."""
        for pan, other in (self, self[::-1]):
            if (letter := lone_letter(pan)) and letter not in letters_in(other):
                return letter, other
        return None

    @property
    def answer(self) -> tuple[str, Number] | None:
        """The letter and its worth, if one shape stands alone against one number."""
        if len(self.left) > 1 or len(self.right) > 1 or not (alone := self.alone):
            return None
        letter, other = alone
        (card,) = other or (Card(0),)
        return (letter, card.amount) if card.is_number else None

    def with_pan(self, side: int, cards: Iterable[Card]) -> "Balance":
        pan = tidy(cards)
        return Balance(self.left, pan) if side else Balance(pan, self.right)


def exact(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def ratio(top: Number, bottom: Number) -> Number:
    return exact(Fraction(top, bottom))


def tidy(cards: Iterable[Card]) -> Pan:
    """Cards worth nothing vanish, and a single bag spills."""
    pan: list[Card] = []
    for card in cards:
        if card.amount == 1 and card.is_bag:
            pan += card.inside
        elif card.amount:
            pan.append(card)
    return tuple(pan)


def multiple(amount: Number, cards: Pan) -> Pan:
    """So many of these cards: a bag, unless there is only one card to multiply."""
    return tidy([Card(amount, cards)] if len(cards) > 1 else [c.times(amount) for c in cards])


def lone_letter(pan: Pan) -> str:
    """The letter of a pan that holds one shape and nothing else, or else an empty string."""
    if len(pan) == 1 and pan[0].amount == 1 and isinstance(pan[0].of, str):
        return pan[0].of
    return ""


def every_card(cards: Iterable[Card]) -> Iterator[Card]:
    """Those in bags too."""
    for card in cards:
        yield card
        if card.is_bag:
            yield from every_card(card.inside)


def letters_in(cards: Iterable[Card]) -> set[str]:
    return {card.of for card in every_card(cards) if card.of and isinstance(card.of, str)}


def totals(cards: Iterable[Card]) -> Totals:
    found: Totals = {}
    for amount, of in cards:
        for name, each in ({of: 1} if isinstance(of, str) else totals(of)).items():
            found[name] = found.get(name, 0) + amount * each
    return {name: exact(amount) for name, amount in found.items() if amount}


def worth(cards: Iterable[Card], values: Mapping[str, Number]) -> Number:
    """A letter with no value counts as 1."""
    return exact(sum(amount * values.get(name, 1) for name, amount in totals(cards).items()))

"""The moves that a table offers, and what each does to the cards."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from math import lcm
from typing import NamedTuple

from swapsolve.balance.notation.cards import (
    SIDES,
    Balance,
    Card,
    Number,
    Pan,
    every_card,
    lone_letter,
    multiple,
    ratio,
)
from swapsolve.balance.rules.deal import Deal, Look, Tool
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

#: What fits a pan and a card. Written lines have only the reader's limits.
MOST_CARDS = 8
LARGEST_ON_CARD = 999
LARGEST_SPLIT = 12


class Verb(StrEnum):
    SWAP = "swap"
    JOIN = "join"
    SPLIT = "split"
    OPEN = "open"
    #: These three tip the scale until they are matched. To take a balloon is to add its card.
    TAKE = "take"
    SHARE = "share"
    COPY = "copy"
    MATCH = "match"
    #: In a pair: put this balance down as a card, and the other one on the scale.
    KEEP = "keep"
    NONE = "none"
    ALL = "all"


class Move(NamedTuple):
    verb: Verb
    side: int = 0
    #: The card's place in its pan. None for a move of the whole pan, or of no pan.
    at: int | None = None
    #: SWAP: a place in `swaps`. JOIN: the other card's place. SPLIT: the part. Else a factor.
    number: Number = 0


class Waiting(NamedTuple):
    """The half of a move that is still to be done."""

    verb: Verb
    side: int
    #: What was taken, or a number card for what the pan was shared or copied by.
    card: Card


class Position(NamedTuple):
    scale: Balance
    #: The balance of a pair that is not on the scale.
    other: Balance | None = None
    waiting: Waiting | None = None
    claim: Verdict | None = None

    @property
    def balances(self) -> tuple[Balance, ...]:
        return (self.scale, self.other) if self.other else (self.scale,)

    @property
    def answers(self) -> dict[str, Number]:
        return dict(sorted(filter(None, (balance.answer for balance in self.balances))))

    @property
    def is_over(self) -> bool:
        return bool(self.claim) or (not self.waiting and len(self.answers) == len(self.balances))


class Sum(NamedTuple):
    """A piece of arithmetic that a move needs: a card, + × or ÷, and a card or a number."""

    first: Card
    sign: str
    second: Card
    result: Card

    @property
    def is_worth_asking(self) -> bool:
        """Not 3 − 3, 3 × x or 3x ÷ 3."""
        if self.sign == "+":
            return self.result.amount != 0
        leaves_one = self.result.amount == 1 and not self.result.is_number
        return not (leaves_one or 1 in (self.first.amount, self.second.amount))


class Outcome(NamedTuple):
    position: Position
    sums: tuple[Sum, ...] = ()


def opening(deal: Deal) -> Position:
    first, *second = (line.balance for line in deal.lines)
    return Position(first, second[0] if second else None)


def equation_cards(position: Position, deal: Deal) -> tuple[Balance, ...]:
    other = position.other
    return (other,) if other and other.alone else deal.cards


def swaps(position: Position, deal: Deal) -> list[tuple[Pan, Pan]]:
    """What may be swapped for what: each equation card read forwards, and then backwards."""
    cards = equation_cards(position, deal)
    return [way for left, right in cards for way in ((left, right), (right, left))]


def swapped_places(pan: Pan, at: int, old: Pan) -> list[int]:
    """The cards that a swap at this place takes away. A lone shape matches any number of itself."""
    if letter := lone_letter(old):
        return [at] if pan[at].of == letter else []
    wanted, places = list(old), []
    for place in (at, *range(at), *range(at + 1, len(pan))):
        if pan[place] in wanted:
            wanted.remove(pan[place])
            places.append(place)
    return places if at in places and not wanted else []


def common_denominator(balance: Balance) -> int:
    return lcm(*(card.amount.denominator for card in balance.cards))


def evident(balance: Balance) -> Verdict | None:
    """NONE or ALL, if the pans hold the same shapes and bags, so that only numbers can differ."""
    left, right = (Counter(card for card in pan if not card.is_number) for pan in balance)
    if left != right:
        return None
    return Verdict.NONE if balance.difference else Verdict.ALL


def offers(position: Position, deal: Deal) -> Iterator[Move]:
    """Every move that the table has a control for. `make` may still refuse one, with a reason."""
    if position.waiting:
        yield from _matches(position.scale, position.waiting, deal)
        return
    for side in SIDES:
        for at in range(len(position.scale[side])):
            yield from _offers_of_card(position, deal, side, at)
    if position.other:
        yield Move(Verb.KEEP)
    if Tool.CLAIM in deal.tools:
        yield from (Move(Verb.NONE), Move(Verb.ALL))


def _offers_of_card(position: Position, deal: Deal, side: int, at: int) -> Iterator[Move]:
    pan, tools = position.scale[side], deal.tools
    card = pan[at]
    for number, (old, _new) in enumerate(swaps(position, deal)):
        if swapped_places(pan, at, old):
            yield Move(Verb.SWAP, side, at, number)
    if card.is_number or Tool.COLLECT in tools:
        for place, like in enumerate(pan):
            if place != at and like.of == card.of:
                yield Move(Verb.JOIN, side, at, place)
    if card.is_bag:
        yield Move(Verb.OPEN, side, at)
    elif Tool.SPLIT in tools and isinstance(card.amount, int) and card.amount <= LARGEST_SPLIT:
        yield from (Move(Verb.SPLIT, side, at, part + 1) for part in range(card.amount // 2))
    if Tool.TAKE in tools:
        yield Move(Verb.TAKE, side, at)
    shares: set[Number] = set() if card.is_number else {pan.count(card), card.amount}
    copies = {-1} & shares if Tool.BALLOONS in tools else set()
    if card.amount.denominator > 1:
        copies |= {card.amount.denominator, common_denominator(position.scale)}
    if Tool.SHARE in tools:
        whole = (by for by in sorted(shares - {1, -1}) if by.denominator == 1)
        yield from (Move(Verb.SHARE, side, at, by) for by in whole)
    yield from (Move(Verb.COPY, side, at, by) for by in sorted(copies))


def _matches(scale: Balance, waiting: Waiting, deal: Deal) -> list[Move]:
    verb, side, taken = waiting
    if verb is not Verb.TAKE:
        return [Move(Verb.MATCH, side)]
    may_owe = Tool.BALLOONS in deal.tools
    moves = [
        Move(Verb.MATCH, side, at)
        for at, card in enumerate(scale[side])
        if card.of == taken.of and (may_owe or card.amount >= taken.amount)
    ]
    return moves or ([Move(Verb.MATCH, side)] if may_owe else [])


def make(position: Position, move: Move, deal: Deal) -> Outcome:
    """Make a move that is on offer."""
    scale, other, waiting, _claim = position
    verb, side = move.verb, move.side
    if verb is Verb.KEEP:
        return Outcome(Position(other or scale, scale))
    if verb in (Verb.NONE, Verb.ALL):
        return Outcome(position._replace(claim=_claimed(scale, Verdict(verb.value), deal)))
    if waiting:
        cards, sums = _half(scale[side], move.at, waiting)
        waiting = None
    elif verb in (Verb.TAKE, Verb.SHARE, Verb.COPY):
        card = scale[side][move.at or 0] if verb is Verb.TAKE else Card(move.number)
        cards, sums = _half(scale[side], move.at, Waiting(verb, side, card))
        waiting = Waiting(verb, 1 - side, card)
    else:
        cards, sums = _within_pan(position, move, deal)
    after = Position(scale.with_pan(side, cards), other, waiting)
    if deal.look is not Look.WRITTEN:
        _check_fit(after.scale[side], deal)
        if waiting:
            _check_match(after, waiting, deal)
    return Outcome(after, tuple(sums))


def _half(pan: Pan, at: int | None, half: Waiting) -> tuple[list[Card], list[Sum]]:
    cards, by = list(pan), half.card
    if half.verb is Verb.TAKE:
        if at is None:
            return [*cards, by.times(-1)], []
        cards[at] = pan[at].plus(-by.amount)
        return cards, [Sum(pan[at], "+", by.times(-1), cards[at])]
    if half.verb is Verb.COPY:
        sums = [Sum(card, "×", by, card.times(by.amount)) for card in pan]
        return [each.result for each in sums], sums
    cards, sums = [], []
    for place, card in enumerate(pan):
        # Cards that are just alike are dealt out among the groups, with no sum to do.
        if isinstance(by.amount, int) and by.amount > 0 and pan.count(card) % by.amount == 0:
            cards += [card] if pan[:place].count(card) % by.amount == 0 else []
        else:
            sums.append(Sum(card, "÷", by, Card(ratio(card.amount, by.amount), card.of)))
            cards.append(sums[-1].result)
    return cards, sums


def _within_pan(position: Position, move: Move, deal: Deal) -> tuple[list[Card], list[Sum]]:
    pan, at = position.scale[move.side], move.at or 0
    card, gone = pan[at], [at]
    sums: list[Sum] = []
    if move.verb is Verb.SPLIT:
        new: Pan = (card.plus(-move.number), Card(move.number, card.of))
    elif move.verb is Verb.JOIN:
        gone.append(int(move.number))
        first, second = (pan[place] for place in sorted(gone))
        at, new = gone[1], (first.plus(second.amount),)
        sums = [Sum(first, "+", second, new[0])]
    elif move.verb is Verb.OPEN:
        new, sums = _multiplied(card.amount, card.inside)
    else:
        old, new = swaps(position, deal)[int(move.number)]
        gone = swapped_places(pan, at, old)
        if lone_letter(old) and len(new) > 1 and Tool.BAGS in deal.tools:
            new = multiple(card.amount, new)
        elif lone_letter(old):
            new, sums = _multiplied(card.amount, new)
    kept = ((new if place == at else () if place in gone else (c,)) for place, c in enumerate(pan))
    return [each for cards in kept for each in cards], sums


def _multiplied(amount: Number, cards: Pan) -> tuple[Pan, list[Sum]]:
    sums = [Sum(Card(amount), "×", card, card.times(amount)) for card in cards]
    return tuple(each.result for each in sums), sums


def _check_fit(pan: Pan, deal: Deal) -> None:
    cards = list(every_card(pan))
    if len(cards) > MOST_CARDS:
        raise Refusal(_("That pan would be too full. Join some cards first."), "full")
    for amount, _of in cards:
        if amount.denominator > 1 and Tool.FRACTIONS not in deal.tools:
            raise Refusal(_("Those cards can’t all be shared into equal groups."), "uneven")
        if max(abs(amount.numerator), amount.denominator) > LARGEST_ON_CARD:
            raise Refusal(_("That makes a number too large for a card."), "full")


def _check_match(position: Position, waiting: Waiting, deal: Deal) -> None:
    """A move is never begun that could not be finished."""
    matches = _matches(position.scale, waiting, deal)
    if not matches:
        raise Refusal(_("The other pan has no card to take that from."), "no-match")
    if waiting.verb is not Verb.TAKE or matches[0].at is None:
        make(position, matches[0], deal)


def _claimed(scale: Balance, claim: Verdict, deal: Deal) -> Verdict:
    shown = evident(scale)
    if shown is not deal.verdict:
        raise Refusal(_("Show it first: go on until only the numbers can differ."), "early")
    if claim is not shown:
        if shown is Verdict.ALL:
            raise Refusal(_("Look again: both sides are worth the same."), "claim")
        raise Refusal(_("Look again: one side is always worth more."), "claim")
    return claim

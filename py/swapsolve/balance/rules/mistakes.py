"""Names the likeliest cause of a wrong line, by making each usual mistake and comparing."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import combinations, product
from typing import NamedTuple

from swapsolve.balance.notation.cards import (
    SIDES,
    Balance,
    Card,
    Number,
    Pan,
    Totals,
    ratio,
    totals,
)
from swapsolve.balance.notation.writing import Writer
from swapsolve.balance.rules.moves import common_denominator
from swapsolve.balance.rules.solutions import solutions_of
from swapsolve.core.messages import Message, _
from swapsolve.core.refusal import Refusal

#: A longer line is not searched for a cause, as the mistakes to try grow with its square.
_MOST_CARDS = 16

#: A pan's side, and a card's place in it.
Place = tuple[int, int]


class Cause(StrEnum):
    ONE_SIDE = "one-side"
    SIGN = "sign"
    BRACKET = "bracket"
    UNLIKE = "unlike"
    ONE_TERM = "one-term"
    INVERSE = "inverse"
    ARITHMETIC = "arithmetic"
    #: The line is true of every number, as after multiplying by 0.
    LOST = "lost"


#: For a teacher's report, by the kind of refusal. A slip of typing has no name here.
MISTAKE_NAMES: dict[str, Message] = {
    Cause.ONE_SIDE: _("Done to one side only"),
    Cause.SIGN: _("A sign not changed"),
    Cause.BRACKET: _("Only part of a bracket multiplied"),
    Cause.UNLIKE: _("Unlike terms joined"),
    Cause.ONE_TERM: _("Only one term divided or multiplied"),
    Cause.INVERSE: _("Undone with the wrong operation"),
    Cause.ARITHMETIC: _("A slip in arithmetic"),
    Cause.LOST: _("The unknown lost"),
    "claim": _("Mixed up no solution and any number"),
    "no-match": _("Took what the other pan lacks"),
    "uneven": _("Shared what does not share evenly"),
}


class WrongLine(Refusal):
    """Its kind is its cause."""

    def __init__(
        self,
        cause: Cause,
        reason: Message,
        before: Balance,
        line: Balance,
        blamed: tuple[Place, ...] = (),
    ) -> None:
        super().__init__(reason, cause.value)
        self.cause = cause
        #: The line that it came from, and the cards there that were mishandled.
        self.before = before
        self.blamed = blamed
        self.line = line


class _Slip(NamedTuple):
    cause: Cause
    reason: Message
    result: Balance
    blamed: tuple[Place, ...]


def diagnose(sources: Iterable[Balance], line: Balance, writer: Writer) -> WrongLine:
    """`sources` are the lines that the wrong one may have come from, the likeliest first."""
    sources = list(sources)
    searched = [source for source in sources if len(source.cards) <= _MOST_CARDS]
    slips = [(source, slip) for source in searched for slip in _slips(source, writer)]
    sides = _sides(line)
    alike = [found for found in slips if _sides(found[1].result) in (sides, sides[::-1])]
    if not line.difference and not alike:
        reason = _("That line is true of every number, so it has lost the answer.")
        return WrongLine(Cause.LOST, reason, sources[0], line)
    if not alike and not any(_is_one_number_out(source, sides) for source in searched):
        # A mistake, and then some right steps, all in one line.
        solutions = solutions_of(line)
        alike = [found for found in slips if solutions_of(found[1].result) == solutions]
    if not alike:
        reason = _("That line does not balance. Check your arithmetic.")
        return WrongLine(Cause.ARITHMETIC, reason, sources[0], line)
    # Of mistakes that come to the same, the likeliest leaves as many cards as were written.
    source, slip = min(alike, key=lambda found: len(found[1].result.cards) < len(line.cards))
    return WrongLine(slip.cause, slip.reason, source, line, slip.blamed)


def as_rounding(text: str, value: Number, exact: Number) -> Refusal | None:
    """For a decimal that is rounded or cut short, as 3.33 is for 10/3. That is no mistake."""
    decimal = re.fullmatch(r"[-−]?\d*[.,٫](\d+)", text)
    if decimal and value and value != exact:
        written, wanted = (number * 10 ** len(decimal[1]) for number in (value, exact))
        if written == int(wanted) or 2 * abs(written - wanted) <= 1:
            reason = _("{number} is close, but rounded. A fraction says it exactly.", number=text)
            return Refusal(reason, "rounded")
    return None


def _sides(balance: Balance) -> tuple[Totals, ...]:
    return totals(balance.left), totals(balance.right)


def _is_one_number_out(before: Balance, sides: tuple[Totals, ...]) -> bool:
    """Whether the line is some single right step, but for one of its numbers."""
    steps = [before, *(_added(before, card.times(-1), card.times(-1)) for card in before.cards)]
    steps += [_scaled(before, by, by) for by, _place in _factors(before)]
    for step in map(_sides, steps):
        if all(right.keys() >= wrote.keys() for right, wrote in zip(step, sides, strict=True)):
            pairs = zip(step, sides, strict=True)
            if sum(right[name] != wrote.get(name) for right, wrote in pairs for name in right) == 1:
                return True
    return False


def _places(balance: Balance) -> list[tuple[Place, Card]]:
    return [((side, at), card) for side in SIDES for at, card in enumerate(balance[side])]


def _added(balance: Balance, left: Card, right: Card) -> Balance:
    return Balance((*balance.left, left), (*balance.right, right))


def _scaled(balance: Balance, left: Number, right: Number) -> Balance:
    return Balance(*(_times(pan, by) for pan, by in zip(balance, (left, right), strict=True)))


def _times(pan: Pan, by: Number) -> Pan:
    return tuple(card.times(by) for card in pan)


def _replaced(balance: Balance, changes: dict[Place, Pan]) -> Balance:
    left, right = (
        tuple(new for at, card in enumerate(pan) for new in changes.get((side, at), (card,)))
        for side, pan in enumerate(balance)
    )
    return Balance(left, right)


def _factors(balance: Balance) -> list[tuple[Number, Place]]:
    """What someone might multiply both sides by, and the card that would suggest it."""
    found: dict[Number, Place] = {}
    for place, card in _places(balance):
        if not card.is_number:
            found.setdefault(ratio(1, card.amount), place)
        if card.amount.denominator > 1:
            found.setdefault(card.amount.denominator, place)
            found.setdefault(common_denominator(balance), place)
    return [(by, place) for by, place in found.items() if by != 1]


def _slips(before: Balance, writer: Writer) -> Iterator[_Slip]:
    """Where two mistakes give the same line, the earlier here is the one that is named."""
    for making in (_in_brackets, _signs, _one_side, _one_term, _unlike, _inverse):
        yield from making(before, writer)


def _in_brackets(before: Balance, writer: Writer) -> Iterator[_Slip]:
    for place, bag in _places(before):
        if not bag.is_bag:
            continue
        inside, by = bag.inside[:_MOST_CARDS], bag.amount
        part = _("In {bracket}, every term inside is multiplied.", bracket=writer.card(bag))
        sign = _("In {bracket}, the minus changes every sign inside.", bracket=writer.card(bag))
        every = range(len(inside))
        for missed in ({*every} - {0}, *({at} for at in every)):
            ways = [(Cause.SIGN, sign, -by)] if by < 0 else []
            for cause, reason, instead in [*ways, (Cause.BRACKET, part, 1)]:
                new = (c.times(instead if at in missed else by) for at, c in enumerate(bag.inside))
                yield _Slip(cause, reason, _replaced(before, {place: tuple(new)}), (place,))


def _signs(before: Balance, writer: Writer) -> Iterator[_Slip]:
    places = _places(before)

    def unchanged(place: Place, card: Card, wrong: Balance) -> _Slip:
        term = _signed(card, writer)
        reason = _("{term} changes its sign when it crosses the = sign.", term=term)
        return _Slip(Cause.SIGN, reason, wrong, (place,))

    for place, card in places:
        yield unchanged(place, card, _crossed(_replaced(before, {place: ()}), place, card))
    # Shapes one way and numbers the other, in one line. One wrong sign is likelier than two.
    for sign, (place, card), (across, other) in product((-1, 1), places, places):
        if across[0] != place[0] and other.is_number != card.is_number:
            rest = _crossed(_replaced(before, {place: (), across: ()}), place, card)
            yield unchanged(place, card, _crossed(rest, across, other.times(sign)))
    for (side, at), card in places:
        if card.amount < 0 and not card.is_number and len(before[side]) == 1:
            reason = _("The minus of {term} changes the other side too.", term=writer.card(card))
            by = ratio(1, card.amount)
            wrong = _scaled(before, *((-by, by) if side else (by, -by)))
            yield _Slip(Cause.SIGN, reason, wrong, ((side, at),))


def _crossed(balance: Balance, place: Place, card: Card) -> Balance:
    side = 1 - place[0]
    return balance.with_pan(side, [*balance[side], card])


def _signed(card: Card, writer: Writer) -> str:
    return writer.added(card).replace(" ", "", 1)


def _one_side(before: Balance, writer: Writer) -> Iterator[_Slip]:
    def slip(change: str, result: Balance, place: Place) -> _Slip:
        reason = _("You did {change} on one side only. Do it on both.", change=change)
        return _Slip(Cause.ONE_SIDE, reason, result, (place,))

    for place, card in _places(before):
        change = _signed(card.times(-1), writer)
        yield slip(change, _replaced(before, {place: ()}), place)
        # Beside a bracket, a number that is out is likelier a slip in multiplying.
        if not any(each.is_bag for each in before[1 - place[0]]):
            yield slip(change, _crossed(before, place, card.times(-1)), place)
    for by, place in _factors(before):
        yield slip(_scaling(by, writer), _scaled(before, by, 1), place)
        yield slip(_scaling(by, writer), _scaled(before, 1, by), place)


def _scaling(by: Number, writer: Writer) -> str:
    return f"×{writer.factor(by)}" if by.denominator == 1 else f"÷{writer.factor(ratio(1, by))}"


def _one_term(before: Balance, writer: Writer) -> Iterator[_Slip]:
    places = _places(before)
    crowded = [place for place, _card in places if len(before[place[0]]) > 1]
    for by, _place in _factors(before):
        for missed in (*combinations(crowded, 1), *combinations(crowded, 2)):
            side, at = missed[0]
            reason = _(
                "{change} must reach every term, and it missed {term}.",
                change=_scaling(by, writer),
                term=writer.card(before[side][at]),
            )
            done: dict[Place, Pan] = {p: (c.times(by),) for p, c in places if p not in missed}
            yield _Slip(Cause.ONE_TERM, reason, _replaced(before, done), missed)


def _unlike(before: Balance, writer: Writer) -> Iterator[_Slip]:
    for (here, first), (there, second) in combinations(_places(before), 2):
        if here[0] == there[0] and first.of != second.of:
            reason = _(
                "{first} and {second} are not alike, so they can’t be joined.",
                first=writer.card(first),
                second=writer.card(second),
            )
            for joined in (first.plus(second.amount), second.plus(first.amount)):
                wrong = _replaced(before, {here: (joined,), there: ()})
                yield _Slip(Cause.UNLIKE, reason, wrong, (here, there))


def _inverse(before: Balance, writer: Writer) -> Iterator[_Slip]:
    for place, card in _places(before):
        side = place[0]
        if card.is_number or card.amount in (1, -1) or len(before[side]) > 1:
            continue
        by = ratio(1, card.amount)
        reason = _(
            "To undo {term}, do {change} on both sides.",
            term=writer.card(card),
            change=_scaling(by, writer),
        )
        bare, other = _replaced(before, {place: (card.times(by),)}), before[1 - side]
        for wrong in (_times(other, card.amount), (*other, Card(-card.amount))):
            yield _Slip(Cause.INVERSE, reason, bare.with_pan(1 - side, wrong), (place,))

"""Judges written lines: one is right if it leaves just the same solutions."""

from collections.abc import Sequence

from swapsolve.balance.notation.cards import Balance, Card, Pan, multiple, tidy, worth
from swapsolve.balance.notation.reading import Line
from swapsolve.balance.notation.tokens import Unreadable
from swapsolve.balance.rules.deal import Deal
from swapsolve.balance.rules.mistakes import Cause, as_rounding, diagnose
from swapsolve.balance.rules.solutions import solutions_of
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal


def after_line(
    held: tuple[Line, ...], line: Line, deal: Deal, links: Sequence[Line] = ()
) -> tuple[Line, ...]:
    """The lines that now stand, the new one first. In a pair it takes the place of one of two.

    A line that was reached by a chain, as in x = 8/2 = 4, comes with its links. Each must be true.
    """
    for each in (line, *links):
        if strangers := each.letters - set(deal.letters):
            raise Unreadable(_("There is no {letter} in this equation.", letter=min(strangers)))
    # A link such as 3x + 2x = 5x only rewrites a side. The first of the others is the step.
    for place, link in enumerate(link for link in links if link.balance.difference):
        if solutions_of(link.balance, *(old.balance for old in held)) != deal.solutions:
            raise _why_wrong(held, link, deal, is_step=not place and bool(link.letters))
    if line.text == held[0].text:
        raise Refusal(_("That is the same line. Write the next one."), "same")
    alone = solutions_of(line.balance)

    def worth_keeping(old: Line) -> tuple[bool, ...]:
        balance = old.balance
        says_more = solutions_of(balance) != alone
        return says_more, old.is_answer, len(balance.letters) == 1, bool(balance.alone)

    # Of two that are as good, the older is kept.
    choices = [(old,) for old in sorted(held, key=worth_keeping)][::-1]
    for kept in choices if len(held) > 1 else [()]:
        if solutions_of(line.balance, *(old.balance for old in kept)) == deal.solutions:
            return (line, *kept)
    raise _why_wrong(held, line, deal)


def _why_wrong(held: tuple[Line, ...], line: Line, deal: Deal, is_step: bool = True) -> Refusal:
    sides, values = line.text.split(" = "), deal.solutions.values
    if line.letters <= values.keys():
        left, right = (worth(pan, values) for pan in line.balance)
        if rounding := as_rounding(sides[0], left, right) or as_rounding(sides[1], right, left):
            return rounding
    if not is_step:
        reason = _(
            "{first} is not equal to {second}. Every = must have the same worth on each side.",
            first=sides[0],
            second=sides[1],
        )
        return Refusal(reason, Cause.ARITHMETIC.value)
    return diagnose(_sources([old.balance for old in held]), line.balance, deal.writer)


def _sources(balances: list[Balance]) -> list[Balance]:
    """The lines that stand, and what swapping one into the other makes."""
    swapped = [
        Balance(*(_swapped(pan, *alone) for pan in into))
        for card, into in zip(balances, balances[::-1], strict=True)
        if card is not into and (alone := card.alone)
    ]
    return balances + swapped


def _swapped(pan: Pan, letter: str, new: Pan) -> Pan:
    cards: list[Card] = []
    for card in pan:
        if card.is_bag:
            cards += multiple(card.amount, _swapped(card.inside, letter, new))
        else:
            cards += multiple(card.amount, new) if card.of == letter else [card]
    return tidy(cards)

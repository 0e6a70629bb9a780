"""Judges written lines: one is right if it leaves just the same solutions."""

from swapsolve.balance.notation.cards import Balance, Card, Pan, multiple, tidy
from swapsolve.balance.notation.reading import Line
from swapsolve.balance.notation.tokens import Unreadable
from swapsolve.balance.rules.deal import Deal
from swapsolve.balance.rules.mistakes import diagnose
from swapsolve.balance.rules.solutions import solutions_of
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal


def after_line(held: tuple[Line, ...], line: Line, deal: Deal) -> tuple[Line, ...]:
    """The lines that now stand, the new one first. In a pair it takes the place of one of two."""
    if strangers := line.letters - set(deal.letters):
        raise Unreadable(_("There is no {letter} in this equation.", letter=min(strangers)))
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
    raise diagnose(_sources([old.balance for old in held]), line.balance, deal.writer)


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

"""Cards as the text of a textbook. `reading` gives the same cards back."""

from collections.abc import Mapping
from typing import NamedTuple

from swapsolve.balance.notation.cards import Balance, Card, Number, Pan

MINUS = "−"


class Writer(NamedTuple):
    #: Whether to write 1/2 as 0.5, for an equation that was set in decimals.
    decimals: bool = False
    #: Numbers to write in place of letters, as when an answer is checked.
    values: Mapping[str, Number] | None = None

    def balance(self, balance: Balance) -> str:
        return f"{self.pan(balance.left)} = {self.pan(balance.right)}"

    def pan(self, pan: Pan) -> str:
        if not pan:
            return "0"
        return " ".join([self.card(pan[0]), *map(self.added, pan[1:])])

    def added(self, card: Card) -> str:
        """Such as "+ 3" or "− 2x"."""
        return f"+ {self.card(card)}" if card.amount > 0 else f"{MINUS} {self.card(card.times(-1))}"

    def card(self, card: Card) -> str:
        top, slash, bottom = self.number(card.size).partition("/")
        if isinstance(card.of, tuple):
            top = f"{'' if top == '1' else top}({self.pan(card.of)})"
        elif card.of and self.values:
            value = self.factor(self.values[card.of])
            top = value if top == "1" else f"{top} × {value}"
        elif card.of:
            top = card.of if top == "1" else top + card.of
        return f"{MINUS if card.amount < 0 else ''}{top}{slash}{bottom}"

    def number(self, number: Number) -> str:
        places = decimal_places(number) if self.decimals else None
        if not places:
            return str(number).replace("-", MINUS)
        digits = str(number * 10**places).lstrip("-").zfill(places + 1)
        return f"{MINUS if number < 0 else ''}{digits[:-places]}.{digits[-places:]}"

    def factor(self, number: Number) -> str:
        """A number that may follow × or ÷."""
        text = self.number(number)
        return f"({text})" if number < 0 or "/" in text else text


def decimal_places(number: Number) -> int | None:
    """None if its decimal never ends."""
    bottom = number.denominator
    return next((places for places in range(bottom.bit_length()) if 10**places % bottom == 0), None)


PLAIN = Writer()

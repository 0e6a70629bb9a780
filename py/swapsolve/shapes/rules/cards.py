"""The cards: their shapes and colours, rows of them, and equations between rows.

A row is a string with one character for each card, so that solvers can use string search. A plain
card is its shape's letter. A coloured card is one of twelve other letters, which are never shown,
saved or typed: `notation` reads and writes them as `rS`, `bC` and so on.
"""

from typing import NamedTuple

SHAPES = "TSCD"
BASIC_SHAPES = "TSC"
COLOURS = "rgb"
#: What each shape is called once it has turned into a letter.
LETTERS = {"S": "a", "C": "b", "T": "c", "D": "d"}

#: The most cards that a row may hold in play.
MAX_ROW = 40

_KINDS = {"r": "EFGH", "g": "IJKL", "b": "MNOP", "": SHAPES}
_CARDS = {
    (colour, shape): card
    for colour, kinds in _KINDS.items()
    for shape, card in zip(SHAPES, kinds, strict=True)
}
# A colour alone, as on a colour equation, is a card with no shape.
_TRAITS = {card: traits for traits, card in _CARDS.items()} | {c: (c, "") for c in COLOURS}


def coloured(colour: str, shape: str) -> str:
    """The card with this colour and shape. With no colour, the plain card."""
    return _CARDS[colour, shape]


def colour_of(card: str) -> str:
    """`r`, `g` or `b`; empty for a plain card."""
    return _TRAITS[card][0]


def shape_of(card: str) -> str:
    """`T`, `S`, `C` or `D`; empty for a colour alone."""
    return _TRAITS[card][1]


def shapes_of(row: str) -> str:
    return "".join(map(shape_of, row))


def colours_of(row: str) -> str:
    return "".join(map(colour_of, row))


class Equation(NamedTuple):
    """Two rows that may be swapped for each other, as the card lies on the table.

    The longer side is usually on the left, but not on a card that landed upside down.
    """

    left: str
    right: str

    @property
    def forward(self) -> "Equation":
        """The same equation with its longer side on the left."""
        return Equation(self.right, self.left) if len(self.left) < len(self.right) else self

    @property
    def turned(self) -> "Equation":
        """The card upside down: `SC=T` reads `T=CS`."""
        return Equation(self.right[::-1], self.left[::-1])

    @property
    def is_pair(self) -> bool:
        """Whether it equates two cards with one."""
        return len(self.left) + len(self.right) == 3

    @property
    def is_colour(self) -> bool:
        """Whether it speaks of colours alone, like `rb=g`."""
        return self.left[0] in COLOURS

    @property
    def readings(self) -> tuple[tuple[str, str], tuple[str, str]]:
        """Its two uses as (old cards, new cards), the forward one first."""
        long, short = self.forward
        return (long, short), (short, long)

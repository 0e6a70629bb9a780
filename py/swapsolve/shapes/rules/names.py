"""Cards, rows and equations in words. With `letters`, shapes go by their letters."""

from functools import lru_cache, reduce
from typing import NamedTuple

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.shapes.rules.cards import LETTERS, Equation, colour_of, shape_of


class Noun(NamedTuple):
    """A kind of card: as a label, as any one such card, and as all such cards."""

    name: Words
    one: Words
    many: Words


_NOUNS = {
    "T": Noun(pgettext("shape", "triangle"), _("a triangle"), _("triangles")),
    "S": Noun(pgettext("shape", "square"), _("a square"), _("squares")),
    "C": Noun(pgettext("shape", "circle"), _("a circle"), _("circles")),
    "D": Noun(pgettext("shape", "diamond"), _("a diamond"), _("diamonds")),
    "r": Noun(pgettext("card colour", "red"), _("a red card"), _("red cards")),
    "g": Noun(pgettext("card colour", "green"), _("a green card"), _("green cards")),
    "b": Noun(pgettext("card colour", "blue"), _("a blue card"), _("blue cards")),
    "rT": Noun(_("red triangle"), _("a red triangle"), _("red triangles")),
    "rS": Noun(_("red square"), _("a red square"), _("red squares")),
    "rC": Noun(_("red circle"), _("a red circle"), _("red circles")),
    "rD": Noun(_("red diamond"), _("a red diamond"), _("red diamonds")),
    "gT": Noun(_("green triangle"), _("a green triangle"), _("green triangles")),
    "gS": Noun(_("green square"), _("a green square"), _("green squares")),
    "gC": Noun(_("green circle"), _("a green circle"), _("green circles")),
    "gD": Noun(_("green diamond"), _("a green diamond"), _("green diamonds")),
    "bT": Noun(_("blue triangle"), _("a blue triangle"), _("blue triangles")),
    "bS": Noun(_("blue square"), _("a blue square"), _("blue squares")),
    "bC": Noun(_("blue circle"), _("a blue circle"), _("blue circles")),
    "bD": Noun(_("blue diamond"), _("a blue diamond"), _("blue diamonds")),
}


def noun(card: str, letters: bool = False) -> Noun:
    colour, shape = colour_of(card), shape_of(card)
    return _letter_noun(colour, LETTERS[shape]) if letters and shape else _NOUNS[colour + shape]


def card_name(card: str, letters: bool = False) -> Words:
    """Such as `square`, `red square`, `red`, `a` or `red a`."""
    return noun(card, letters).name


def card_names(cards: str, letters: bool = False) -> list[Words]:
    return [card_name(card, letters) for card in cards]


def row_name(row: str, letters: bool = False) -> Words:
    """Such as `square then circle`."""
    return reduce(_then, card_names(row, letters))


@lru_cache(maxsize=256)
def equation_name(equation: Equation, letters: bool = False) -> Words:
    """Such as `square circle equals square`."""
    left, right = (reduce(_beside, card_names(side, letters)) for side in equation)
    return _("{left} equals {right}", left=left, right=right)


def in_letters(row: str) -> str:
    """A plain row as algebra writes it: `abb`."""
    return "".join(LETTERS[card] for card in row)


def _then(first: Words, second: Words) -> Words:
    return pgettext("cards in order", "{first} then {second}", first=first, second=second)


def _beside(first: Words, second: Words) -> Words:
    return pgettext("side of an equation", "{first} {second}", first=first, second=second)


def _letter_noun(colour: str, x: str) -> Noun:
    if colour == "r":
        return Noun(_("red {x}", x=x), _("a red “{x}”", x=x), _("red {x}’s", x=x))
    if colour == "g":
        return Noun(_("green {x}", x=x), _("a green “{x}”", x=x), _("green {x}’s", x=x))
    if colour == "b":
        return Noun(_("blue {x}", x=x), _("a blue “{x}”", x=x), _("blue {x}’s", x=x))
    one = _("an “a”") if x == "a" else _("a “{x}”", x=x)
    return Noun(x, one, pgettext("many of a letter", "{x}’s", x=x))

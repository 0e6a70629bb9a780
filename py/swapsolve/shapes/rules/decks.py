"""The decks from which equation cards are dealt."""

from itertools import product

from swapsolve.shapes.rules.cards import BASIC_SHAPES, COLOURS, SHAPES, Equation


def _deck(text: str) -> tuple[Equation, ...]:
    return tuple(Equation(*card.split("=")) for card in text.split())


def pair_equations(kinds: str) -> tuple[Equation, ...]:
    """Every equation of a pair with one card, on these kinds of card."""
    return tuple(Equation(a + b, single) for a, b, single in product(kinds, repeat=3))


#: One card for each pair of triangle, square and circle.
BASIC = _deck("SC=S CS=C TT=T TC=C CC=C SS=T ST=T CT=S TS=C")
#: The other 18 equations on those shapes.
EXPANSION = tuple(card for card in pair_equations(BASIC_SHAPES) if card not in BASIC)

#: With the basic deck, one card for each of the 16 pairs of four shapes.
DIAMOND = _deck("DD=S DT=C DS=D DC=T TD=S SD=C CD=D")
#: The other 30 equations that have a diamond.
DIAMOND_EXPANSION = tuple(
    card for card in pair_equations(SHAPES) if card not in BASIC + EXPANSION + DIAMOND
)

#: The basic deck with red for square, blue for circle and green for triangle.
COLOUR = _deck("rb=r br=b gg=g gb=b bb=b rr=g rg=g bg=r gr=b")
COLOUR_EXPANSION = tuple(card for card in pair_equations(COLOURS) if card not in COLOUR)

_FIRST_SET = frozenset(BASIC + DIAMOND + COLOUR)


def shape_deck(expansion: bool = False, fourth_shape: bool = False) -> tuple[Equation, ...]:
    deck = BASIC + (DIAMOND if fourth_shape else ())
    if expansion:
        deck += EXPANSION + (DIAMOND_EXPANSION if fourth_shape else ())
    return deck


def colour_deck(expansion: bool = False) -> tuple[Equation, ...]:
    return COLOUR + (COLOUR_EXPANSION if expansion else ())


def is_expansion(card: Equation) -> bool:
    """Whether this card, whichever way up it lies, has the expansion's back and edge."""
    upright = card.turned if len(card.left) < len(card.right) else card
    return card.is_pair and upright not in _FIRST_SET

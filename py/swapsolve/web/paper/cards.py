"""Shape Exchange cards to cut out."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, div, small, span

from swapsolve.play.shapes.saved import own_decks
from swapsolve.shapes.rules import decks
from swapsolve.shapes.rules.cards import BASIC_SHAPES, COLOURS, Equation, colour_of, coloured
from swapsolve.shapes.rules.names import card_name, equation_name
from swapsolve.web.paper.printout import Option, Printout, in_pages, sheet
from swapsolve.web.shapes.pieces import equation_face, small_board


class Grid(NamedTuple):
    """How cards lie on a sheet. The style of that name gives the same rows and columns."""

    style: str
    columns: int
    rows: int

    @property
    def size(self) -> int:
        return self.columns * self.rows


class Card(NamedTuple):
    face: Node
    #: The set that it belongs to, which gives it its back and its edge.
    family: str


SHAPE_GRID = Grid("shape-grid", 4, 4)
EQUATION_GRID = Grid("equation-grid", 2, 5)

SIDES = Option("sides", "Backs", {"fronts": "Fronts only", "both": "Double-sided"})
_BACK_NAMES = {"shapes": "Shape Exchange", "basic": "Basic", "expansion": "Expansion", "own": "Own"}
_OWN = "own:"


class Cards(Printout):
    def advice(self) -> str:
        if self.choice(SIDES) == "both":
            return (
                "Print double-sided at actual size, flipping on the long edge. Cut on the fronts."
            )
        return super().advice()

    def card_sheets(self, cards: Sequence[Card], grid: Grid) -> list[Node]:
        sheets = []
        for page in in_pages(cards, grid.size):
            fronts = [div(f".cut-card.family-{card.family}")[card.face] for card in page]
            sheets.append(sheet(grid.style, str(self.title), fronts))
            if self.choice(SIDES) == "both":
                sheets.append(sheet(grid.style, "Backs", backs_of(page, grid)))
        return sheets


def backs_of(page: Sequence[Card], grid: Grid) -> list[Node]:
    """Turning the paper over swaps left and right, so each row of backs runs the other way."""
    backs: list[Node] = [
        div(f".card-back.family-{card.family}")[span[_BACK_NAMES[card.family]]] for card in page
    ]
    backs += [div] * (grid.size - len(backs))
    return [back for row in in_pages(backs, grid.columns) for back in reversed(row)]


class ShapeCards(Cards):
    title = "Shape cards"
    sets = Option(
        "set", "Cards", {"basic": "Three shapes", "diamonds": "Diamonds", "colours": "Colours"}
    )

    def options(self) -> Sequence[Option]:
        return self.sets, SIDES

    def sheets(self) -> list[Node]:
        painted = [coloured(colour, shape) for colour in COLOURS for shape in BASIC_SHAPES]
        kinds, copies = {
            "basic": (list(BASIC_SHAPES), SHAPE_GRID.size),
            "diamonds": (["D"], SHAPE_GRID.size),
            "colours": (painted, 7),
        }[self.choice(self.sets)]
        cards = [Card([small_board(kind), _colour_words(kind)], "shapes") for kind in kinds]
        return self.card_sheets([card for card in cards for _ in range(copies)], SHAPE_GRID)


class EquationCards(Cards):
    title = "Equation cards"

    def open(self) -> None:
        self.decks = {
            "basic": decks.BASIC,
            "expansion": decks.EXPANSION,
            "diamonds": decks.DIAMOND + decks.DIAMOND_EXPANSION,
            "colours": decks.COLOUR + decks.COLOUR_EXPANSION,
        } | {_OWN + name: cards for name, cards in own_decks(self.profile).items()}
        names = {key: key.partition(":")[2] or key.capitalize() for key in self.decks}
        self.deck = Option("deck", "Deck", names)
        super().open()

    def options(self) -> Sequence[Option]:
        return self.deck, SIDES

    def sheets(self) -> list[Node]:
        key = self.choice(self.deck)
        cards = [_equation_card(card, key.startswith(_OWN)) for card in self.decks[key]]
        return self.card_sheets(cards, EQUATION_GRID)


class BlankCards(Cards):
    title = "Blank cards"
    kinds = Option("kind", "Cards", {"equations": "Equation cards", "shapes": "Shape cards"})

    def options(self) -> Sequence[Option]:
        return self.kinds, SIDES

    def sheets(self) -> list[Node]:
        if self.choice(self.kinds) == "shapes":
            return self.card_sheets([Card(None, "shapes")] * SHAPE_GRID.size, SHAPE_GRID)
        blank = Card(span(".blank-equation")["="], "own")
        return self.card_sheets([blank] * EQUATION_GRID.size, EQUATION_GRID)


def _equation_card(equation: Equation, is_own: bool) -> Card:
    is_long = len(equation.left + equation.right) > 4
    face = span(
        class_=["small-equation", {"is-long": is_long}],
        role="img",
        aria_label=equation_name(equation),
    )[equation_face(equation)]
    words = (
        small[str(equation_name(equation)).replace("equals", "=")] if equation.is_colour else None
    )
    family = "own" if is_own else "expansion" if decks.is_expansion(equation) else "basic"
    return Card([face, words], family)


def _colour_words(card: str) -> Node:
    """The colour by name, for colouring in and for eyes that cannot tell it."""
    return small[card_name(colour_of(card))] if colour_of(card) else None

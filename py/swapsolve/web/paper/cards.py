"""Shape Exchange cards to cut out."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, div, small, span

from swapsolve.core.messages import _, pgettext, series
from swapsolve.core.route import Route
from swapsolve.play.shapes.saved import DECKS
from swapsolve.shapes.rules import decks
from swapsolve.shapes.rules.cards import BASIC_SHAPES, COLOURS, Equation, colour_of, coloured
from swapsolve.shapes.rules.names import card_name, card_names, equation_name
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

SIDES = Option("sides", _("Backs"), {"fronts": _("Fronts only"), "both": _("Double-sided")})
_ADVICE = _("Print at actual size. With backs, flip on the long edge, and cut on the fronts.")
_DECK_NAMES = {
    "basic": pgettext("deck", "Basic"),
    "expansion": pgettext("variation", "Expansion"),
    "diamonds": _("Diamonds"),
    "colours": pgettext("variation", "Colours"),
}
_DECKS = {
    "basic": decks.BASIC,
    "expansion": decks.EXPANSION,
    "diamonds": decks.DIAMOND + decks.DIAMOND_EXPANSION,
    "colours": decks.COLOUR + decks.COLOUR_EXPANSION,
}
_BACK_NAMES = _DECK_NAMES | {"shapes": _("Shape Exchange"), "own": pgettext("deck", "Own")}
_OWN = "own:"
_SHAPE_SETS = Option(
    "set",
    _("Cards"),
    {"basic": _("Three shapes"), **{key: _DECK_NAMES[key] for key in ("diamonds", "colours")}},
)
_BLANKS = Option("kind", _("Cards"), {"equations": _("Equation cards"), "shapes": _("Shape cards")})


def _card_sheets(printout: Printout, cards: Sequence[Card], grid: Grid) -> list[Node]:
    sheets = []
    for page in in_pages(cards, grid.size):
        fronts = [div(f".cut-card.family-{card.family}")[card.face] for card in page]
        sheets.append(sheet(grid.style, printout.title, fronts))
        if printout.choice(SIDES) == "both":
            sheets.append(sheet(grid.style, SIDES.label, backs_of(page, grid)))
    return sheets


def backs_of(page: Sequence[Card], grid: Grid) -> list[Node]:
    """Turning the paper over swaps left and right, so each row of backs runs the other way."""
    backs: list[Node] = [
        div(f".card-back.family-{card.family}")[span[_BACK_NAMES[card.family]]] for card in page
    ]
    backs += [div] * (grid.size - len(backs))
    return [back for row in in_pages(backs, grid.columns) for back in reversed(row)]


class ShapeCards(Printout):
    title = _("Shape cards")
    options = (_SHAPE_SETS, SIDES)
    advice = _ADVICE

    def sheets(self) -> list[Node]:
        painted = [coloured(colour, shape) for colour in COLOURS for shape in BASIC_SHAPES]
        kinds, copies = {
            "basic": (list(BASIC_SHAPES), SHAPE_GRID.size),
            "diamonds": (["D"], SHAPE_GRID.size),
            "colours": (painted, 7),
        }[self.choice(_SHAPE_SETS)]
        cards = [Card([small_board(kind), _colour_words(kind)], "shapes") for kind in kinds]
        return _card_sheets(self, [one for card in cards for one in [card] * copies], SHAPE_GRID)


class EquationCards(Printout):
    title = _("Equation cards")
    advice = _ADVICE

    def open(self) -> None:
        shelf = self.profile.shelf(DECKS)
        own = {_OWN + kept.id: (name, kept.value) for name, kept in shelf.by_name().items()}
        self.decks = _DECKS | {key: cards for key, (_name, cards) in own.items()}
        names = {key: span(translate="no")[name] for key, (name, _cards) in own.items()}
        self.options = (Option("deck", _("Deck"), {**_DECK_NAMES, **names}), SIDES)
        # A link may name a deck, where the page gives its id.
        wanted = self.route.get("deck")
        if wanted.startswith(_OWN) and (kept := shelf.find(wanted.removeprefix(_OWN))):
            self.route = Route(self.route.path, (*self.route.query, ("deck", _OWN + kept.id)))
        super().open()

    def sheets(self) -> list[Node]:
        key = self.choice(self.options[0])
        cards = [_equation_card(card, key.startswith(_OWN)) for card in self.decks[key]]
        return _card_sheets(self, cards, EQUATION_GRID)


class BlankCards(Printout):
    title = _("Blank cards")
    options = (_BLANKS, SIDES)
    advice = _ADVICE

    def sheets(self) -> list[Node]:
        if self.choice(_BLANKS) == "shapes":
            return _card_sheets(self, [Card(None, "shapes")] * SHAPE_GRID.size, SHAPE_GRID)
        blank = Card(span(".blank-equation")["="], "own")
        return _card_sheets(self, [blank] * EQUATION_GRID.size, EQUATION_GRID)


def _equation_card(equation: Equation, is_own: bool) -> Card:
    is_long = len(equation.left + equation.right) > 4
    face = span(
        class_=["small-equation", {"is-long": is_long}],
        role="img",
        aria_label=equation_name(equation),
    )[equation_face(equation)]
    left, right = (series(card_names(side)) for side in equation)
    words = small[left, " = ", right] if equation.is_colour else None
    family = "own" if is_own else "expansion" if decks.is_expansion(equation) else "basic"
    return Card([face, words], family)


def _colour_words(card: str) -> Node:
    """The colour by name, for colouring in and for eyes that cannot tell it."""
    return small[card_name(colour_of(card))] if colour_of(card) else None

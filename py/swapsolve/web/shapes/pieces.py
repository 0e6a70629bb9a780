"""Pictures of cards, rows and equation cards. Those with no words are drawn once and for all.

Marks take their size from the font size, and cards from the CSS variable `--card-width`.
"""

from functools import cache, lru_cache

from htpy import Node, fragment, span
from markupsafe import Markup

from swapsolve.play.shapes.words import board_name
from swapsolve.shapes.rules.board import Board, cells, width
from swapsolve.shapes.rules.cards import LETTERS, Equation, colour_of, shape_of
from swapsolve.shapes.rules.decks import is_expansion
from swapsolve.shapes.rules.names import equation_name
from swapsolve.shapes.rules.rectangle import GAP
from swapsolve.web.ui.board import piece


@cache
def mark(card: str, letters: bool = False) -> Markup:
    """What is printed on a card: its shape or letter, or a drop of paint for a colour alone."""
    if card == GAP:
        return Markup(span(class_="mark-gap"))
    colour, shape = colour_of(card), shape_of(card)
    tint = f"tint-{colour}" if colour else None
    if letters and shape:
        drop = mark(colour) if colour else None
        return Markup(span(class_=["letter", tint], aria_hidden="true")[LETTERS[shape], drop])
    return Markup(span(class_=["mark", f"mark-{shape or 'drop'}", tint]))


def marks(row: str, letters: bool = False) -> Node:
    return span(class_="marks")[Markup("".join([mark(card, letters) for card in row]))]


@cache
def plain_card(card: str, letters: bool, is_lit: bool = False) -> Markup:
    flags = {"is-gap": card == GAP, "is-lit": is_lit}
    return Markup(span(class_=["shape-card", flags])[mark(card, letters)])


@piece
def small_board(board: Board, letters: bool = False) -> Node:
    """A row or a rectangle as bare marks, to stand in a sentence or a list of steps."""
    return _picture(board, letters, "small-board", [marks(row, letters) for row in lines_of(board)])


@piece
def card_board(board: Board, letters: bool = False, lit: tuple[int, ...] = ()) -> Node:
    """A row or a rectangle as cards that cannot be picked. Those at the `lit` places stand out."""
    cards = [plain_card(card, letters, place in lit) for place, card in enumerate(cells(board))]
    across = width(board)
    lines = (span(class_="cards")[cards[at : at + across]] for at in range(0, len(cards), across))
    return _picture(board, letters, "card-board", lines)


@lru_cache(maxsize=256)
def equation_face(equation: Equation, letters: bool = False) -> Markup:
    """What is printed on an equation card. It has no label: put it in something that has."""
    left, right = (marks(side, letters) for side in equation)
    return Markup(fragment[left, span(class_="equals", aria_hidden="true")["="], right])


def equation_classes(equation: Equation) -> str:
    return "equation-card is-expansion" if is_expansion(equation) else "equation-card"


@piece
def equation_card(equation: Equation, letters: bool = False) -> Node:
    """An equation card that cannot be picked."""
    label = equation_name(equation, letters)
    card = span(class_=equation_classes(equation), role="img", aria_label=label)
    return card[equation_face(equation, letters)]


@piece
def small_equation(equation: Equation, letters: bool = False) -> Node:
    """An equation as bare marks."""
    picture = span(class_="small-equation", role="img", aria_label=equation_name(equation, letters))
    return picture[equation_face(equation, letters)]


def lines_of(board: Board) -> tuple[str, ...]:
    return (board,) if isinstance(board, str) else board


def _picture(board: Board, letters: bool, kind: str, lines: Node) -> Node:
    classes = kind if isinstance(board, str) else f"{kind} is-rectangle"
    return span(class_=classes, role="img", aria_label=board_name(board, letters))[lines]

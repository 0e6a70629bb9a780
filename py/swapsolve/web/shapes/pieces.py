"""Pictures of cards, rows and equation cards. Their HTML is cached, as each redraw needs many.

Marks take their size from the font size, and cards from the CSS variable `--card-width`.
"""

from functools import cache, lru_cache

from htpy import span
from markupsafe import Markup, escape

from swapsolve.core.messages import series
from swapsolve.shapes.rules.board import Board, cells, width
from swapsolve.shapes.rules.cards import LETTERS, Equation, colour_of, shape_of
from swapsolve.shapes.rules.decks import is_expansion
from swapsolve.shapes.rules.names import card_names, equation_name
from swapsolve.shapes.rules.rectangle import GAP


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


def marks(row: str, letters: bool = False) -> Markup:
    return Markup("".join(mark(card, letters) for card in row))


def board_name(board: Board, letters: bool = False) -> str:
    """A row or a rectangle in words, for a screen reader."""
    if isinstance(board, str):
        return str(series(card_names(board, letters)))
    lines = (board_name(line.lstrip(GAP), letters) for line in board)
    return "; ".join(f"row {number}: {line}" for number, line in enumerate(lines, 1))


@lru_cache(maxsize=256)
def small_board(board: Board, letters: bool = False) -> Markup:
    """A row or a rectangle as bare marks, to stand in a sentence or a list of steps."""
    lines = (f'<span class="marks">{marks(line, letters)}</span>' for line in lines_of(board))
    return _picture(board, letters, "small-board", Markup("".join(lines)))


@lru_cache(maxsize=64)
def card_board(board: Board, letters: bool = False, lit: tuple[int, ...] = ()) -> Markup:
    """A row or a rectangle as cards that cannot be picked. Those at the `lit` places stand out."""
    cards = [plain_card(card, letters, place in lit) for place, card in enumerate(cells(board))]
    across = width(board)
    lines = (span(class_="cards")[cards[at : at + across]] for at in range(0, len(cards), across))
    return _picture(board, letters, "card-board", Markup("".join(map(str, lines))))


@lru_cache(maxsize=256)
def equation_face(equation: Equation, letters: bool = False) -> Markup:
    """What is printed on an equation card. It has no label: put it in something that has."""
    left, right = (span(class_="marks")[marks(side, letters)] for side in equation)
    return Markup(f"{left}{span(class_='equals', aria_hidden='true')['=']}{right}")


def equation_classes(equation: Equation) -> str:
    return "equation-card is-expansion" if is_expansion(equation) else "equation-card"


@lru_cache(maxsize=256)
def equation_card(equation: Equation, letters: bool = False) -> Markup:
    """An equation card that cannot be picked."""
    label = equation_name(equation, letters)
    card = span(class_=equation_classes(equation), role="img", aria_label=label)
    return Markup(card[equation_face(equation, letters)])


@lru_cache(maxsize=256)
def small_equation(equation: Equation, letters: bool = False) -> Markup:
    """An equation as bare marks."""
    picture = span(class_="small-equation", role="img", aria_label=equation_name(equation, letters))
    return Markup(picture[equation_face(equation, letters)])


def lines_of(board: Board) -> tuple[str, ...]:
    return (board,) if isinstance(board, str) else board


@cache
def plain_card(card: str, letters: bool, is_lit: bool = False) -> Markup:
    flags = {"is-gap": card == GAP, "is-lit": is_lit}
    return Markup(span(class_=["shape-card", flags])[mark(card, letters)])


def _picture(board: Board, letters: bool, kind: str, lines: Markup) -> Markup:
    classes = kind if isinstance(board, str) else f"{kind} is-rectangle"
    name = escape(board_name(board, letters))
    return Markup(f'<span class="{classes}" role="img" aria-label="{name}">{lines}</span>')

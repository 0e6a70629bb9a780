"""Reading and writing rows (`SCT`, `rSbC`), rectangles (`.ST/TTC`) and equations (`SC=S,rb=g`)."""

import re
from collections.abc import Iterable

from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.cards import (
    COLOURS,
    MAX_ROW,
    SHAPES,
    Equation,
    colour_of,
    coloured,
    shape_of,
)
from swapsolve.shapes.rules.rectangle import GAP, MAX_SIDE, Rectangle, is_settled, trimmed

MAX_TEXT = 2000
#: The most shapes on one side of an equation.
MAX_EQUATION_SIDE = 3
#: Every pair equation on four shapes, and every colour equation, fits within this.
MAX_EQUATIONS = 100

_BETWEEN_EQUATIONS = re.compile(r"[,;\n\r]+")
_AROUND_EQUALS = re.compile(r"[ \t]*=[ \t]*")


class Unreadable(Refusal):
    """Text that does not spell cards or equations."""

    kind = "unreadable"


def read_row(text: str) -> str:
    """A row of cards. Case, spaces and commas do not matter."""
    row = _read_cards(_tidy(text))
    if not row:
        raise Unreadable(_("The row has no cards. Write one like SCTTC."))
    if len(row) > MAX_ROW:
        raise Unreadable(
            _(
                "A row can have {most} cards at most, and this has {found}.",
                most=MAX_ROW,
                found=len(row),
            )
        )
    _check_colouring(row)
    return row


def read_rectangle(text: str) -> Rectangle:
    """Rows parted by `/`, with `.` for a gap. A rectangle of one row may end in `/`."""
    parts = re.split(r"[/\r\n]+", _tidy(text))
    lines = tuple(line for line in map(_read_line, parts) if line)
    if len({len(line) for line in lines}) > 1:
        raise Unreadable(_("The rows of a rectangle must be equally long. Write . for a gap."))
    cards = "".join(lines).replace(GAP, "")
    if not cards:
        raise Unreadable(_("The rectangle has no cards. Write one like SCT/TTC."))
    rectangle = trimmed(lines)
    if max(len(rectangle), len(rectangle[0])) > MAX_SIDE:
        raise Unreadable(_("A rectangle can be {side} by {side} at most.", side=MAX_SIDE))
    if not is_settled(rectangle):
        raise Unreadable(
            _("Cards rest at the bottom right: no gap can be under or right of a card.")
        )
    _check_colouring(cards)
    return rectangle


def read_board(text: str) -> str | Rectangle:
    """A rectangle if the text has a `/`, and otherwise a row."""
    return read_rectangle(text) if "/" in _tidy(text) else read_row(text)


def read_equation(text: str) -> Equation:
    """One shape equation (`SC=S`) or colour equation (`rb=g`), as it lies."""
    text = "".join(_tidy(text).split())
    shown = text[:20]
    if text.count("=") != 1:
        raise Unreadable(_("“{text}” needs exactly one = sign, like SC=S.", text=shown))
    if set(text.lower()) <= set(COLOURS + "="):
        equation = Equation(*text.lower().split("="))
    else:
        equation = Equation(*map(_read_shapes, text.split("=")))
    if not all(1 <= len(side) <= MAX_EQUATION_SIDE for side in equation):
        raise Unreadable(
            _("“{text}” needs 1 to {most} shapes on each side.", text=shown, most=MAX_EQUATION_SIDE)
        )
    if equation.left == equation.right:
        raise Unreadable(
            _("“{text}” has the same on both sides, so it would change nothing.", text=shown)
        )
    return equation


def read_equations(text: str) -> tuple[Equation, ...]:
    """Equations parted by commas, semicolons, lines or spaces. Repeats are dropped."""
    parts: list[str] = []
    for part in _BETWEEN_EQUATIONS.split(_AROUND_EQUALS.sub("=", _tidy(text))):
        parts += part.split() if part.count("=") > 1 else [part]
    equations = tuple(dict.fromkeys(read_equation(part) for part in parts if part.strip()))
    if len(equations) > MAX_EQUATIONS:
        raise Unreadable(_("A game can have {most} equations at most.", most=MAX_EQUATIONS))
    return equations


def write_row(row: str) -> str:
    return "".join(card if card == GAP else colour_of(card) + shape_of(card) for card in row)


def write_board(board: str | Rectangle) -> str:
    if isinstance(board, str):
        return write_row(board)
    return "/".join(map(write_row, board)) + ("/" if len(board) == 1 else "")


def write_equation(equation: Equation) -> str:
    return "=".join(map(write_row, equation))


def write_equations(equations: Iterable[Equation]) -> str:
    return ",".join(map(write_equation, equations))


def _tidy(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Unreadable(_("That is too long to read: the limit is {most} letters.", most=MAX_TEXT))
    return ordinary(text)


def _read_line(text: str) -> str:
    return GAP.join(map(_read_cards, text.split(GAP)))


def _read_cards(text: str) -> str:
    cards = []
    colour = ""
    for letter in "".join(text.replace(",", " ").split()):
        if letter.lower() in COLOURS and not colour:
            colour = letter.lower()
        elif letter in SHAPES + SHAPES.lower():
            cards.append(coloured(colour, letter.upper()))
            colour = ""
        elif colour:
            break
        else:
            shown = letter if letter.isprintable() else ascii(letter)[1:-1]
            raise Unreadable(
                _(
                    "“{letter}” is not a shape. Use T for triangle, S for square, "
                    "C for circle and D for diamond.",
                    letter=shown,
                )
            )
    if colour:
        raise Unreadable(
            _("The colour “{colour}” needs a shape after it, like {colour}S.", colour=colour)
        )
    return "".join(cards)


def _read_shapes(text: str) -> str:
    if set(text.lower()) & set(COLOURS):
        raise Unreadable(_("An equation has only shapes, like SC=S, or only colours, like rb=g."))
    return _read_cards(text)


def _check_colouring(cards: str) -> None:
    if len({bool(colour_of(card)) for card in cards}) > 1:
        raise Unreadable(_("Give every card a colour, like rSbC, or none of them."))

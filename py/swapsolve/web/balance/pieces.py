"""Pictures of Balance's cards, its scale and its lines of working."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from htpy import Node, div, i, li, ol, small, span
from markupsafe import Markup

from swapsolve.balance.notation.cards import Balance, Card, Number, Pan
from swapsolve.balance.notation.writing import MINUS, PLAIN
from swapsolve.balance.rules.deal import Look
from swapsolve.balance.rules.game import Step
from swapsolve.core.messages import Message, Words, _
from swapsolve.play.balance.words import GLYPHS, shown
from swapsolve.shapes.rules.names import card_name
from swapsolve.web.shapes.pieces import mark
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.icons import icon

#: Each shape's card in Shape Exchange.
_SHAPES = dict(zip(GLYPHS.values(), "STC", strict=True))
_LETTER = re.compile(rf"([^\W\d_]|[{''.join(_SHAPES)}])")
#: A longer line has the whole width, and its = sign out of line.
_LONGEST_IN_COLUMNS = 30
_MOST_DOTS = 12
_MOST_SHAPES = 4
_LEANS = {1: "leans-left", 0: "is-level", -1: "leans-right"}


class Style(NamedTuple):
    look: Look
    #: Whether letters are drawn as shapes.
    shapes: bool
    #: Once the answer is known: what each shape is worth, to be shown on its card.
    values: tuple[tuple[str, Number], ...] = ()


def maths(text: str, shapes: bool = False) -> Node:
    """Notation, which reads left to right in every language."""
    parts = enumerate(_LETTER.split(shown(text, shapes)))
    return span(".balance-maths", translate="no", dir="ltr")[
        (_letter(part) if place % 2 else part for place, part in parts)
    ]


def with_maths(words: Words) -> Words:
    """Draws the notation in a sentence, which is every argument that is plain text."""
    if isinstance(words, str):
        return Markup(maths(words)) if words else words
    arguments = {
        name: with_maths(value) if isinstance(value, str | Message) else value
        for name, value in words.arguments.items()
    }
    return Message(words.phrase, arguments)


def _letter(letter: str) -> Node:
    if letter in _SHAPES:
        return [mark(_SHAPES[letter]), span(".unseen")[letter]]
    # Isolated, or an Arabic letter would turn the numbers beside it around.
    return i(dir="auto")[letter]


def _name_of(card: Card, style: Style) -> Words:
    text = shown(PLAIN.card(card), style.shapes)
    return card_name(_SHAPES[text]) if text in _SHAPES else text


def card_classes(card: Card) -> list[str]:
    kind = "is-bag" if card.is_bag else "is-number" if card.is_number else "is-shape"
    size = "is-long" if len(PLAIN.card(card._replace(of=card.of and "x"))) > 3 else ""
    return ["balance-card", kind, "is-balloon" if card.amount < 0 else "", size]


def face(card: Card, style: Style) -> Node:
    """What is printed on a card, and its name for those who cannot see it."""
    printed = span(".balance-face", aria_hidden="true")[_printed(card, style)]
    return [printed, span(".unseen")[_name_of(card, style)]]


def _printed(card: Card, style: Style) -> Node:
    if card.is_bag:
        count = span(".balance-count")[_amount(Card(card.amount), style), "×"]
        return [count, plain_cards(card.inside, style)]
    if (value := dict(style.values).get(str(card.of))) is not None:
        worth = _printed(Card(value).times(card.amount), style)
        return [span(".balance-was")[_amount(card, style)], worth]
    if style.look.has_dots and isinstance(card.amount, int) and card.amount > 0:
        if card.is_number and card.amount <= _MOST_DOTS:
            dots = span(f".balance-dots.dots-{card.amount}")[[i] * card.amount]
            return [span[card.amount], dots] if style.look is Look.COUNTED else dots
        if not card.is_number and 1 < card.amount <= _MOST_SHAPES:
            return span(".balance-several")[[maths(str(card.of), style.shapes)] * card.amount]
    return _amount(card, style)


def _amount(card: Card, style: Style) -> Node:
    top, slash, bottom = PLAIN.card(Card(card.size, card.of)).partition("/")
    sign = MINUS if card.amount < 0 else ""
    if not slash:
        return maths(sign + top, style.shapes)
    return span(".balance-maths.balance-signed")[
        sign, span(".balance-fraction")[maths(top, style.shapes), span[bottom]]
    ]


@piece
def plain_card(card: Card, style: Style) -> Node:
    return span(class_=card_classes(card), translate="no")[face(card, style)]


def plain_cards(pan: Pan, style: Style) -> Node:
    plus = span(".unseen")[" + "]
    cards = [[at > 0 and plus, plain_card(card, style)] for at, card in enumerate(pan)]
    return span(".balance-cards")[cards or empty_pan()]


def empty_pan() -> Node:
    return span(".balance-card.is-nothing")["0"]


def equation_face(balance: Balance, style: Style) -> Node:
    if not style.look.has_shapes:
        return maths(PLAIN.balance(balance))
    left, right = (plain_cards(pan, style) for pan in balance)
    return [left, span(".equals")[" = "], right]


def scale(pans: Iterable[Node], lean: int, sign: str = "") -> Node:
    """Two pans on a beam. `lean` is 1 where the left one is down."""
    classes = f"#scale.balance-scale.{_LEANS[lean]}"
    return div(classes, dir="ltr", role="group", aria_label=_("The scale"), data_arrows=True)[
        [div(".balance-arm")[pan, div(".balance-dish")] for pan in pans],
        div(".balance-beam"),
        div(".balance-foot")[span(".balance-sign")[sign or (icon("unequal") if lean else "=")]],
    ]


def plain_scale(balance: Balance, style: Style, lean: int, sign: str = "") -> Node:
    """A scale to look at."""
    pans = (
        div(".balance-pan", role="img", aria_label=shown(PLAIN.pan(pan), style.shapes))[
            plain_cards(pan, style)
        ]
        for pan in balance
    )
    return scale(pans, lean, sign)


@piece
def working_line(number: int, step: Step, shapes: bool) -> Node:
    left, _equals, right = step.text.partition(" = ")
    return li(id=f"line-{number}", class_={"is-long": len(step.text) > _LONGEST_IN_COLUMNS})[
        maths(left, shapes),
        span[" = "],
        maths(right, shapes),
        small[step.change and [" ", maths(step.change, shapes)]],
    ]


def working(steps: Iterable[tuple[int, Step]], shapes: bool) -> Piece:
    """Written lines, with their = signs one under another."""
    return Piece(ol(".balance-working", dir="ltr")[(working_line(*each, shapes) for each in steps)])

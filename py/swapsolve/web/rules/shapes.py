"""The rules of Shape Exchange."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.shapes.rules.cards import Equation
from swapsolve.web.rules.parts import named, part, points
from swapsolve.web.shapes.pieces import small_board, small_equation

_VARIATIONS = {
    pgettext("variation", "As dealt"): _("A card that lands upside down is read as it lies."),
    pgettext("variation", "Expansion"): _("Shuffle in the 18 other equations."),
    pgettext("variation", "Any number"): _("Choose how many cards and equations."),
    pgettext("variation", "Draw"): _("Start with no equations. Draw as few as you can."),
    pgettext("variation", "Few equations"): _("Win with as few different equations as you can."),
    pgettext("variation", "Own equations"): _("Write your own, with one to three shapes a side."),
    pgettext("variation", "Colours"): _("Colour equations join in. Match both kinds, or either."),
    pgettext("variation", "Rectangle"): _(
        "Swap across or down. Cards close to the right and bottom."
    ),
    pgettext("variation", "Fourth shape"): _("Diamonds join in."),
}


def _steps(*rows: str) -> Node:
    return h.p(".rules-example", dir="ltr")[
        [h.span[" → " if place else "", small_board(row)] for place, row in enumerate(rows)]
    ]


def shape_rules() -> Node:
    first, second = small_equation(Equation("SC", "S")), small_equation(Equation("CS", "C"))
    deal = _(
        "Lay 8 shape cards in a row, or 15 for a longer game. Turn up 6 equation cards, "
        "or 5 for a harder one. You may use each equation as often as you like."
    )
    grow = _(
        "An equation works backward too: swap the one card for the two. "
        "When you are stuck, growing can help. With {first} and {second}:",
        first=first,
        second=second,
    )
    letters = _(
        "Later, letters take the shapes’ place, and ab is not ba. "
        "These letters are cards in a row, not numbers multiplied."
    )
    return [
        part(_("Aim"), h.p[_("Swap cards until only one is left. Any shape will do.")]),
        part(pgettext("rules heading", "The deal"), h.p[deal]),
        part(
            _("Shrink the row"),
            h.p[_("With {equation}, swap two neighbours for one card:", equation=first)],
            _steps("TSCT", "TST"),
            h.p[_("Order matters. That equation does nothing to {row}.", row=small_board("CS"))],
            h.p[letters],
        ),
        part(_("Grow the row"), h.p[grow], _steps("SS", "SCS", "SC", "S")),
        part(_("Stuck for good?"), h.p[_("Some deals cannot be won. Can you say why?")]),
        part(_("More ways to play"), points(*(named(*one) for one in _VARIATIONS.items()))),
    ]

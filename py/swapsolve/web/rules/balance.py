"""The rules of Balance. It needs none of the game's code, which is fetched only to play."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.web.rules.parts import part

#: Each part's heading, its words, and an example as lines of working.
_PARTS = (
    (
        _("Aim"),
        _(
            "The two pans balance. Each shape has a hidden worth. You win when one shape stands "
            "alone against one number."
        ),
        (),
    ),
    (
        _("Swap and join"),
        _(
            "Swap cards by an equation card, either way. In a pan the cards are added, so their "
            "order does not matter. Join cards that are alike, or split one."
        ),
        ("■ = 2 + 3", "■ = 5"),
    ),
    (
        _("The same to both pans"),
        _(
            "Take the same from both pans, add the same to both, share both into equal groups, or "
            "copy both. Tap a card to see what it can do. After one pan the scale tips, and you "
            "must do the same to the other, or undo."
        ),
        ("2x + 3 = 11", "2x = 8", "x = 4"),
    ),
    (
        _("Balloons and bags"),
        _(
            "A balloon is a negative card: joined with its card, both pop. A bag is a bracket: "
            "open it, and every card inside is multiplied."
        ),
        ("3(x − 2)", "3x − 6"),
    ),
    (
        _("Never and always"),
        _(
            "When only the numbers can differ, make a claim. If they differ, it can’t be won. If "
            "they are the same, any number works."
        ),
        (),
    ),
    (
        _("Two mysteries"),
        _("Get one letter alone, keep that balance as a card, and swap it into the other."),
        (),
    ),
    (
        _("Written lines"),
        _("With no cards, a line is right if just the same numbers make it true as before."),
        (),
    ),
    (
        pgettext("star", "Par"),
        _(
            "Par is the fewest moves that can win. The two halves of a move count as one. In "
            "written form, that star is for writing no wrong line."
        ),
        (),
    ),
)


def balance_rules() -> Node:
    return [
        part(
            heading,
            h.p[words],
            h.p(".rules-example", translate="no", dir="ltr")[" → ".join(lines)] if lines else None,
        )
        for heading, words, lines in _PARTS
    ]

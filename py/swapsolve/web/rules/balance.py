"""The rules of Balance. It needs none of the game's code, which is fetched only to play."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.web.rules.parts import part


def _working(*lines: str) -> Node:
    return h.p(".rules-example", translate="no", dir="ltr")[" → ".join(lines)]


def balance_rules() -> Node:
    aim = _(
        "The two pans balance. Each shape has a hidden worth. You win when one shape stands "
        "alone against one number."
    )
    swap = _(
        "Swap cards by an equation card, either way. In a pan the cards are added, so their "
        "order does not matter. Join cards that are alike, or split one."
    )
    both = _(
        "Take the same from both pans, add the same to both, share both into equal groups, or "
        "copy both. Tap a card to see what it can do. After one pan the scale tips, and you "
        "must do the same to the other, or undo."
    )
    bags = _(
        "A balloon is a negative card: joined with its card, both pop. A bag is a bracket: "
        "open it, and every card inside is multiplied."
    )
    claims = _(
        "When only the numbers can differ, make a claim. If they differ, it can’t be won. If "
        "they are the same, any number works."
    )
    pairs = _("Get one letter alone, keep that balance as a card, and swap it into the other.")
    lines = _("With no cards, a line is right if just the same numbers make it true as before.")
    par = _(
        "Par is the fewest moves that can win. The two halves of a move count as one. In "
        "written form, that star is for writing no wrong line."
    )
    return [
        part(_("Aim"), h.p[aim]),
        part(_("Swap and join"), h.p[swap], _working("■ = 2 + 3", "■ = 5")),
        part(_("The same to both pans"), h.p[both], _working("2x + 3 = 11", "2x = 8", "x = 4")),
        part(_("Balloons and bags"), h.p[bags], _working("3(x − 2)", "3x − 6")),
        part(_("Never and always"), h.p[claims]),
        part(_("Two mysteries"), h.p[pairs]),
        part(_("Written lines"), h.p[lines]),
        part(pgettext("star", "Par"), h.p[par]),
    ]

"""Each game's rules, for the screen and for paper."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _
from swapsolve.web.rules.balance import balance_rules
from swapsolve.web.rules.equations import classic_rules, tournament_rules, variation_rules
from swapsolve.web.rules.shapes import shape_rules

_ROETTGER, _ALLEN = "Elizabeth E. Roettger", "Layman E. Allen"  # untranslated: names


class RulesText(NamedTuple):
    name: Words
    maker: str
    play_link: str
    #: Each draws as much as fits on one page.
    parts: tuple[Callable[[], Node], ...]

    def pages(self) -> list[Node]:
        credit = _(
            "The game is by {maker}. These words are ours, and we are not affiliated.",
            maker=h.span(translate="no")[self.maker],
        )
        first, *others = (draw() for draw in self.parts)
        first = [h.h2[self.name], first, self.maker and h.p(".rules-credit")[credit]]
        return [h.div(".rules")[page] for page in (first, *others)]


RULES = {
    "shapes": RulesText(_("Shape Exchange"), _ROETTGER, "#/shapes", (shape_rules,)),
    "equations": RulesText(_("Equations"), _ALLEN, "#/equations", (classic_rules,)),
    "tournament": RulesText(
        _("Tournament Equations"),
        _ALLEN,
        "#/equations/new?rules=basic",
        (tournament_rules, variation_rules),
    ),
    "balance": RulesText(_("Balance"), "", "#/balance", (balance_rules,)),
}
RULES_NAMES = {key: text.name for key, text in RULES.items()}

"""The rules on one page."""

from collections.abc import Sequence

from htpy import Node

from swapsolve.web.paper.printout import Option, Printout, sheet
from swapsolve.web.rules.texts import RULES, RULES_NAMES

GAME = Option("game", "Game", RULES_NAMES)


class RulesSheet(Printout):
    title = "One-page rules"

    def options(self) -> Sequence[Option]:
        return (GAME,)

    def sheets(self) -> list[Node]:
        game = self.choice(GAME)
        return [sheet(f"rules-of-{game}", "Rules", RULES[game].whole())]

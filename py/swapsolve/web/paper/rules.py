"""The rules of a game, on one sheet of paper."""

from htpy import Node

from swapsolve.core.messages import _
from swapsolve.web.paper.printout import Option, Printout, sheet
from swapsolve.web.rules.texts import RULES, RULES_NAMES

GAME = Option("game", _("Game"), RULES_NAMES)


class RulesSheet(Printout):
    title = _("Rules")
    options = (GAME,)

    def sheets(self) -> list[Node]:
        game = self.choice(GAME)
        return [sheet(f"rules-of-{game}", self.title, page) for page in RULES[game].pages()]

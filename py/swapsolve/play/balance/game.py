"""A saved game of Balance: its rules, its notes and its links."""

import re

from swapsolve.balance.rules import game
from swapsolve.balance.rules.deal import Deal, read_deal
from swapsolve.balance.solver.par import par
from swapsolve.core.budget import Budget
from swapsolve.core.route import link_to
from swapsolve.core.saved import JsonObject
from swapsolve.storage.history import Game
from swapsolve.storage.record import Note

BALANCE_GAME = Game(game.start, game.play, lambda state: state.is_over)

#: 0 until it has been looked for, and NO_PAR if it could not be proved.
PAR = Note("par", 0)
NO_PAR = -1
#: Whether the guiding hand shows each tap.
GUIDED = Note("guided", False)

COURSE_LINK = "#/balance/course"
ENDLESS_LINK = "#/balance/endless"
OWN_LINK = "#/balance/own"
RULES_LINK = "#/rules/balance"

#: Counted in positions, so that every device finds the same par. About a second in a browser.
PAR_WORK = 1000


def find_par(deal: JsonObject) -> int:
    """For the worker."""
    return par(read_deal(deal), Budget(work=PAR_WORK)) or NO_PAR


def link_to_equation(deal: Deal, *, written: bool = False) -> str:
    # Only a mixed number needs its space.
    text = re.sub(r"(?<![0-9]) | (?![0-9])", "", deal.text).replace("−", "-").replace("×", "*")
    return link_to("balance", equation=text, form="written" if written else None)

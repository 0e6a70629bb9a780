"""A saved game of Balance: its rules, its notes, its kinds of move and its links."""

import re

from swapsolve.balance.rules import game
from swapsolve.balance.rules.deal import Deal, Look, read_deal
from swapsolve.balance.rules.moves import Verb
from swapsolve.balance.solver.par import par
from swapsolve.core.budget import Budget
from swapsolve.core.route import link_to
from swapsolve.core.saved import JsonObject
from swapsolve.play.ideas import Idea
from swapsolve.storage.history import Game
from swapsolve.storage.record import Note

BALANCE_GAME = Game(game.start, game.play, lambda state: state.is_over)

#: 0 until it has been looked for, and NO_PAR if it could not be proved.
PAR = Note("par", 0)
NO_PAR = -1
#: Whether the guiding hand shows each tap.
GUIDED = Note("guided", False)

#: Splitting is never the teacher's move, and matching is the second half of another.
IDEAS: dict[Verb, Idea] = {
    verb: Idea(f"balance.{verb}", re.compile(f"{verb}( [LR]|$)").match)
    for verb in Verb
    if verb not in (Verb.SPLIT, Verb.MATCH)
}

COURSE_LINK = "#/balance/course"
ENDLESS_LINK = "#/balance/endless"
OWN_LINK = "#/balance/own"

#: Counted in positions, so that every device finds the same par. A crowded scale takes seconds.
PAR_WORK = 1000


def find_par(deal: JsonObject) -> int:
    """For the worker."""
    return par(read_deal(deal), Budget(work=PAR_WORK)) or NO_PAR


def link_to_equation(deal: Deal, *, written: bool | None = None) -> str:
    """In the deal's own form, unless another is asked for."""
    written = deal.look is Look.WRITTEN if written is None else written
    # Only a mixed number needs its space.
    text = re.sub(r"(?<![0-9]) | (?![0-9])", "", deal.text).replace("−", "-").replace("×", "*")
    return link_to("balance", equation=text, form="written" if written else None)

"""The kinds of move in Balance, for the guiding hand to show when they are new."""

import re

from swapsolve.balance.rules.moves import Verb
from swapsolve.play.ideas import Idea

#: Splitting is never the teacher's move, and matching is the second half of another.
IDEAS: dict[Verb, Idea] = {
    verb: Idea(f"balance.{verb}", re.compile(f"{verb}( [LR]|$)").match)
    for verb in Verb
    if verb not in (Verb.SPLIT, Verb.MATCH)
}

"""A variation's practice set."""

from typing import Any

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.equations.puzzles import bank
from swapsolve.equations.rules.choices import variation_named
from swapsolve.equations.training.plan import Plan
from swapsolve.play.equations.training.drills import Drills, count_answer
from swapsolve.play.equations.training.room import SLOT
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Mode, Opening, Purpose, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile

PRACTICE_LINK = "#/equations/practice"
#: For each variation, one bit for each puzzle solved.
_PRACTICE_STARS = "equations.practice"


def practice_link(variation: str, index: int) -> str:
    return link_to(f"equations/practice/{variation}", puzzle=index + 1)


def still_to_practise(profile: Profile, variation: str) -> list[int]:
    bits = profile.stars(_PRACTICE_STARS).get(variation, 0)
    size = bank.PRACTICE_SIZE if bank.has_practice(variation) else 0
    return [index for index in range(size) if not bits >> index & 1]


def practice_mode(host: Host) -> Mode:
    """A variation's frozen set, if it has one, and after that its drills."""
    variation, number = variation_named(host.route.last), host.route.get("puzzle", "1").strip()
    if not (number.isdecimal() and len(number) < 10 and int(number)):
        raise Refusal(_("Puzzles are numbered from 1."))
    if bank.has_practice(variation.name) and int(number) <= bank.PRACTICE_SIZE:
        return Practice(host, variation.name, int(number))
    return Drills(host, Plan.of_variation(variation))


class Practice(Mode):
    """One puzzle of a variation's frozen set."""

    purpose = Purpose.TEST
    parent = PRACTICE_LINK

    def __init__(self, host: Host, variation: str, number: int) -> None:
        self._variation, self._index = variation, number - 1
        self.intro = variation_named(variation).explanation
        title = _("Practice {number} of {puzzles}", number=number, puzzles=bank.PRACTICE_SIZE)
        slot = f"{SLOT}/{variation}-{number}"
        way_on = WayOn(_("Next puzzle"), practice_link(variation, number))
        super().__init__(host, title, slot, practice_link(variation, self._index), way_on)

    def deal(self, then: Dealt) -> None:
        then(Opening(bank.practice_deal(self._variation, self._index)))

    def finished(self, result: Result, history: History[Any]) -> None:
        if history.once("finished"):
            count_answer(self.host, result, history)
        if result.solved:
            self.host.profile.award(_PRACTICE_STARS, self._variation, 1 << self._index)

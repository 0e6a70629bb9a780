"""The computer players, as data. A weak one sees less; it never plays badly on purpose."""

from typing import NamedTuple

from swapsolve.core.messages import Message, _
from swapsolve.equations.match.setup import COMPUTER_NAMES
from swapsolve.equations.rules.cubes import MOST_CUBES, SIGNS


class Sight(NamedTuple):
    """The Solutions that a player can think of."""

    most_cubes: int = MOST_CUBES
    #: Any other sign is used only when it is in Required.
    signs: str = SIGNS
    #: With limited sight, it notices that there is no Solution only if the proof is this easy.
    proof_work: int = 0


FULL_SIGHT = Sight()


class Level(NamedTuple):
    #: Saved with a match, so it says nothing of strength.
    number: int
    blurb: Message
    sight: Sight
    #: The solver's work for one decision.
    work: int
    goal_cubes: int
    #: How many Goals, and how many safe moves, it compares to find the hardest.
    choices: int
    #: It picks among so many of the variations on offer, of which the simplest come first.
    variations: int
    #: The chance of looking for a challenge after a move.
    alertness: float = 1
    #: The chance of checking that its own move allows no Now.
    care: float = 1
    knows_bonus: bool = False

    @property
    def name(self) -> Message:
        return COMPUTER_NAMES[self.number]

    @property
    def sees_all(self) -> bool:
        return self.sight == FULL_SIGHT


_PIP = Level(
    1,
    _("Is just learning, and often slips."),
    Sight(3, "+-", 200),
    work=20_000,
    goal_cubes=1,
    choices=1,
    variations=4,
    alertness=0.35,
    care=0.2,
)
_DOT = _PIP._replace(
    number=2,
    blurb=_("Knows short sums and times tables."),
    sight=Sight(3, "+-x/", 600),
    goal_cubes=2,
    variations=8,
    alertness=0.8,
    care=0.7,
)
_MAX = _DOT._replace(
    number=3,
    blurb=_("Can join three numbers."),
    sight=Sight(5, "+-x/", 2_000),
    work=40_000,
    choices=2,
    variations=12,
    alertness=0.95,
    care=0.9,
)
_NOVA = _MAX._replace(
    number=6,
    blurb=_("Can join four numbers, but is hasty."),
    sight=Sight(7, "+-x/", 3_000),
    work=50_000,
    variations=14,
    care=0.7,
)
_VERA = Level(
    4,
    _("Uses powers and roots, and seldom slips."),
    Sight(7, SIGNS, 6_000),
    work=60_000,
    goal_cubes=3,
    choices=3,
    variations=16,
    knows_bonus=True,
)
_SAGE = _VERA._replace(
    number=5,
    blurb=_("Sets traps, and punishes every slip."),
    sight=FULL_SIGHT,
    work=200_000,
    goal_cubes=5,
    choices=5,
    variations=20,
)
#: The weakest first.
LEVELS = (_PIP, _DOT, _MAX, _NOVA, _VERA, _SAGE)


def level_numbered(number: int) -> Level:
    return next(level for level in LEVELS if level.number == number)

"""The five computer players, as data. A weak one sees less; it never plays badly on purpose."""

from typing import NamedTuple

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
    number: int
    name: str
    blurb: str
    sight: Sight
    #: The chance of looking for a challenge after a move.
    alertness: float
    #: The chance of checking that its own move allows no Now.
    care: float
    #: How many Goals, and how many safe moves, it compares to find the hardest.
    choices: int
    goal_cubes: int
    #: The solver's work for one decision.
    work: int

    @property
    def sees_all(self) -> bool:
        return self.sight == FULL_SIGHT


LEVELS = (
    Level(
        1,
        "Pip",
        "Is just learning, and often slips.",
        Sight(3, "+-", 200),
        alertness=0.35,
        care=0.2,
        choices=1,
        goal_cubes=1,
        work=20_000,
    ),
    Level(
        2,
        "Dot",
        "Knows short sums and times tables.",
        Sight(3, "+-x/", 600),
        alertness=0.8,
        care=0.7,
        choices=1,
        goal_cubes=2,
        work=20_000,
    ),
    Level(
        3,
        "Max",
        "Can join three numbers.",
        Sight(5, "+-x/", 2_000),
        alertness=0.95,
        care=0.9,
        choices=2,
        goal_cubes=2,
        work=40_000,
    ),
    Level(
        4,
        "Vera",
        "Uses powers and roots, and seldom slips.",
        Sight(7, SIGNS, 6_000),
        alertness=1,
        care=1,
        choices=3,
        goal_cubes=3,
        work=60_000,
    ),
    Level(
        5,
        "Sage",
        "Sets traps, and punishes every slip.",
        FULL_SIGHT,
        alertness=1,
        care=1,
        choices=5,
        goal_cubes=5,
        work=200_000,
    ),
)


def level_numbered(number: int) -> Level:
    return LEVELS[number - 1]

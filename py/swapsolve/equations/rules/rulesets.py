"""Rule sets as data: Classic, the Tournament divisions, and the steps for growing up.

House rules are `dataclasses.replace` of one of these. Saves and links name a ready-made set and
list what differs from it (see rule_forms.py), so the ready-made sets must never change.
"""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from swapsolve.core.messages import Message, Words, pgettext
from swapsolve.equations.rules.cubes import CLASSIC_DICE, TOURNAMENT_DICE, Cube, Dice, dice_set


class Division(StrEnum):
    BASIC = "basic"
    ELEMENTARY = "elementary"
    MIDDLE = "middle"
    JUNIOR = "junior"


DIVISION_NAMES = {
    Division.BASIC: pgettext("division", "Basic"),
    Division.ELEMENTARY: pgettext("division", "Elementary"),
    Division.MIDDLE: pgettext("division", "Middle"),
    Division.JUNIOR: pgettext("division", "Junior"),
}
_TITLES = {
    "plus-minus": pgettext("rule set", "Plus and minus"),
    "times": pgettext("rule set", "Times"),
    "divide": pgettext("rule set", "Divide"),
    "powers": pgettext("rule set", "Powers and roots"),
    "classic": pgettext("rule set", "Classic"),
    "basic": pgettext("rule set", "Tournament Basic"),
    "elementary": pgettext("rule set", "Tournament Elementary"),
    "middle": pgettext("rule set", "Tournament Middle"),
    "junior": pgettext("rule set", "Tournament Junior"),
}


@dataclass(frozen=True)
class Clocks:
    """Times in seconds. Zero means no limit."""

    goal: int = 0
    first_turn: int = 0
    turn: int = 0
    write: int = 120
    countdown: int = 0
    #: The time given for a point once the countdown has ended. With none, time is simply up.
    extra: int = 0
    #: How far into a forceout Never may still be called. Zero means not at all.
    forceout_challenge: int = 0
    last_shake: int = 0
    match: int = 0


@dataclass(frozen=True)
class Points:
    right: int = 10
    wrong: int = 6
    #: For a third player who agrees with a challenger who is right. None is as `right`.
    agreeing: int | None = None
    forceout_right: int = 8
    forceout_wrong: int = 6
    #: Lost for running out of time.
    late: int = 0
    #: Lost for a challenge that is not allowed. With none, such a challenge is just refused.
    bad_challenge: int = 0
    #: What a match pays by rank; ties share. All zero where a match pays nothing.
    first: int = 0
    second: int = 0
    third: int = 0

    @property
    def for_agreeing(self) -> int:
        """Agreeing with the winner never pays more than winning, or less than losing."""
        return (
            self.right if self.agreeing is None else min(max(self.agreeing, self.wrong), self.right)
        )


@dataclass(frozen=True)
class RuleSet:
    #: The ready-made set that this is, or was made from.
    name: str = "classic"
    #: What a person has called these house rules.
    own_title: str = ""
    dice: tuple[Dice, ...] = CLASSIC_DICE
    most_players: int = 6

    goal_cubes: int = 6
    goal_digits: int = 6
    #: The largest value that a Goal may have. Zero means no limit.
    largest_goal: int = 0
    #: An illegal Goal is not refused when it is set, and is answered by Never.
    illegal_goal_stands: bool = False
    no_goal: bool = False

    negatives: bool = True
    fractions: bool = True
    #: Powers and roots keep to whole numbers, as in the Elementary division.
    whole_powers: bool = False
    order_of_operations: bool = True

    open_now: bool = False
    bonus: bool = False
    #: A third player takes a side by presenting a Solution or not.
    side_by_writing: bool = False
    clocks: Clocks = Clocks()
    points: Points = Points()

    #: The variations in force, such as "sideways" or "base=8". See `with_variations`.
    variations: tuple[str, ...] = ()
    #: The players pick more variations before each shake.
    pick_variations: bool = False
    #: Whose variations are on offer. None offers them all.
    division: Division | None = None
    #: Which school years' lists of variations are offered. 2026-27 is odd.
    odd_year: bool = True
    even_year: bool = True
    #: A shake saved before the leagues' sheets were followed. See first_edition.py.
    first_edition: bool = False

    power_label: str = "*"
    dots: bool = False
    read_aloud: bool = False
    #: Roll again until the cubes allow a sensible Goal.
    kind_rolls: bool = False

    @property
    def title(self) -> Words:
        return self.own_title or _TITLES[self.name]

    @property
    def never_label(self) -> Message:
        return (
            pgettext("challenge", "Impossible") if self.division else pgettext("challenge", "Never")
        )

    @property
    def cube_count(self) -> int:
        return sum(dice.number for dice in self.dice)

    @property
    def sides(self) -> list[Cube]:
        """The six sides of one cube of each colour."""
        return [Cube(face, dice.colour) for dice in self.dice for face in dice.faces]


NO_CLOCKS = Clocks(write=0)

CLASSIC = RuleSet()

MIDDLE = RuleSet(
    name="middle",
    dice=TOURNAMENT_DICE,
    most_players=3,
    goal_digits=2,
    illegal_goal_stands=True,
    no_goal=True,
    order_of_operations=False,
    bonus=True,
    side_by_writing=True,
    clocks=Clocks(
        goal=120,
        first_turn=120,
        turn=60,
        write=120,
        countdown=10,
        extra=60,
        forceout_challenge=60,
        last_shake=30 * 60,
        match=35 * 60,
    ),
    points=Points(
        right=6,
        wrong=2,
        agreeing=4,
        forceout_right=4,
        forceout_wrong=2,
        late=1,
        bad_challenge=1,
        first=6,
        second=4,
        third=2,
    ),
    pick_variations=True,
    division=Division.MIDDLE,
    power_label="^",
)

ELEMENTARY = replace(
    MIDDLE,
    name="elementary",
    whole_powers=True,
    division=Division.ELEMENTARY,
)

JUNIOR = replace(
    MIDDLE, name="junior", division=Division.JUNIOR, variations=("sideways", "upside-down")
)

BASIC = replace(
    MIDDLE,
    name="basic",
    division=Division.BASIC,
    order_of_operations=True,
    bonus=False,
    pick_variations=False,
    clocks=replace(NO_CLOCKS, forceout_challenge=MIDDLE.clocks.forceout_challenge),
)

PLUS_MINUS = RuleSet(
    name="plus-minus",
    dice=dice_set("0123+-", "1234+-", "2345++", "1456+-", each=3),
    goal_cubes=2,
    goal_digits=2,
    largest_goal=12,
    negatives=False,
    fractions=False,
    clocks=NO_CLOCKS,
    dots=True,
    read_aloud=True,
    kind_rolls=True,
)

TIMES = replace(
    PLUS_MINUS,
    name="times",
    dice=dice_set("0123+-", "1234x+", "2456x-", "5789+x", each=4),
    goal_cubes=3,
    largest_goal=50,
    dots=False,
    read_aloud=False,
)

DIVIDE = replace(
    TIMES,
    name="divide",
    dice=dice_set("0123+-", "1234x/", "4567x-", "6789+/", each=5),
    goal_cubes=4,
    goal_digits=3,
    largest_goal=100,
    fractions=True,
)

POWERS = replace(
    DIVIDE,
    name="powers",
    dice=CLASSIC_DICE,
    largest_goal=1000,
    whole_powers=True,
)

#: The way up, from a six-year-old's game to the full one.
STEPS = (PLUS_MINUS, TIMES, DIVIDE, POWERS, CLASSIC)
DIVISIONS = (BASIC, ELEMENTARY, MIDDLE, JUNIOR)
READY_MADE = {rules.name: rules for rules in (*STEPS, *DIVISIONS)}


def is_odd_year(day: date) -> bool:
    """A school year starts in July, and goes by the year in which it ends."""
    return (day.year + (day.month >= 7)) % 2 == 1

"""What house rules may change, within which limits, and whether a set can be played."""

from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import is_showable
from swapsolve.equations.rules.cubes import DIGITS, FACES, SIGNS
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.variations import choice_title, effect_of

LONGEST_TITLE = 40
FACES_ON_A_CUBE = 6
FEWEST_CUBES, MOST_CUBES_IN_A_SET = 6, 32
#: Two digits and a sign, and one more cube so that there is a choice.
_CUBES_AFTER_GOAL = 4
_HOUR = 3600


class Setting(NamedTuple):
    """A switch, or a whole number from `least` to `most`."""

    label: str
    least: int = 0
    most: int = 1
    #: How many of what is stored make one of what the label counts.
    unit: int = 1

    @property
    def limits(self) -> str:
        return f"“{self.label}” must be from {self.least} to {self.most // self.unit:,}."


#: By path within a RuleSet. The paths are part of the save and link formats.
SETTINGS = {
    "goal_cubes": Setting("Most cubes in the Goal", 1, 8),
    "goal_digits": Setting("Most digits in a Goal numeral", 1, 6),
    "largest_goal": Setting("Largest Goal (0 for any)", 0, 999_999),
    "illegal_goal_stands": Setting("An illegal Goal stands, to be challenged"),
    "no_goal": Setting("The setter may declare No Goal"),
    "negatives": Setting("Negative values"),
    "fractions": Setting("Fractions"),
    "whole_powers": Setting("Powers and roots keep to whole numbers"),
    "order_of_operations": Setting("Order of operations"),
    "open_now": Setting("Open Now: take any number of cubes"),
    "bonus": Setting("Bonus move to Forbidden"),
    "side_by_writing": Setting("Take a side by writing or not"),
    "pick_variations": Setting("Pick variations before each shake"),
    "most_players": Setting("Most players or teams", 2, 6),
    "dots": Setting("Dots beside the digits"),
    "read_aloud": Setting("Read aloud"),
    "kind_rolls": Setting("Every roll allows a sensible Goal"),
    "clocks.goal": Setting("Seconds to set the Goal", 0, _HOUR),
    "clocks.first_turn": Setting("Seconds for the first turn", 0, _HOUR),
    "clocks.turn": Setting("Seconds for a turn", 0, _HOUR),
    "clocks.write": Setting("Seconds to write", 0, _HOUR),
    "clocks.countdown": Setting("Seconds of countdown", 0, _HOUR),
    "clocks.extra": Setting("Extra seconds after a penalty", 0, _HOUR),
    "clocks.forceout_challenge": Setting("Seconds to challenge in a forceout", 0, _HOUR),
    "clocks.last_shake": Setting("Minutes until no shake may start", 0, 10 * _HOUR, 60),
    "clocks.match": Setting("Minutes until play stops", 0, 10 * _HOUR, 60),
    "points.right": Setting("Winning a challenge", 0, 100),
    "points.wrong": Setting("Losing a challenge", 0, 100),
    "points.agreeing": Setting("Siding with a right challenger", 0, 100),
    "points.forceout_right": Setting("A right Solution in a forceout", 0, 100),
    "points.forceout_wrong": Setting("No right Solution in a forceout", 0, 100),
    "points.late": Setting("Lost for being late", 0, 100),
    "points.bad_challenge": Setting("Lost for a challenge that is not allowed", 0, 100),
    "points.first": Setting("Match points for first place", 0, 100),
    "points.second": Setting("Match points for second place", 0, 100),
    "points.third": Setting("Match points for third place", 0, 100),
}


class Unplayable(Refusal):
    kind = "unplayable"


def setting_value(rules: RuleSet, path: str) -> Any:
    return reduce(getattr, path.split("."), rules)


def with_setting(rules: RuleSet, path: str, value: Any) -> RuleSet:
    """The rules with one setting changed, whether or not they can then be played."""
    name, _, inner = path.partition(".")
    if inner:
        value = replace(getattr(rules, name), **{inner: value})
    return replace(rules, **{name: value})


def check_playable(rules: RuleSet) -> None:
    """Raise Unplayable, with the reason, unless a match can be played under these rules."""
    check_form(rules)
    _check_cubes(rules)
    _check_faces(rules)
    _check_points(rules)
    if 0 < rules.clocks.match < rules.clocks.last_shake:
        raise Unplayable("Play cannot stop before the last shake may start.")


def check_form(rules: RuleSet) -> None:
    """Check each field on its own. Rules that pass can be edited, if not yet played."""
    if not 0 < len(rules.title.strip()) <= len(rules.title) <= LONGEST_TITLE:
        raise Unplayable(f"Give the rules a name of 1 to {LONGEST_TITLE} letters.")
    if not is_showable(rules.title):
        raise Unplayable("The name has a character that cannot be shown.")
    for path, setting in SETTINGS.items():
        if not setting.least <= setting_value(rules, path) <= setting.most:
            raise Unplayable(setting.limits)
    if len({dice.colour for dice in rules.dice}) < len(rules.dice):
        raise Unplayable("Each colour of cube may be listed only once.")
    for dice in rules.dice:
        if len(dice.faces) != FACES_ON_A_CUBE or not set(dice.faces) <= set(FACES):
            raise Unplayable(f"The {dice.colour} cubes need six faces, each a digit or a sign.")
        if not 0 <= dice.number <= MOST_CUBES_IN_A_SET:
            raise Unplayable(f"Use from 0 to {MOST_CUBES_IN_A_SET} {dice.colour} cubes.")


def _check_cubes(rules: RuleSet) -> None:
    if not FEWEST_CUBES <= rules.cube_count <= MOST_CUBES_IN_A_SET:
        raise Unplayable(f"Use from {FEWEST_CUBES} to {MOST_CUBES_IN_A_SET} cubes in all.")
    if rules.cube_count < rules.goal_cubes + _CUBES_AFTER_GOAL:
        raise Unplayable(
            f"A Goal of {rules.goal_cubes} cubes would leave too few for a Solution. "
            "Add cubes, or make the Goal smaller."
        )


def _cubes_showing(rules: RuleSet, faces: str) -> int:
    return sum(dice.number for dice in rules.dice if set(dice.faces) & set(faces))


def _check_faces(rules: RuleSet) -> None:
    effects = {choice: effect_of(choice) for choice in rules.variations}
    base = next((effect.base for effect in effects.values() if effect.base != 10), 10)
    digits = DIGITS[:base]
    if _cubes_showing(rules, digits) < 3:
        raise Unplayable("Three or more cubes need digits: one for the Goal, two for a Solution.")
    if not _cubes_showing(rules, SIGNS):
        raise Unplayable("No cube has a sign, so no Solution could be written.")
    if rules.largest_goal and not _cubes_showing(rules, digits[: rules.largest_goal + 1]):
        raise Unplayable(f"No cube has a digit small enough for a Goal of {rules.largest_goal}.")
    for choice, effect in effects.items():
        signs = effect.fewest_signs
        if _cubes_showing(rules, SIGNS) < signs or rules.cube_count < 2 * signs + 2:
            raise Unplayable(f"There are too few cubes for “{choice_title(choice)}”.")


def _check_points(rules: RuleSet) -> None:
    points = rules.points
    if points.right <= points.wrong:
        raise Unplayable("Winning a challenge must score more than losing one.")
    if points.forceout_right < points.forceout_wrong:
        raise Unplayable("In a forceout, a right Solution cannot score less than a wrong one.")
    if not points.first >= points.second >= points.third:
        raise Unplayable("A higher place cannot get fewer match points than a lower one.")

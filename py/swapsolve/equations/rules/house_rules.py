"""What house rules may change, within which limits, and whether a set can be played."""

from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from swapsolve.core.messages import Message, _, ngettext, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import is_showable
from swapsolve.equations.rules.choices import choice_title, effect_of
from swapsolve.equations.rules.cubes import COLOUR_NAMES, DIGITS, FACES, MOST_GOAL_CUBES, SIGNS
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet

LONGEST_TITLE = 40
FACES_ON_A_CUBE = 6
FEWEST_CUBES, MOST_CUBES_IN_A_SET = 6, 32
#: Two digits and a sign, and one more cube so that there is a choice.
_CUBES_AFTER_GOAL = 4
_HOUR = 3600


class Setting(NamedTuple):
    """A switch, or a whole number from `least` to `most`."""

    label: Message
    least: int = 0
    most: int = 1
    #: How many of what is stored make one of what the label counts.
    unit: int = 1

    @property
    def limits(self) -> Message:
        return _(
            "“{setting}” must be from {least} to {most:,}.",
            setting=self.label,
            least=self.least,
            most=self.most // self.unit,
        )


#: By path within a RuleSet. The paths are part of the save and link formats.
SETTINGS = {
    "goal_cubes": Setting(_("Most cubes in the Goal"), 1, MOST_GOAL_CUBES),
    "goal_digits": Setting(_("Most digits in a Goal numeral"), 1, 6),
    "largest_goal": Setting(_("Largest Goal (0 for any)"), 0, 999_999),
    "illegal_goal_stands": Setting(_("An illegal Goal stands, to be challenged")),
    "no_goal": Setting(_("The setter may declare No Goal")),
    "negatives": Setting(_("Negative values")),
    "fractions": Setting(_("Fractions")),
    "whole_powers": Setting(_("Powers and roots keep to whole numbers")),
    "order_of_operations": Setting(_("Order of operations")),
    "open_now": Setting(_("Open Now: take any number of cubes")),
    "bonus": Setting(_("Bonus move to Forbidden")),
    "side_by_writing": Setting(_("Take a side by writing or not")),
    "pick_variations": Setting(_("Pick variations before each shake")),
    "odd_year": Setting(_("Offer the variations of odd school years")),
    "even_year": Setting(_("Offer the variations of even school years")),
    "most_players": Setting(_("Most players or teams"), 2, 6),
    "dots": Setting(_("Dots beside the digits")),
    "read_aloud": Setting(_("Read aloud")),
    "kind_rolls": Setting(_("Every roll allows a sensible Goal")),
    "clocks.goal": Setting(_("Seconds to set the Goal"), 0, _HOUR),
    "clocks.first_turn": Setting(_("Seconds for the first turn"), 0, _HOUR),
    "clocks.turn": Setting(_("Seconds for a turn"), 0, _HOUR),
    "clocks.write": Setting(_("Seconds to write"), 0, _HOUR),
    "clocks.countdown": Setting(_("Seconds of countdown"), 0, _HOUR),
    "clocks.extra": Setting(_("Extra seconds after a penalty"), 0, _HOUR),
    "clocks.forceout_challenge": Setting(_("Seconds to challenge in a forceout"), 0, _HOUR),
    "clocks.last_shake": Setting(_("Minutes until no shake may start"), 0, 10 * _HOUR, 60),
    "clocks.match": Setting(_("Minutes until play stops"), 0, 10 * _HOUR, 60),
    "points.right": Setting(_("Winning a challenge"), 0, 100),
    "points.wrong": Setting(_("Losing a challenge"), 0, 100),
    "points.agreeing": Setting(_("Siding with a right challenger"), 0, 100),
    "points.forceout_right": Setting(_("A right Solution in a forceout"), 0, 100),
    "points.forceout_wrong": Setting(_("No right Solution in a forceout"), 0, 100),
    "points.late": Setting(_("Lost for being late"), 0, 100),
    "points.bad_challenge": Setting(_("Lost for a challenge that is not allowed"), 0, 100),
    "points.first": Setting(_("Match points for first place"), 0, 100),
    "points.second": Setting(_("Match points for second place"), 0, 100),
    "points.third": Setting(_("Match points for third place"), 0, 100),
}


class Unplayable(Refusal):
    kind = "unplayable"


def setting_value(rules: RuleSet, path: str) -> Any:
    """As it is played, and shown."""
    return rules.points.for_agreeing if path == "points.agreeing" else stored_value(rules, path)


def stored_value(rules: RuleSet, path: str) -> Any:
    return reduce(getattr, path.split("."), rules)


def changed_settings(rules: RuleSet) -> list[str]:
    """The paths at which they differ from the ready-made set that they were made from."""
    usual = READY_MADE[rules.name]
    return [path for path in SETTINGS if stored_value(rules, path) != stored_value(usual, path)]


def with_setting(rules: RuleSet, path: str, value: Any) -> RuleSet:
    """The rules with one setting changed, whether or not they can then be played."""
    name, _dot, inner = path.partition(".")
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
        raise Unplayable(_("Play cannot stop before the last shake may start."))


def check_title(title: str) -> None:
    if not 0 < len(title.strip()) <= len(title) <= LONGEST_TITLE:
        raise Unplayable(_("Give the rules a name of 1 to {most} letters.", most=LONGEST_TITLE))
    if not is_showable(title):
        raise Unplayable(_("The name has a character that cannot be shown."))


def check_form(rules: RuleSet) -> None:
    """Check each field on its own. Rules that pass can be edited, if not yet played."""
    if rules.own_title:
        check_title(rules.own_title)
    for path, setting in SETTINGS.items():
        if not setting.least <= (stored_value(rules, path) or 0) <= setting.most:
            raise Unplayable(setting.limits)
    if len({dice.colour for dice in rules.dice}) < len(rules.dice):
        raise Unplayable(_("Each colour of cube may be listed only once."))
    for dice in rules.dice:
        if len(dice.faces) != FACES_ON_A_CUBE or not set(dice.faces) <= set(FACES):
            raise Unplayable(
                _(
                    "A cube needs six faces, each a digit or a sign. Check: {colour}.",
                    colour=COLOUR_NAMES[dice.colour],
                )
            )
        if not 0 <= dice.number <= MOST_CUBES_IN_A_SET:
            raise Unplayable(
                _(
                    "Use from 0 to {most} cubes of a colour. Check this one: {colour}.",
                    most=MOST_CUBES_IN_A_SET,
                    colour=COLOUR_NAMES[dice.colour],
                )
            )


def _check_cubes(rules: RuleSet) -> None:
    if not FEWEST_CUBES <= rules.cube_count <= MOST_CUBES_IN_A_SET:
        raise Unplayable(
            _(
                "Use from {fewest} to {most} cubes in all.",
                fewest=FEWEST_CUBES,
                most=MOST_CUBES_IN_A_SET,
            )
        )
    if rules.cube_count < rules.goal_cubes + _CUBES_AFTER_GOAL:
        raise Unplayable(
            sentences(
                ngettext(
                    "A Goal of {count} cube would leave too few for a Solution.",
                    "A Goal of {count} cubes would leave too few for a Solution.",
                    rules.goal_cubes,
                ),
                _("Add cubes, or make the Goal smaller."),
            )
        )


def _cubes_showing(rules: RuleSet, faces: str) -> int:
    return sum(dice.number for dice in rules.dice if set(dice.faces) & set(faces))


def _check_faces(rules: RuleSet) -> None:
    effects = {choice: effect_of(choice) for choice in rules.variations}
    base = next((effect.base for effect in effects.values() if effect.base != 10), 10)
    digits = DIGITS[:base]
    if _cubes_showing(rules, digits) < 3:
        raise Unplayable(
            _("Three or more cubes need digits: one for the Goal, two for a Solution.")
        )
    if not _cubes_showing(rules, SIGNS):
        raise Unplayable(_("No cube has a sign, so no Solution could be written."))
    if rules.largest_goal and not _cubes_showing(rules, digits[: rules.largest_goal + 1]):
        raise Unplayable(
            _("No cube has a digit small enough for a Goal of {goal}.", goal=rules.largest_goal)
        )
    for choice, effect in effects.items():
        signs = effect.fewest_signs
        if _cubes_showing(rules, SIGNS) < signs or rules.cube_count < 2 * signs + 2:
            raise Unplayable(
                _("There are too few cubes for “{variation}”.", variation=choice_title(choice))
            )


def _check_points(rules: RuleSet) -> None:
    points = rules.points
    if points.right <= points.wrong:
        raise Unplayable(_("Winning a challenge must score more than losing one."))
    if points.forceout_right < points.forceout_wrong:
        raise Unplayable(_("In a forceout, a right Solution cannot score less than a wrong one."))
    if not points.first >= points.second >= points.third:
        raise Unplayable(_("A higher place cannot get fewer match points than a lower one."))

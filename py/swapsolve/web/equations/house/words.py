"""A rule set in a few words."""

from collections.abc import Iterator

from htpy import Node, span

from swapsolve.core.messages import Message, Words, _, ngettext, series
from swapsolve.equations.rules.choices import added_variations, choice_title
from swapsolve.equations.rules.cubes import SIGNS, Colour, face_label
from swapsolve.equations.rules.house_rules import SETTINGS, changed_settings, setting_value
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet

DICE_NAMES = {
    Colour.RED: _("Red cubes"),
    Colour.BLUE: _("Blue cubes"),
    Colour.GREEN: _("Green cubes"),
    Colour.BLACK: _("Black cubes"),
}


def title_of(rules: RuleSet) -> Node:
    return span(translate="no")[rules.own_title] if rules.own_title else rules.title


def cubes_in_words(rules: RuleSet) -> Words:
    shown = {face for dice in rules.dice if dice.number for face in dice.faces}
    signs = " ".join(face_label(sign, rules.power_label) for sign in SIGNS if sign in shown)
    return ngettext(
        "{count} cube with {signs}", "{count} cubes with {signs}", rules.cube_count, signs=signs
    )


def summary(rules: RuleSet) -> Words:
    return series([cubes_in_words(rules), *map(choice_title, rules.variations)])


def switched(label: Words, is_on: bool) -> Message:
    return _("{setting}: on", setting=label) if is_on else _("{setting}: off", setting=label)


def differences(rules: RuleSet) -> Iterator[Words]:
    """All that is not as in the ready-made set that they were made from."""
    if rules.dice != READY_MADE[rules.name].dice:
        yield cubes_in_words(rules)
    yield from map(choice_title, added_variations(rules))
    for path in changed_settings(rules):
        setting, value = SETTINGS[path], setting_value(rules, path)
        if isinstance(value, bool):
            yield switched(setting.label, value)
        else:
            yield _("{setting}: {number}", setting=setting.label, number=value // setting.unit)

"""Draws the house-rule editor."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from swapsolve.equations.rules.cubes import Cube, Dice
from swapsolve.equations.rules.house_rules import (
    LONGEST_TITLE,
    MOST_CUBES_IN_A_SET,
    SETTINGS,
    setting_value,
)
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.variations import allowed_choices
from swapsolve.play.equations.speech import cube_name
from swapsolve.web.equations.cubes import Style
from swapsolve.web.equations.palette import cube_button, palette
from swapsolve.web.equations.variation_picker import variation_picker
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field, fold, stepper, switch

#: Numbers with too wide a range to step through.
TYPED = tuple(path for path, setting in SETTINGS.items() if setting.most > 100)

_GROUPS = {
    "The Goal": ("goal_cubes", "goal_digits", "largest_goal", "illegal_goal_stands", "no_goal"),
    "Solutions": ("negatives", "fractions", "whole_powers", "order_of_operations"),
    "Turns and challenges": ("open_now", "bonus", "side_by_writing", "most_players"),
    "Clocks (0 is off)": tuple(path for path in SETTINGS if path.startswith("clocks.")),
    "Points": tuple(path for path in SETTINGS if path.startswith("points.")),
    "For young players": ("dots", "read_aloud", "kind_rolls"),
}


def editor(rules: RuleSet, fields: Mapping[str, str], problem: str) -> Node:
    groups = [
        fold(f"house-{number}", name, [_control(path, rules, fields) for path in paths])
        for number, (name, paths) in enumerate(_GROUPS.items())
    ]
    variations = fold(
        "house-variations",
        f"Variations ({len(rules.variations)} on)" if rules.variations else "Variations",
        _control("pick_variations", rules, fields),
        variation_picker(allowed_choices(rules), "variation", rules.variations),
    )
    return h.div(".stack.house")[
        h.div(".columns")[
            h.div(".stack")[
                field("Name", "title", fields, act("rename"), maxlength=LONGEST_TITLE),
                _cubes(rules),
            ],
            h.div(".stack.house-groups")[groups, variations],
        ],
        h.div(".house-actions")[
            h.div(role="status")[h.p(".problem")[problem] if problem else None],
            h.div(".cluster")[
                button("Save", act("save"), picture="check"),
                button("Save and play", act("play"), kind="primary", picture="play"),
            ],
        ],
    ]


def _cubes(rules: RuleSet) -> Node:
    return h.section(".panel.stack")[
        h.h2[f"{rules.cube_count} cubes ", h.small(".soft")["Tap a face to change it."]],
        [_dice(rules, group, dice) for group, dice in enumerate(rules.dice)],
    ]


def _dice(rules: RuleSet, group: int, dice: Dice) -> Node:
    style, allowed = Style.of(rules), range(MOST_CUBES_IN_A_SET + 1)
    cubes = [Cube(face, dice.colour) for face in dice.faces]
    faces = [
        cube_button(
            cube,
            style,
            act("choose_face", group, side),
            f"Change face {side + 1}: {cube_name(cube)}",
            f"face-{group}-{side}",
        )
        for side, cube in enumerate(cubes)
    ]
    return h.div[
        stepper(f"{dice.colour.title()} cubes", dice.number, allowed, "count", group),
        h.div(".house-faces", data_arrows=True)[faces],
    ]


def face_picker(rules: RuleSet, group: int, side: int) -> Node:
    return palette(Style.of(rules), rules.dice[group].colour, "set_face", group, side)


def _control(path: str, rules: RuleSet, fields: Mapping[str, str]) -> Node:
    setting, value = SETTINGS[path], setting_value(rules, path)
    if isinstance(value, bool):
        return switch(setting.label, value, act("switch", path))
    if path in TYPED:
        typing = act("type_number", path)
        return field(setting.label, path, fields, typing, inputmode="numeric", maxlength=9)
    allowed = range(setting.least, setting.most + 1)
    return stepper(setting.label, value, allowed, "set_number", path)

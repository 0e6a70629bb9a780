"""The list of a player's house rules, and the ready-made sets to start from."""

from dataclasses import replace

import htpy as h
from htpy import Node

from swapsolve.core.route import link_to
from swapsolve.equations.rules.cubes import SIGNS, face_label
from swapsolve.equations.rules.rule_forms import rules_to_link
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.equations.rules.variations import choice_title
from swapsolve.storage.profile import Profile
from swapsolve.web.equations.house.shelf import editor_link, house_shelf
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.shelves import delete_with_undo
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button, link_button, tile


class HouseList(Screen):
    title = "House rules"
    parent = "#/equations/new"

    def on_delete(self, rules_id: str) -> None:
        delete_with_undo(self.app, house_shelf(self.profile), rules_id)

    def view(self) -> Node:
        own = house_shelf(self.profile).by_name()
        rows = [
            _row(kept.id, replace(kept.value, own_title=name), self.profile)
            for name, kept in own.items()
        ]
        starts = [
            tile(rules.title, _summary(rules), editor_link(rules), "cube")
            for rules in READY_MADE.values()
        ]
        return h.div(".stack")[
            h.section(".panel")[h.h2["Your rules"], h.ul(".rows")[rows]]
            if own
            else h.p(".lead")["Choose the cubes, the Goal, the clocks and the points."],
            h.h2["Make new rules from…"],
            h.div(".tiles")[starts],
        ]


def _summary(rules: RuleSet) -> str:
    shown = {face for dice in rules.dice if dice.number for face in dice.faces}
    signs = " ".join(face_label(sign, rules.power_label) for sign in SIGNS if sign in shown)
    return ", ".join(
        [f"{rules.cube_count} cubes with {signs}", *map(str, map(choice_title, rules.variations))]
    )


def _row(rules_id: str, rules: RuleSet, owner: Profile) -> Node:
    name = rules.own_title
    play = link_to("equations/new", rules=rules_to_link(rules))
    return h.li[
        h.span(".house-name")[h.strong[name], " ", h.small(".soft")[_summary(rules)]],
        h.span(".cluster")[
            link_button("Play", play, kind="primary", picture="play", aria_label=f"Play {name}"),
            link_button(
                "Edit",
                editor_link(rules, rules_id, owner),
                picture="edit",
                aria_label=f"Edit {name}",
            ),
            icon_button("delete", f"Delete {name}", act("delete", rules_id)),
        ],
    ]

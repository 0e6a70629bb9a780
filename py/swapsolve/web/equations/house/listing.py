"""The list of a player's house rules, and the ready-made sets to start from."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.play.equations.matches import NEW_LINK
from swapsolve.storage.shelf import Kept
from swapsolve.web.equations.house.shelf import HOUSE_RULES, editor_link, play_link
from swapsolve.web.equations.house.words import summary
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.shelves import delete_with_undo, twin_note
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button, icon_link, link_button, tile


class HouseList(Screen):
    title = _("House rules")
    parent = NEW_LINK

    def delete(self, rules_id: str) -> None:
        delete_with_undo(self.app, self.profile.shelf(HOUSE_RULES), rules_id)

    def view(self) -> Node:
        rows = [self._row(*named) for named in self.profile.shelf(HOUSE_RULES).by_name().items()]
        starts = [
            tile(rules.title, summary(rules), editor_link(rules), "cube")
            for rules in READY_MADE.values()
        ]
        return h.div(".stack")[
            h.section(".panel")[h.h2[_("Your rules")], h.ul(".rows")[rows]]
            if rows
            else h.p(".lead")[_("Choose the cubes, the Goal, the clocks and the points.")],
            h.h2[_("Make new rules from…")],
            h.div(".tiles")[starts],
        ]

    def _row(self, name: str, kept: Kept[RuleSet]) -> Node:
        play, edit = play_link(kept.id), editor_link(kept.value, kept.id, self.profile)
        label = pgettext("rule set", "Play {name}", name=name)
        return h.li[
            h.span(".house-name")[
                h.strong(translate="no")[name],
                " ",
                h.small(".soft")[summary(kept.value)],
                twin_note(kept),
            ],
            h.span(".cluster")[
                link_button(_("Play"), play, kind="primary", picture="play", aria_label=label),
                icon_link("edit", _("Edit {name}", name=name), edit),
                icon_button("delete", _("Delete {name}", name=name), act(self.delete, kept.id)),
            ],
        ]

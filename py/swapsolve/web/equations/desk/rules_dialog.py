"""The desk's choice of rule set, Open Now and variations."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, div, h3

from swapsolve.core.messages import _, listed
from swapsolve.equations.rules.choices import (
    added_variations,
    allowed_choices,
    carried_over,
    choice_title,
    toggled,
)
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.web.equations.house.shelf import rule_sets
from swapsolve.web.equations.house.words import title_of
from swapsolve.web.equations.variation_picker import variation_switches
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import choices, switch


class RulesDialog:
    def __init__(self, app: App, rules: RuleSet, changed: Callable[[RuleSet], None]) -> None:
        self._app = app
        self._sets = rule_sets(app.profiles.current)
        self._rules = rules
        self._changed = changed

    def view(self) -> Node:
        rules, sets = self._rules, self._sets
        switches = partial(replace, open_now=rules.open_now, variations=rules.variations)
        chosen = next((key for key, one in sets.items() if switches(one) == rules), None)
        titles = {key: title_of(one) for key, one in sets.items()}
        note = _("Now may take any number of cubes.")
        return div(".stack")[
            choices(_("Rule set"), titles, chosen, self.choose_rules),
            switch(_("Open Now"), rules.open_now, act(self.flip_open_now), note=note),
            bool(allowed_choices(rules))
            and [h3[_("Variations")], variation_switches(rules, self.toggle)],
        ]

    def choose_rules(self, key: str) -> None:
        old, new = self._rules, self._sets.get(key, self._rules)
        new = replace(carried_over(old, new), open_now=old.open_now or new.open_now)
        self._change(new)
        if lost := [one for one in added_variations(old) if one not in new.variations]:
            names = listed(map(choice_title, lost))
            self._app.notify(_("Not played under these rules: {variations}.", variations=names))

    def flip_open_now(self) -> None:
        self._change(replace(self._rules, open_now=not self._rules.open_now))

    def toggle(self, choice: str) -> None:
        self._change(toggled(self._rules, choice))

    def _change(self, rules: RuleSet) -> None:
        self._rules = rules
        self._changed(rules)

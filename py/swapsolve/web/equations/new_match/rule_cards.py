"""The rule sets, as cards to choose from."""

from collections.abc import Callable, Iterable

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, series
from swapsolve.equations.rules.rulesets import DIVISION_NAMES, DIVISIONS, READY_MADE, STEPS
from swapsolve.web.equations.house.shelf import HOUSE
from swapsolve.web.equations.house.words import cubes_in_words, differences, title_of
from swapsolve.web.equations.new_match.form import LINKED, RuleSets
from swapsolve.web.ui.controls import choices, link_button

_ABOUT: dict[str, Words] = {
    "plus-minus": _("+ −  From age 6"),
    "times": "+ − ×",
    "divide": "+ − × ÷",
    "powers": "+ − × ÷ * √",
    "classic": _("The full game"),
    "basic": _("No variations or clocks"),
    "elementary": _("Whole powers and roots"),
    "middle": _("Any real value"),
    "junior": _("Turned cubes, and towers"),
    LINKED: _("Not saved here"),
}


def rule_cards(sets: RuleSets, chosen: str, choose: Callable[[str], None]) -> Node:
    def card(key: str) -> Node:
        rules = sets[key]
        division = rules.division if key in READY_MADE else None
        title = DIVISION_NAMES[division] if division else title_of(rules)
        return [h.strong[title], " ", h.small[_ABOUT.get(key) or cubes_in_words(rules)]]

    def group(label: Words, keys: Iterable[str]) -> Node:
        cards = {key: card(key) for key in keys}
        return choices(label, cards, chosen, choose) if cards else None

    made_from, changes = READY_MADE[sets[chosen].name].title, series(differences(sets[chosen]))
    note = _("As {rules}, but with: {changes}", rules=made_from, changes=changes)
    return h.div(".rule-sets.stack")[
        group(_("Step by step"), (rules.name for rules in STEPS)),
        group(_("Tournament"), (rules.name for rules in DIVISIONS)),
        group(_("House rules"), (key for key in sets if key not in READY_MADE)),
        h.p("#differences.soft")[note] if changes else None,
        link_button(_("Make house rules"), HOUSE, kind="quiet", picture="edit"),
    ]

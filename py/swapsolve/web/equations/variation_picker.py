"""Variations as cards to pick from, each with its one-line explanation and an example."""

from collections.abc import Callable, Collection, Iterable, Sequence

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, listed
from swapsolve.equations.rules.choices import (
    allowed_choices,
    argument_title,
    by_variation,
    choice_title,
    variation_named,
)
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.equations.rules.variations import Variation
from swapsolve.web.ui.actions import act


def variation_picker(
    choices: Sequence[str],
    action: Callable[[str], object],
    chosen: Collection[str] | None = None,
) -> Node:
    """A tap calls the action with a choice such as "base=8". `chosen` makes the cards switches."""
    cards = [h.li[_card(ways, action, chosen)] for ways in by_variation(choices).values()]
    return h.ul(".variations", data_arrows=True)[cards]


def variation_switches(rules: RuleSet, toggle: Callable[[str], object]) -> Node:
    """All that these rules allow, apart from those that they always play."""
    always = READY_MADE[rules.name].variations
    others = [choice for choice in allowed_choices(rules) if choice not in always]
    note = _("Always on: {variations}.", variations=listed(map(choice_title, always)))
    return [h.p[note] if always else None, variation_picker(others, toggle, rules.variations)]


def _card(ways: list[str], action: Callable[[str], object], chosen: Collection[str] | None) -> Node:
    def picking(choice: str) -> dict[str, h.Attribute]:
        pressed = None if chosen is None else str(choice in chosen).lower()
        return {"type": "button", "aria-pressed": pressed, **act(action, choice)}

    variation = variation_named(ways[0])
    words = _explained(variation.title, variation)
    if variation.name in variation.choices:
        return h.button(".variation", picking(variation.name))[words]
    return h.div(".variation")[
        words,
        h.span(".cluster")[
            [
                h.button(".choice", picking(choice), aria_label=choice_title(choice))[
                    argument_title(choice)
                ]
                for choice in ways
            ]
        ],
    ]


def _explained(title: Words, variation: Variation) -> Node:
    example = h.span(".variation-example")[variation.example]
    return [h.strong[title], " ", h.span[variation.explanation], " ", example]


def variations_explained(choices: Iterable[str]) -> Node:
    """The variations in force, to read."""
    return h.ul(".variations")[
        [
            h.li[h.div(".variation")[_explained(choice_title(choice), variation_named(choice))]]
            for choice in choices
        ]
    ]

"""The screen on which a player chooses a game: its size, its variations, or another way to play."""

import json
from dataclasses import replace
from typing import Any, Literal

from htpy import Node, div, h2, nav, p, span

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.core.saved import compact
from swapsolve.play.shapes import links
from swapsolve.play.shapes.saved import DECKS, Choice, read_choice, save_choice, saved_choice
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.setup import (
    BEGINNER_LENGTH,
    LENGTHS,
    SIDES,
    USUAL_LENGTH,
    Setup,
    Variation,
)
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, link_button, stepper, switch, tile

VARIATIONS = {
    Variation.AS_DEALT: (pgettext("variation", "As dealt"), _("An equation may land upside down.")),
    Variation.EXPANSION: (pgettext("variation", "Expansion"), _("More equations go in the deck.")),
    Variation.FOURTH_SHAPE: (pgettext("variation", "Fourth shape"), _("Diamonds join in.")),
    Variation.DRAW: (
        pgettext("variation", "Draw"),
        _("Start with no equations. Draw as few as you can."),
    ),
    Variation.FEW: (
        pgettext("variation", "Few equations"),
        _("Win with as few different equations as you can."),
    ),
    Variation.ANY_NUMBER: (
        pgettext("variation", "Any number"),
        _("Choose how many cards and equations."),
    ),
    Variation.COLOURS: (pgettext("variation", "Colours"), _("Colours have equations too.")),
    Variation.RECTANGLE: (
        pgettext("variation", "Rectangle"),
        _("Swap along rows and down columns."),
    ),
    Variation.OWN: (pgettext("variation", "Own equations"), _("Play with a deck that you wrote.")),
}
_MATCHES = {Match.EITHER: _("Shape or colour"), Match.BOTH: _("Shape and colour")}


_OTHER_WAYS = (
    (_("Course"), _("From first swaps to algebra"), links.COURSE, "map"),
    (_("Daily puzzle"), _("The same for everyone today"), links.DAILY, "calendar"),
    (_("Endless"), _("Puzzles at four levels"), links.ENDLESS, "endless"),
    (_("Lab"), _("Which equations can win?"), links.LAB, "lab"),
)
Size = Literal["length", "count", "rows", "columns"]


class NewGame(Screen):
    title = _("New game")
    parent = links.TABLE

    def open(self) -> None:
        named = self.profile.shelf(DECKS).by_name().items()
        self.decks = {deck.id: (name, deck.value) for name, deck in named if deck.value}
        self.fields["choice"] = compact(saved_choice(self.profile).to_json())
        self.form.keep("shapes")
        self.setup, self.deck = read_choice(json.loads(self.fields["choice"]), self.profile)
        wanted = self.profile.shelf(DECKS).find(self.route.get("deck"))
        if wanted and wanted.id in self.decks:
            self._bring_deck(wanted.id)
            self.app.set_link(links.NEW_GAME)

    def toggle(self, variation: Variation) -> None:
        setup = self.setup
        if setup.has(variation):
            self._use(_without(setup, variation))
            return
        if variation is Variation.OWN:
            self.deck = self._usable_deck()
            setup = self._with_deck(self.deck)
        if variation is Variation.ANY_NUMBER:
            setup = replace(setup, count=setup.equation_count)
        self._use(replace(setup, variations=setup.variations | {variation}))

    def set_size(self, size: Size, number: int) -> None:
        change: dict[str, Any] = {size: number}
        self._use(replace(self.setup, **change))

    def set_hard(self, hard: bool) -> None:
        self._use(replace(self.setup, hard=hard))

    def flip_honest(self) -> None:
        self._use(replace(self.setup, honest=not self.setup.honest))

    def set_match(self, match: Match) -> None:
        self._use(replace(self.setup, match=match))

    def set_deck(self, deck: str) -> None:
        self._with_deck(deck).check()
        self.deck = deck
        self._use(self._with_deck(deck))

    def deal(self) -> None:
        save_choice(self.profile, Choice(self.setup, self.deck))
        self.form.done()
        self.app.go(links.DEAL_NOW, replace=True)

    def toolbar(self) -> Node:
        # In the bar it is always in reach, and covers nothing.
        return button(_("Deal"), act(self.deal), kind="primary", picture="shuffle")

    def view(self) -> Node:
        note = _("Some deals can’t be won. Spot them, and say so!")
        more = _("More ways to play")
        return div(".stack")[
            div(".panel.stack")[
                div(".setup-sizes")[self._cards(), self._equations()],
                switch(_("Honest shuffle"), self.setup.honest, act(self.flip_honest), note=note),
            ],
            h2[_("Variations")],
            div(".setup-variations")[map(self._variation, VARIATIONS)],
            h2[more],
            nav(".tiles", aria_label=more)[(tile(*way) for way in _OTHER_WAYS)],
        ]

    def _use(self, setup: Setup) -> None:
        self.setup = setup
        self.fields["choice"] = compact(Choice(setup, self.deck).to_json())

    def _stepper(self, label: Words, size: Size, value: int, allowed: range) -> Node:
        return stepper(label, value, allowed, self.set_size, size)

    def _cards(self) -> Node:
        setup = self.setup
        if setup.has(Variation.RECTANGLE):
            return [
                self._stepper(_("Rows"), "rows", setup.rows, SIDES),
                self._stepper(_("Columns"), "columns", setup.columns, SIDES),
            ]
        if setup.has(Variation.ANY_NUMBER):
            return self._stepper(_("Cards"), "length", setup.length, LENGTHS)
        length: Size = "length"
        lengths = {cards: str(cards) for cards in (BEGINNER_LENGTH, USUAL_LENGTH)}
        return choices(_("Cards"), lengths, setup.length, self.set_size, length)

    def _equations(self) -> Node:
        setup = self.setup
        label = (
            _("Equations of each kind") if setup.colour_match else pgettext("cards", "Equations")
        )
        if setup.has(Variation.DRAW):
            return p(".soft")[_("You draw the equations as you play.")]
        if setup.has(Variation.ANY_NUMBER):
            return self._stepper(
                label, "count", setup.equation_count, range(1, len(setup.deck) + 1)
            )
        if setup.has(Variation.OWN):
            return p(".soft")[_("Your whole deck is dealt.")]
        easy, hard = (replace(setup, hard=hard).usual_count for hard in (False, True))
        counts = {False: _("{number} · easy", number=easy), True: _("{number} · hard", number=hard)}
        return choices(label, counts, setup.hard, self.set_hard)

    def _variation(self, variation: Variation) -> Node:
        name, note = VARIATIONS[variation]
        is_on = self.setup.has(variation)
        reason = None if is_on else self._why_not(variation)
        toggle = act(self.toggle, variation)
        return div(".panel.stack", id=f"variation-{variation}")[
            switch(name, is_on, toggle, note=reason or note, disabled=reason is not None),
            self._options(variation, is_on),
        ]

    def _options(self, variation: Variation, is_on: bool) -> Node:
        if variation is Variation.COLOURS and is_on:
            return choices(
                pgettext("how cards fit an equation", "Match"),
                _MATCHES,
                self.setup.match,
                self.set_match,
            )
        if variation is not Variation.OWN:
            return None
        names = {deck: span(translate="no")[name] for deck, (name, _cards) in self.decks.items()}
        return [
            choices(_("Deck"), names, self.deck, self.set_deck) if is_on else None,
            link_button(_("Write a deck"), links.DECKS, picture="edit"),
        ]

    def _why_not(self, variation: Variation) -> Words | None:
        if variation is not Variation.OWN:
            return self.setup.clash(variation)
        if not self.decks:
            return _("Write a deck first.")
        return self._with_deck(self._usable_deck()).clash(variation)

    def _with_deck(self, deck: str) -> Setup:
        return replace(self.setup, own=self.decks[deck][1])

    def _usable_deck(self) -> str:
        """The last deck used or, if that clashes with a variation, another that does not."""
        decks = [deck for deck in (self.deck, *self.decks) if deck in self.decks]
        return min(decks, key=lambda deck: bool(self._with_deck(deck).clash(Variation.OWN)))

    def _bring_deck(self, deck: str) -> None:
        """Switch a deck on, and with that switch off whatever it cannot be played with."""
        own = replace(self._with_deck(deck), variations=frozenset({Variation.OWN}))
        kept = {variation for variation in self.setup.variations if not own.clash(variation)}
        self.deck = deck
        self._use(replace(own, variations=own.variations | kept))


def _without(setup: Setup, variation: Variation) -> Setup:
    if variation is Variation.ANY_NUMBER:
        length = min((BEGINNER_LENGTH, USUAL_LENGTH), key=lambda usual: abs(usual - setup.length))
        setup = replace(setup, length=length)
    return replace(setup, variations=setup.variations - {variation})

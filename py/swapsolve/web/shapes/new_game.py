"""The screen on which a player chooses a game: its size, its variations, or another way to play."""

from dataclasses import replace

from htpy import Node, div, h2, nav, p

from swapsolve.core.messages import Words
from swapsolve.play.shapes.links import DEAL_NOW, DECKS, PLACES, TABLE
from swapsolve.play.shapes.saved import own_decks, save_setup, saved_setup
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
    Variation.AS_DEALT: ("As dealt", "An equation may land upside down."),
    Variation.EXPANSION: ("Expansion", "More equations go in the deck."),
    Variation.FOURTH_SHAPE: ("Fourth shape", "Diamonds join in."),
    Variation.DRAW: ("Draw", "Start with no equations. Draw as few as you can."),
    Variation.FEW: ("Few equations", "Win with as few different equations as you can."),
    Variation.ANY_NUMBER: ("Any number", "Choose how many cards and equations."),
    Variation.COLOURS: ("Colours", "Colours have equations too."),
    Variation.RECTANGLE: ("Rectangle", "Swap along rows and down columns."),
    Variation.OWN: ("Own equations", "Play with a deck that you wrote."),
}
_MATCHES = {Match.EITHER: "Shape or colour", Match.BOTH: "Shape and colour"}


class NewGame(Screen):
    title = "New game"
    parent = TABLE

    def open(self) -> None:
        self.decks = {name: cards for name, cards in own_decks(self.profile).items() if cards}
        self.setup = saved_setup(self.profile)
        if self.setup.own not in self.decks.values():
            self.setup = replace(_without(self.setup, Variation.OWN), own=())
        if self.route.get("deck") in self.decks:
            self._bring_deck(self.route.get("deck"))

    def on_toggle(self, name: str) -> None:
        variation, setup = Variation(name), self.setup
        if setup.has(variation):
            self.setup = _without(setup, variation)
            return
        if variation is Variation.OWN:
            setup = self._with_usable_deck()
        if variation is Variation.ANY_NUMBER:
            setup = replace(setup, count=setup.equation_count)
        self.setup = replace(setup, variations=setup.variations | {variation})

    def on_length(self, length: str) -> None:
        self.setup = replace(self.setup, length=int(length))

    def on_count(self, count: str) -> None:
        self.setup = replace(self.setup, count=int(count))

    def on_rows(self, rows: str) -> None:
        self.setup = replace(self.setup, rows=int(rows))

    def on_columns(self, columns: str) -> None:
        self.setup = replace(self.setup, columns=int(columns))

    def on_hard(self, hard: str) -> None:
        self.setup = replace(self.setup, hard=hard == "True")

    def on_honest(self) -> None:
        self.setup = replace(self.setup, honest=not self.setup.honest)

    def on_match(self, match: str) -> None:
        self.setup = replace(self.setup, match=Match(match))

    def on_deck(self, name: str) -> None:
        setup = replace(self.setup, own=self.decks[name])
        setup.check()
        self.setup = setup

    def on_deal(self) -> None:
        save_setup(self.profile, self.setup)
        self.app.go(DEAL_NOW, replace=True)

    def view(self) -> Node:
        honest_note = "Some deals can’t be won. Spot them, and say so!"
        return div(".stack.shapes-setup")[
            div(".panel.stack")[
                div(".setup-sizes")[self._cards(), self._equations()],
                switch("Honest shuffle", self.setup.honest, act("honest"), note=honest_note),
            ],
            div(".setup-deal")[button("Deal", act("deal"), kind="primary", picture="shuffle")],
            h2["Variations"],
            div(".setup-variations")[map(self._variation, VARIATIONS)],
            h2["More ways to play"],
            nav(".tiles", aria_label="More ways to play")[(tile(*place) for place in PLACES)],
        ]

    def _cards(self) -> Node:
        setup = self.setup
        if setup.has(Variation.RECTANGLE):
            return [
                stepper("Rows", setup.rows, SIDES, "rows"),
                stepper("Columns", setup.columns, SIDES, "columns"),
            ]
        if setup.has(Variation.ANY_NUMBER):
            return stepper("Cards", setup.length, LENGTHS, "length")
        lengths = {length: str(length) for length in (BEGINNER_LENGTH, USUAL_LENGTH)}
        return choices("Cards", lengths, setup.length, "length")

    def _equations(self) -> Node:
        setup = self.setup
        label = "Equations of each kind" if setup.colour_match else "Equations"
        if setup.has(Variation.DRAW):
            return p(".soft")["You draw the equations as you play."]
        if setup.has(Variation.ANY_NUMBER):
            return stepper(label, setup.equation_count, range(1, len(setup.deck) + 1), "count")
        if setup.has(Variation.OWN):
            return p(".soft")["Your whole deck is dealt."]
        easy, hard = (replace(setup, hard=hard).usual_count for hard in (False, True))
        return choices(label, {False: f"{easy} · easy", True: f"{hard} · hard"}, setup.hard, "hard")

    def _variation(self, variation: Variation) -> Node:
        name, note = VARIATIONS[variation]
        is_on = self.setup.has(variation)
        reason = None if is_on else self._why_not(variation)
        toggle = act("toggle", variation)
        return div(".panel.stack", id=f"variation-{variation}")[
            switch(name, is_on, toggle, note=reason or note, disabled=reason is not None),
            self._options(variation, is_on),
        ]

    def _options(self, variation: Variation, is_on: bool) -> Node:
        if variation is Variation.COLOURS and is_on:
            return choices("Match", _MATCHES, self.setup.match, "match")
        if variation is not Variation.OWN:
            return None
        chosen = next((name for name, deck in self.decks.items() if deck == self.setup.own), None)
        return [
            choices("Deck", {name: name for name in self.decks}, chosen, "deck") if is_on else None,
            link_button("Write a deck", DECKS, picture="edit"),
        ]

    def _why_not(self, variation: Variation) -> Words | None:
        if variation is not Variation.OWN:
            return self.setup.clash(variation)
        return self._with_usable_deck().clash(variation) if self.decks else "Write a deck first."

    def _with_usable_deck(self) -> Setup:
        """With the last deck used or, if that clashes with a variation, another that does not."""
        decks = filter(None, (self.setup.own, *self.decks.values()))
        setups = (replace(self.setup, own=deck) for deck in decks)
        return min(setups, key=lambda setup: bool(setup.clash(Variation.OWN)), default=self.setup)

    def _bring_deck(self, name: str) -> None:
        """Switch a deck on, and with that switch off whatever it cannot be played with."""
        own = replace(self.setup, variations=frozenset({Variation.OWN}), own=self.decks[name])
        kept = {variation for variation in self.setup.variations if not own.clash(variation)}
        self.setup = replace(own, variations=own.variations | kept)


def _without(setup: Setup, variation: Variation) -> Setup:
    if variation is Variation.ANY_NUMBER:
        length = min((BEGINNER_LENGTH, USUAL_LENGTH), key=lambda usual: abs(usual - setup.length))
        setup = replace(setup, length=length)
    return replace(setup, variations=setup.variations - {variation})

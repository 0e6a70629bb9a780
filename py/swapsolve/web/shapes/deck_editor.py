"""The player's own decks: the list of them, and the editor of one. Every change is saved."""

from collections.abc import Iterable

from htpy import Node, a, div, form, h2, li, p, span, strong, ul
from htpy import button as html_button

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.play.shapes.links import DECKS, NEW_GAME
from swapsolve.play.shapes.saved import DECKS as OWN_DECKS
from swapsolve.play.shapes.saved import (
    Deck,
    drop_lemmas,
    keep_lemma,
    kept_lemmas,
    read_deck,
    save_deck,
)
from swapsolve.shapes.rules.cards import SHAPES, Equation
from swapsolve.shapes.rules.names import card_name, equation_name
from swapsolve.shapes.rules.notation import MAX_EQUATION_SIDE, MAX_EQUATIONS, read_equation
from swapsolve.storage.names import LONGEST_NAME, clean_name, unused_name
from swapsolve.storage.shelf import Kept
from swapsolve.web.shapes.pieces import equation_card, mark, small_board
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field, fold, icon_button, link_button, submit_button
from swapsolve.web.ui.shelves import delete_with_undo, twin_note

CARDS_SHOWN_IN_LIST = 6


class DeckList(Screen):
    title = "Your decks"
    parent = NEW_GAME

    def on_create(self) -> None:
        shelf = self.profile.shelf(OWN_DECKS)
        self.app.go(_editor_link(shelf.add(unused_name("My deck", shelf.by_name()), ()).id))

    def on_remove(self, left: str, right: str) -> None:
        dropped = drop_lemmas(self.profile, Equation(left, right))

        def restore() -> None:
            for lemma in dropped:
                keep_lemma(self.profile, lemma)

        self.app.notify("Shortcut removed.", offer=("Undo", restore))

    def view(self) -> Node:
        decks = self.profile.shelf(OWN_DECKS).by_name()
        shortcuts = dict.fromkeys(lemma.equation for lemma in kept_lemmas(self.profile))
        letters = self.app.preferences.letters
        return div(".stack")[
            p["Write your own equations, with one to three shapes on each side."],
            div[button("New deck", act("create"), kind="primary", picture="plus")],
            (self._deck(name, deck) for name, deck in decks.items()),
            [h2["Shortcuts you have kept"], _removable(shortcuts, letters)] if shortcuts else None,
        ]

    def _deck(self, name: str, deck: Kept[Deck]) -> Node:
        cards = deck.value
        letters = self.app.preferences.letters
        more = len(cards) - CARDS_SHOWN_IN_LIST
        return a(".panel.deck-link", href=_editor_link(deck.id))[
            strong[name],
            twin_note(deck),
            span(".deck-cards")[
                (equation_card(card, letters) for card in cards[:CARDS_SHOWN_IN_LIST]),
                f"and {more} more" if more > 0 else None,
                None if cards else "No equations yet",
            ],
        ]


class DeckEditor(Screen):
    title = "Write a deck"
    parent = DECKS

    def open(self) -> None:
        self.shelf = self.profile.shelf(OWN_DECKS)
        deck = self.shelf.find(self.route.get("name"))
        if deck is None:
            raise Refusal("There is no deck of that name here. It may be another player’s.")
        self._opened, self.fields["name"] = deck, deck.name
        #: The equation being tapped in, such as "SC=".
        self.draft = ""

    @property
    def deck(self) -> Kept[Deck]:
        # Read afresh, so that two tabs add to each other's work.
        return self.shelf.get(self._opened.id) or self._opened

    @property
    def cards(self) -> Deck:
        return self.deck.value

    def on_key(self, key: str) -> None:
        side = self.draft.rpartition("=")[2]
        if key == "=" and (not side or "=" in self.draft):
            raise Refusal("Put shapes on both sides of one = sign.")
        if key != "=" and len(side) == MAX_EQUATION_SIDE:
            raise Refusal(f"A side can have {MAX_EQUATION_SIDE} shapes at most.")
        self.draft += key
        self.say("equals" if key == "=" else card_name(key, self.app.preferences.letters))

    def on_erase(self) -> None:
        self.draft = self.draft[:-1]

    def on_add(self) -> None:
        if not self.draft.partition("=")[2]:
            raise Refusal("Tap some shapes, then =, then some more shapes.")
        self._add((read_equation(self.draft),))
        self.draft = ""

    def on_add_typed(self) -> None:
        cards = read_deck(self.fields.get("typed", ""))
        if not cards:
            raise Refusal("Type an equation first, like SC=S.")
        self._add(cards)
        self.fields["typed"] = ""

    def on_remove(self, left: str, right: str) -> None:
        card = Equation(left, right)
        save_deck(self.profile, self.deck, tuple(kept for kept in self.cards if kept != card))
        self.app.notify("Equation removed.", offer=("Undo", lambda: self._add((card,))))
        self.app.focus("deck-key-T")

    def on_rename(self) -> None:
        name = clean_name(self.fields["name"])
        deck = self.deck
        others = [other.name for other in self.shelf.all() if other.id != deck.id]
        if unused_name(name, others) != name:
            raise Refusal("You have a deck of that name already.")
        self.fields["name"] = self.shelf.update(deck, deck.value, name=name).name
        self.app.confirm_saved("Name saved.")

    def on_delete(self) -> None:
        self.app.go(DECKS, replace=True)
        delete_with_undo(self.app, self.shelf, self.deck.id)

    def view(self) -> Node:
        cards = self.cards
        play_link = link_to("shapes/new", deck=self.deck.name)
        return div(".stack")[
            form(".deck-form", act("rename"))[
                field("Name", "name", self.fields, maxlength=LONGEST_NAME),
                submit_button("Rename", kind="plain"),
            ],
            div(".panel.stack")[self._draft(), self._keypad()],
            fold("typed", "Type equations instead", self._typing()),
            h2[f"In this deck: {len(cards)}"],
            _removable(cards, self.app.preferences.letters) if cards else None,
            div(".cluster")[
                link_button("Play with it", play_link, picture="play") if cards else None,
                button("Delete deck", act("delete"), kind="danger", picture="delete"),
            ],
        ]

    def _add(self, cards: tuple[Equation, ...]) -> None:
        deck = list(self.cards)
        before = len(deck)
        for card in cards:
            if card not in deck and Equation(card.right, card.left) not in deck:
                deck.append(card)
        if len(deck) == before:
            raise Refusal("That is in the deck already.")
        if len(deck) > MAX_EQUATIONS:
            raise Refusal(f"A deck can have {MAX_EQUATIONS} equations at most.")
        save_deck(self.profile, self.deck, tuple(deck))
        self.sound("move")
        self.say(f"Added. The deck has {len(deck)}.")

    def _draft(self) -> Node:
        left, equals, right = self.draft.partition("=")
        letters = self.app.preferences.letters
        return div(".deck-draft")[
            span(".equation-card")[
                small_board(left, letters) if left else span(".deck-blank")["Tap shapes below"],
                span(".equals")[equals],
                small_board(right, letters) if right else None,
            ]
        ]

    def _keypad(self) -> Node:
        letters = self.app.preferences.letters
        keys = [(shape, card_name(shape, letters), mark(shape, letters)) for shape in SHAPES]
        return div(".deck-keys", data_arrows=True)[
            (
                html_button(
                    ".shape-card",
                    act("key", key, repeat=True),
                    id=f"deck-key-{key}",
                    type="button",
                    aria_label=label,
                )[face]
                for key, label, face in [*keys, ("=", "equals", "=")]
            ),
            icon_button("erase", "Erase", act("erase", repeat=True)),
            button("Add", act("add"), kind="primary", picture="plus"),
        ]

    def _typing(self) -> Node:
        note = "T is a triangle, S a square, C a circle and D a diamond: SC=S, TTT=CD"
        return form(".deck-form", act("add_typed"))[
            field("Equations", "typed", self.fields, note=note, rows=2),
            submit_button("Add these", kind="plain"),
        ]


def _removable(cards: Iterable[Equation], letters: bool) -> Node:
    """Each card has a button that calls `on_remove` with its two sides."""

    def item(card: Equation) -> Node:
        label = f"Remove {equation_name(card, letters)}"
        return li[equation_card(card, letters), icon_button("close", label, act("remove", *card))]

    return ul(".deck-cards")[map(item, cards)]


def _editor_link(deck_id: str) -> str:
    return link_to("shapes/decks", name=deck_id)

"""The player's own decks: the list of them, and the editor of one. Every change is saved."""

from collections.abc import Callable, Iterable

from htpy import Node, a, div, form, h2, li, p, span, strong, ul
from htpy import button as html_button

from swapsolve.core.messages import _, ngettext, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.play.shapes.links import DECKS, NEW_GAME
from swapsolve.play.shapes.saved import DECKS as OWN_DECKS
from swapsolve.play.shapes.saved import Deck, drop_lemmas, keep_lemma, kept_lemmas, read_deck
from swapsolve.shapes.rules.cards import SHAPES, Equation
from swapsolve.shapes.rules.names import card_name, equation_name
from swapsolve.shapes.rules.notation import MAX_EQUATION_SIDE, MAX_EQUATIONS, read_equation
from swapsolve.storage.names import LONGEST_NAME, unused_name
from swapsolve.storage.shelf import Kept
from swapsolve.web.shapes.pieces import equation_card, mark, small_board
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.shelves import delete_with_undo, twin_note
from swapsolve.web.ui.actions import act, on_typing
from swapsolve.web.ui.controls import button, field, fold, icon_button, link_button, submit_button

CARDS_SHOWN_IN_LIST = 6


class DeckList(Screen):
    title = _("Your decks")
    parent = NEW_GAME

    def create(self) -> None:
        shelf = self.profile.shelf(OWN_DECKS)
        self.app.go(_editor_link(shelf.add(unused_name(str(_("My deck")), shelf.by_name()), ()).id))

    def remove(self, left: str, right: str) -> None:
        dropped = drop_lemmas(self.profile, Equation(left, right))

        def restore() -> None:
            for lemma in dropped:
                keep_lemma(self.profile, lemma)

        self.app.notify(_("Shortcut removed."), offer=(_("Undo"), restore))

    def view(self) -> Node:
        decks = self.profile.shelf(OWN_DECKS).by_name()
        shortcuts = dict.fromkeys(lemma.equation for lemma in kept_lemmas(self.profile))
        letters = self.app.preferences.letters
        return div(".stack")[
            p[_("Write your own equations, with one to three shapes on each side.")],
            div[button(_("New deck"), act(self.create), kind="primary", picture="plus")],
            (self._deck(name, deck) for name, deck in decks.items()),
            [h2[_("Shortcuts you have kept")], _removable(shortcuts, letters, self.remove)]
            if shortcuts
            else None,
        ]

    def _deck(self, name: str, deck: Kept[Deck]) -> Node:
        cards = deck.value
        letters = self.app.preferences.letters
        more = len(cards) - CARDS_SHOWN_IN_LIST
        return a(".panel.deck-link", href=_editor_link(deck.id))[
            strong(translate="no")[name],
            twin_note(deck),
            span(".deck-cards")[
                (equation_card(card, letters) for card in cards[:CARDS_SHOWN_IN_LIST]),
                ngettext("and {count} more", "and {count} more", more) if more > 0 else None,
                None if cards else _("No equations yet"),
            ],
        ]


class DeckEditor(Screen):
    title = _("Write a deck")
    parent = DECKS

    def open(self) -> None:
        self.shelf = self.profile.shelf(OWN_DECKS)
        deck = self.shelf.find(self.route.get("name"))
        if deck is None:
            raise Refusal(_("There is no deck of that name here. It may be another player’s."))
        self._opened, self.fields["name"] = deck, deck.name
        self.fields["draft"] = ""
        self.form.keep(f"deck:{deck.id}")

    @property
    def draft(self) -> str:
        """The equation being tapped in, such as "SC="."""
        return self.fields["draft"]

    @property
    def deck(self) -> Kept[Deck]:
        # Read afresh, so that two tabs add to each other's work.
        return self.shelf.get(self._opened.id) or self._opened

    @property
    def cards(self) -> Deck:
        return self.deck.value

    def press_key(self, key: str) -> None:
        side = self.draft.rpartition("=")[2]
        if key == "=" and (not side or "=" in self.draft):
            raise Refusal(_("Put shapes on both sides of one = sign."))
        if key != "=" and len(side) == MAX_EQUATION_SIDE:
            raise Refusal(_("A side can have {most} shapes at most.", most=MAX_EQUATION_SIDE))
        self.fields["draft"] += key
        self.app.say(_("equals") if key == "=" else card_name(key, self.app.preferences.letters))

    def erase(self) -> None:
        self.fields["draft"] = self.draft[:-1]

    def add(self) -> None:
        if not self.draft.partition("=")[2]:
            raise Refusal(_("Tap some shapes, then =, then some more shapes."))
        self._add((read_equation(self.draft),))
        self.fields["draft"] = ""

    def add_typed(self) -> None:
        cards = read_deck(self.fields.get("typed", ""))
        if not cards:
            raise Refusal(_("Type an equation first, like SC=S."))
        self._add(cards)
        self.fields["typed"] = ""

    def remove(self, left: str, right: str) -> None:
        card = Equation(left, right)
        self.shelf.update(self.deck, tuple(kept for kept in self.cards if kept != card))
        self.app.notify(_("Equation removed."), offer=(_("Undo"), lambda: self._add((card,))))
        self.app.focus("deck-key-T")

    def rename(self, name: str) -> None:
        """An empty box is only on its way to a new name."""
        if name.strip():
            self.shelf.update(self.deck, self.cards, name=name)

    def delete(self) -> None:
        self.app.go(DECKS, replace=True)
        delete_with_undo(self.app, self.shelf, self.deck.id)

    def view(self) -> Node:
        cards = self.cards
        play_link = link_to("shapes/new", deck=self.deck.id)
        return div(".stack")[
            field(_("Name"), "name", self.fields, on_typing(self.rename), maxlength=LONGEST_NAME),
            div(".panel.stack")[self._draft(), self._keypad()],
            fold("typed", _("Type equations instead"), self._typing()),
            h2[_("In this deck: {number}", number=len(cards))],
            _removable(cards, self.app.preferences.letters, self.remove) if cards else None,
            div(".cluster")[
                link_button(_("Play with it"), play_link, picture="play") if cards else None,
                button(_("Delete deck"), act(self.delete), kind="danger", picture="delete"),
            ],
        ]

    def _add(self, cards: tuple[Equation, ...]) -> None:
        deck = list(self.cards)
        before = len(deck)
        for card in cards:
            if card not in deck and Equation(card.right, card.left) not in deck:
                deck.append(card)
        if len(deck) == before:
            raise Refusal(_("That is in the deck already."))
        if len(deck) > MAX_EQUATIONS:
            raise Refusal(_("A deck can have {most} equations at most.", most=MAX_EQUATIONS))
        self.shelf.update(self.deck, tuple(deck))
        self.app.sound("move")
        self.app.say(_("Added. The deck has {number}.", number=len(deck)))

    def _draft(self) -> Node:
        left, equals, right = self.draft.partition("=")
        letters = self.app.preferences.letters
        return div(".deck-draft")[
            span(".equation-card")[
                small_board(left, letters) if left else span(".deck-blank")[_("Tap shapes below")],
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
                    act(self.press_key, key, repeat=True),
                    id=f"deck-key-{key}",
                    type="button",
                    aria_label=label,
                )[face]
                for key, label, face in [*keys, ("=", _("equals"), "=")]
            ),
            icon_button("erase", _("Erase"), act(self.erase, repeat=True)),
            button(_("Add"), act(self.add), kind="primary", picture="plus"),
        ]

    def _typing(self) -> Node:
        note = _("T is a triangle, S a square, C a circle and D a diamond: SC=S, TTT=CD")
        return form(".deck-form", act(self.add_typed))[
            field(
                pgettext("cards", "Equations"), "typed", self.fields, note=note, rows=2, dir="ltr"
            ),
            submit_button(_("Add these"), kind="plain"),
        ]


def _removable(
    cards: Iterable[Equation], letters: bool, remove: Callable[[str, str], None]
) -> Node:
    def item(card: Equation) -> Node:
        label = _("Remove {equation}", equation=equation_name(card, letters))
        return li[equation_card(card, letters), icon_button("close", label, act(remove, *card))]

    return ul(".deck-cards")[map(item, cards)]


def _editor_link(deck_id: str) -> str:
    return link_to("shapes/decks", name=deck_id)

"""What a profile keeps for Shape Exchange between games: its set-up, decks and lemmas."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, read
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.lemmas import Lemma, read_lemma, write_lemma
from swapsolve.shapes.rules.notation import read_equations, write_equation, write_equations
from swapsolve.shapes.rules.setup import Setup, Variation, read_setup, write_setup
from swapsolve.storage.profile import Profile, Setting
from swapsolve.storage.shelf import ShelfFormat
from swapsolve.storage.versions import id_from

Deck = tuple[Equation, ...]

DECKS = ShelfFormat[Deck](
    "shape-decks",
    lambda data: read_deck(read(data, "equations", str)),
    lambda cards: {"equations": write_equations(cards)},
)
LEMMAS = ShelfFormat[Lemma](
    "lemmas",
    lambda data: read_lemma(read(data, "proof", str)),
    lambda lemma: {"proof": write_lemma(lemma)},
)
_SETUP = Setting("shapes.setup", JsonObject())
_KNOWS_GROWING = "shapes.knows-growing"


class Choice(NamedTuple):
    """How free play is dealt. The player's own deck is known by its id, and read afresh."""

    setup: Setup = Setup()
    deck: str = ""

    def to_json(self) -> JsonObject:
        return {**write_setup(self.setup), "deck": self.deck}


def read_choice(data: JsonObject, profile: Profile) -> Choice:
    """Without its deck, if that is gone or can no longer be dealt this way."""
    try:
        setup, deck_id = read_setup(data), read(data, "deck", str, "")
    except Refusal:
        return Choice()
    if not setup.has(Variation.OWN):
        return Choice(replace(setup, own=()), deck_id)
    for deck in profile.shelf(DECKS).all():
        # The first release saved only the deck's cards.
        if deck.value and (deck.id == deck_id if deck_id else deck.value == setup.own):
            with suppress(Refusal):
                replace(setup, own=deck.value).check()
                return Choice(replace(setup, own=deck.value), deck.id)
    return Choice(replace(setup, own=(), variations=setup.variations - {Variation.OWN}))


def saved_choice(profile: Profile) -> Choice:
    """The one last dealt from, or a beginner's."""
    return read_choice(profile.setting(_SETUP), profile)


def save_choice(profile: Profile, choice: Choice) -> None:
    choice.setup.check()
    profile.set_setting(_SETUP, choice.to_json())


def knows_growing(profile: Profile) -> bool:
    """Whether the game has shown this player a backward move."""
    return profile.total(_KNOWS_GROWING) > 0


def note_knows_growing(profile: Profile) -> None:
    if not knows_growing(profile):
        profile.add(_KNOWS_GROWING)


def own_decks(profile: Profile) -> dict[str, Deck]:
    return {name: kept.value for name, kept in profile.shelf(DECKS).by_name().items()}


def read_deck(text: str) -> tuple[Equation, ...]:
    cards = read_equations(text)
    if any(card.is_colour for card in cards):
        raise Refusal(_("A deck holds shape equations. Colour equations are dealt apart."))
    return cards


def kept_lemmas(profile: Profile) -> list[Lemma]:
    return list(
        {write_lemma(kept.value): kept.value for kept in profile.shelf(LEMMAS).all()}.values()
    )


def keep_lemma(profile: Profile, lemma: Lemma) -> None:
    """One equation may be kept with several proofs, as each holds in different games."""
    profile.shelf(LEMMAS).put(id_from(write_lemma(lemma)), lemma, write_equation(lemma.equation))


def drop_lemmas(profile: Profile, equation: Equation) -> list[Lemma]:
    """Remove every proof of an equation, and return them."""
    shelf = profile.shelf(LEMMAS)
    dropped = [kept for kept in shelf.all() if kept.value.equation == equation]
    for kept in dropped:
        shelf.remove(kept)
    return [kept.value for kept in dropped]

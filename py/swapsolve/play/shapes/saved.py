"""What a profile keeps for Shape Exchange between games: its set-up, decks and lemmas."""

from binascii import crc32
from contextlib import suppress
from dataclasses import replace

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, read
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.lemmas import Lemma, read_lemma, write_lemma
from swapsolve.shapes.rules.notation import read_equations, write_equation, write_equations
from swapsolve.shapes.rules.setup import Setup, read_setup, write_setup
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import Shelf

_SETUP = "shapes.setup"
_LEMMAS = "lemmas"
_KNOWS_GROWING = "shapes.knows-growing"


def saved_setup(profile: Profile) -> Setup:
    """The set-up last dealt from, or a beginner's."""
    try:
        return read_setup(profile.setting(_SETUP, {}))
    except Refusal:
        return Setup()


def save_setup(profile: Profile, setup: Setup) -> None:
    setup.check()
    profile.set_setting(_SETUP, write_setup(setup))


def knows_growing(profile: Profile) -> bool:
    """Whether the game has shown this player a backward move."""
    return profile.total(_KNOWS_GROWING) > 0


def note_knows_growing(profile: Profile) -> None:
    if not knows_growing(profile):
        profile.add(_KNOWS_GROWING)


def deck_shelf(profile: Profile) -> Shelf:
    return profile.shelf("shape-decks")


def own_decks(profile: Profile) -> dict[str, tuple[Equation, ...]]:
    return deck_shelf(profile).all(_read_deck)


def save_deck(profile: Profile, name: str, cards: tuple[Equation, ...]) -> str:
    """Returns the name as it was tidied. A set-up that deals from this deck follows its changes."""
    setup = saved_setup(profile)
    if setup.own and setup.own == own_decks(profile).get(name):
        # Unless it can no longer be dealt that way.
        with suppress(Refusal):
            save_setup(profile, replace(setup, own=cards))
    return deck_shelf(profile).put(name, {"equations": write_equations(cards)})


def read_deck(text: str) -> tuple[Equation, ...]:
    cards = read_equations(text)
    if any(card.is_colour for card in cards):
        raise Refusal("A deck holds shape equations. Colour equations are dealt apart.")
    return cards


def kept_lemmas(profile: Profile) -> list[Lemma]:
    return list(_lemmas_by_name(profile).values())


def keep_lemma(profile: Profile, lemma: Lemma) -> None:
    """One equation may be kept with several proofs, as each holds in different games."""
    proof = write_lemma(lemma)
    name = f"{write_equation(lemma.equation)} {crc32(proof.encode()):08x}"
    profile.shelf(_LEMMAS).put(name, {"proof": proof})


def drop_lemmas(profile: Profile, equation: Equation) -> list[Lemma]:
    """Remove every proof of an equation, and return them."""
    kept = _lemmas_by_name(profile).items()
    dropped = {name: lemma for name, lemma in kept if lemma.equation == equation}
    for name in dropped:
        profile.shelf(_LEMMAS).remove(name)
    return list(dropped.values())


def _lemmas_by_name(profile: Profile) -> dict[str, Lemma]:
    return profile.shelf(_LEMMAS).all(lambda data: read_lemma(read(data, "proof", str)))


def _read_deck(data: JsonObject) -> tuple[Equation, ...]:
    return read_deck(read(data, "equations", str))

"""Honest shuffles: a deal for a set-up, with no thought of whether it can be won."""

from itertools import zip_longest
from random import Random

from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import COLOURS, Equation, coloured
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.rules.decks import colour_deck
from swapsolve.shapes.rules.notation import MAX_EQUATIONS
from swapsolve.shapes.rules.setup import Setup, Variation


def shuffle(setup: Setup, rng: Random) -> Deal:
    setup.check()
    return Deal(_board(setup, rng), _equation_cards(setup, rng), setup.colour_match, setup.goal)


def _board(setup: Setup, rng: Random) -> Board:
    colours = COLOURS if setup.has(Variation.COLOURS) else [""]
    kinds = [coloured(colour, shape) for shape in setup.shapes for colour in colours]
    if setup.has(Variation.RECTANGLE):
        return tuple("".join(rng.choices(kinds, k=setup.columns)) for _ in range(setup.rows))
    return "".join(rng.choices(kinds, k=setup.length))


def _equation_cards(setup: Setup, rng: Random) -> tuple[Equation, ...]:
    cards = rng.sample(setup.deck, setup.equation_count)
    if setup.has(Variation.COLOURS):
        cards = _with_colour_cards(cards, setup, rng)
    if setup.has(Variation.AS_DEALT):
        cards = [rng.choice((card, card.turned)) for card in cards]
    # Turning one card of an own deck can make it the twin of another.
    return tuple(dict.fromkeys(cards))[:MAX_EQUATIONS]


def _with_colour_cards(shape_cards: list[Equation], setup: Setup, rng: Random) -> list[Equation]:
    deck = colour_deck(setup.has(Variation.EXPANSION))
    if setup.has(Variation.DRAW):
        # The two kinds take turns in the pile, so that both arrive early.
        turns = zip_longest(shape_cards, rng.sample(deck, len(deck)))
        return [card for turn in turns for card in turn if card]
    count = setup.count if setup.has(Variation.ANY_NUMBER) else setup.usual_count
    return shape_cards + rng.sample(deck, min(count, len(deck)))

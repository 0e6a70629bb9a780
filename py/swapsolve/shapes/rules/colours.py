"""The two colour games, each turned into plain equations on coloured cards."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from swapsolve.shapes.rules.cards import BASIC_SHAPES, COLOURS, Equation, coloured


class Match(StrEnum):
    """Whether a move needs a shape equation and a colour equation, or only one of the two."""

    BOTH = "both"
    EITHER = "either"


class Rule(NamedTuple):
    """A plain equation, and the indexes of the equation cards that allow it."""

    equation: Equation
    cards: tuple[int, ...]


def compile_rules(
    cards: Sequence[Equation], match: Match | None, shapes: str = BASIC_SHAPES
) -> tuple[Rule, ...]:
    """All that these shape and colour cards allow. In a colour game each must be a pair card."""
    if match is None:
        return tuple(Rule(card, (index,)) for index, card in enumerate(cards))
    upright = [card.forward for card in cards]
    return tuple(_match_both(upright) if match is Match.BOTH else _match_either(upright, shapes))


@lru_cache(maxsize=8)
def plain_equations(
    cards: tuple[Equation, ...], match: Match | None, shapes: str = BASIC_SHAPES
) -> tuple[Equation, ...]:
    """What a solver needs: equations on card kinds, the longer side first, without repeats."""
    rules = compile_rules(cards, match, shapes)
    return tuple(dict.fromkeys(rule.equation.forward for rule in rules))


def _match_both(cards: Sequence[Equation]) -> Iterator[Rule]:
    for (first, shape), (second, colour) in product(enumerate(cards), repeat=2):
        if colour.is_colour and not shape.is_colour:
            yield Rule(_painted(colour, shape), (first, second))


def _match_either(cards: Sequence[Equation], shapes: str) -> Iterator[Rule]:
    for index, card in enumerate(cards):
        for first, second in product(shapes if card.is_colour else COLOURS, repeat=2):
            # The trait that the card does not mention is kept from the first of the pair.
            kept = Equation(first + second, first)
            yield Rule(_painted(card, kept) if card.is_colour else _painted(kept, card), (index,))


def _painted(colours: Equation, shapes: Equation) -> Equation:
    return Equation(
        "".join(map(coloured, colours.left, shapes.left)),
        "".join(map(coloured, colours.right, shapes.right)),
    )

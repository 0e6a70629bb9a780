"""What a player asks for before a deal: the variations, and how many cards and equations."""

from dataclasses import dataclass
from enum import StrEnum

from swapsolve.core.messages import Message, _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged, JsonObject, checked, read, read_list, read_record
from swapsolve.shapes.rules.cards import BASIC_SHAPES, SHAPES, Equation
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import COLOURS_NEED_PAIRS, Goal
from swapsolve.shapes.rules.decks import shape_deck
from swapsolve.shapes.rules.notation import read_equations, write_equations

BEGINNER_LENGTH, USUAL_LENGTH = 8, 15
LENGTHS = range(3, 25)
SIDES = range(2, 6)


class Variation(StrEnum):
    AS_DEALT = "as-dealt"
    EXPANSION = "expansion"
    ANY_NUMBER = "any-number"
    DRAW = "draw"
    FEW = "few"
    OWN = "own"
    COLOURS = "colours"
    RECTANGLE = "rectangle"
    FOURTH_SHAPE = "fourth-shape"


_CLASHES = {
    (Variation.DRAW, Variation.FEW): _("Draw and Few equations keep score in different ways."),
    (Variation.OWN, Variation.EXPANSION): _("Your own deck is used instead of the expansion."),
    (Variation.OWN, Variation.FOURTH_SHAPE): _("Your own deck decides if there are diamonds."),
}

#: Equations in an easy and in a hard game, by number of shapes and way of matching colours. A
#: colour game gets that many of each kind. benchmarks/shapes_deals.py measures how often each wins.
EQUATION_COUNTS: dict[tuple[int, Match | None], tuple[int, int]] = {
    (3, None): (6, 5),
    (4, None): (10, 7),
    (3, Match.BOTH): (6, 5),
    (4, Match.BOTH): (9, 7),
    (3, Match.EITHER): (4, 3),
    (4, Match.EITHER): (4, 3),
}
#: With those, an honest shuffle could nearly always be won, and there would be nothing to spot.
HONEST_COUNTS: dict[tuple[int, Match | None], tuple[int, int]] = {
    (3, None): (4, 3),
    (4, None): (5, 4),
    (3, Match.BOTH): (5, 4),
    (4, Match.BOTH): (6, 5),
    (3, Match.EITHER): (2, 2),
    (4, Match.EITHER): (2, 2),
}


@dataclass(frozen=True)
class Setup:
    """A choice that belongs to a variation is remembered, but unused, while that is off."""

    variations: frozenset[Variation] = frozenset()
    length: int = BEGINNER_LENGTH
    hard: bool = False
    #: Deal whatever the shuffle gives, with few enough equations that it often can't be won.
    honest: bool = False
    #: The number of equations, for Any number.
    count: int = 6
    match: Match = Match.EITHER
    rows: int = 3
    columns: int = 3
    own: tuple[Equation, ...] = ()

    def has(self, variation: Variation) -> bool:
        return variation in self.variations

    @property
    def goal(self) -> Goal:
        if self.has(Variation.DRAW):
            return Goal.DRAW
        return Goal.FEW if self.has(Variation.FEW) else Goal.STEPS

    @property
    def colour_match(self) -> Match | None:
        return self.match if self.has(Variation.COLOURS) else None

    @property
    def deck(self) -> tuple[Equation, ...]:
        """The shape equations to deal from."""
        if self.has(Variation.OWN):
            return self.own
        return shape_deck(self.has(Variation.EXPANSION), self.has(Variation.FOURTH_SHAPE))

    @property
    def shapes(self) -> str:
        """The shapes to deal: those that the deck speaks of."""
        written = write_equations(self.deck)
        return "".join(shape for shape in SHAPES if shape in written)

    @property
    def equation_count(self) -> int:
        """How many shape equations are dealt. Draw piles up the whole deck."""
        whole_deck = len(self.deck)
        if self.has(Variation.DRAW):
            return whole_deck
        if self.has(Variation.ANY_NUMBER):
            return min(self.count, whole_deck)
        return whole_deck if self.has(Variation.OWN) else self.usual_count

    @property
    def usual_count(self) -> int:
        shapes = SHAPES if "D" in self.shapes else BASIC_SHAPES
        counts = HONEST_COUNTS if self.honest else EQUATION_COUNTS
        return counts[len(shapes), self.colour_match][self.hard]

    def clash(self, variation: Variation) -> Message | None:
        """Why this variation makes no sense with the others that are on; None if it does."""
        for other in sorted(self.variations):
            if reason := _CLASHES.get((variation, other)) or _CLASHES.get((other, variation)):
                return reason
        wants_both = {Variation.OWN, Variation.COLOURS} <= self.variations | {variation}
        if variation in (Variation.OWN, Variation.COLOURS) and wants_both:
            return None if all(card.is_pair for card in self.own) else COLOURS_NEED_PAIRS
        return None

    def check(self) -> None:
        """Refuse a set-up that cannot be dealt."""
        for variation in sorted(self.variations):
            if reason := self.clash(variation):
                raise Refusal(reason)
        if not self.deck or any(card.is_colour for card in self.deck):
            raise Refusal(_("Your own deck needs one or more shape equations, and no others."))
        if self.length not in LENGTHS:
            raise Refusal(
                _("A deal has {least} to {most} cards.", least=LENGTHS[0], most=LENGTHS[-1])
            )
        if self.rows not in SIDES or self.columns not in SIDES:
            raise Refusal(
                _(
                    "A rectangle is dealt with {least} to {most} cards each way.",
                    least=SIDES[0],
                    most=SIDES[-1],
                )
            )
        if self.count < 1:
            raise Refusal(_("A deal needs at least one equation."))


def write_setup(setup: Setup) -> JsonObject:
    return vars(setup) | {
        "variations": sorted(variation.value for variation in setup.variations),
        "match": setup.match.value,
        "own": write_equations(setup.own),
    }


def read_setup(data: object) -> Setup:
    variations = read_list(data, "variations", str)
    match = read(data, "match", str, Setup.match.value)
    if not set(variations) <= set(Variation) or match not in list(Match):
        raise Damaged(_("The saved set-up names a variation that this version does not have."))
    setup = read_record(
        Setup,
        checked(data, dict, "setup"),
        variations=frozenset(map(Variation, variations)),
        match=Match(match),
        own=read_equations(read(data, "own", str, "")),
    )
    setup.check()
    return setup

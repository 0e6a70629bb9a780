"""What the player has picked so far, in either order, and whether that makes a move yet."""

from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.board import cells, places, width
from swapsolve.shapes.rules.cards import Equation, colour_of, shape_of
from swapsolve.shapes.rules.game import Move, State
from swapsolve.shapes.rules.moves import cards_needed, fitting_moves, is_run, moves_for
from swapsolve.shapes.rules.rectangle import GAP


class Mismatch(NamedTuple):
    """How picked cards differ from the side of an equation that they should have matched."""

    card: int
    #: 0 for the equation's left side, and 1 for its right.
    side: int
    #: For each picked place, what the equation has there; nothing where the card is right.
    wanted: dict[int, str]


class Picks(NamedTuple):
    #: Places on the board, always side by side and in rising order.
    places: tuple[int, ...] = ()
    #: Numbers of equation cards.
    cards: tuple[int, ...] = ()

    @classmethod
    def of(cls, state: State, move: Move) -> "Picks":
        return cls(places(state.board, move.swap), move.cards)

    def next_towards(self, wanted: "Picks") -> "Picks":
        """The next thing to tap: a card to put back, a card to pick, or else an equation."""
        extra = [place for place in self.places if place not in wanted.places]
        if places := extra or [place for place in wanted.places if place not in self.places]:
            return Picks(places=(places[0],))
        return Picks(cards=tuple(card for card in wanted.cards if card not in self.cards)[:1])

    def with_place(self, state: State, place: int) -> "Picks":
        """Pick a card, or put it back. One that cannot join the others starts afresh."""
        joined = tuple(sorted(set(self.places) ^ {place}))
        longest = max(map(_longest_side, state.hand.values()), default=0)
        if joined and (len(joined) > max(longest, 2) or not is_run(state.board, joined)):
            joined = () if place in self.places else (place,)
        return self._replace(places=joined)

    def with_card(self, state: State, number: int) -> "Picks":
        """Pick an equation, or put it back. Match both holds one of each kind."""
        hand = state.hand
        others = [card for card in self.cards if hand[card].is_colour != hand[number].is_colour]
        kept = tuple(others[: cards_needed(state) - 1])
        return self._replace(cards=kept if number in self.cards else (*kept, number))

    def brought_together(self, state: State, place: int, number: int, may_grow: bool) -> "Picks":
        """A card and an equation, one dragged to the other, with the neighbours that are meant."""
        cards = self.cards if number in self.cards else self.with_card(state, number).cards
        if place in self.places and len(self.places) > 1:
            return Picks(self.places, cards)
        runs = [
            run
            for move in fitting_moves(state, cards)
            if place in (run := places(state.board, move.swap))
            and (may_grow or not move.swap.grows)
        ]
        if runs:
            return Picks(min(runs, key=lambda run: (-len(run), run[0] != place)), cards)
        # The nearest run of the right length, so that the mismatch can be shown.
        across, length = width(state.board), _longest_side(state.hand[number])
        line = [
            at
            for at, card in enumerate(cells(state.board))
            if at // across == place // across and card != GAP
        ]
        start = max(min(line.index(place), len(line) - length), 0)
        return Picks(tuple(line[start : start + length]), cards)

    def mismatch(self, state: State) -> Mismatch | None:
        laid = [cells(state.board)[place] for place in self.places]
        for number in self.cards:
            equation = state.hand[number]
            yours = "".join(map(colour_of if equation.is_colour else shape_of, laid))
            sides = [side for side in equation if len(side) == len(yours)]
            if sides and yours not in sides:
                pairs = zip(self.places, yours, sides[0], strict=True)
                wanted = {place: "" if has == needs else needs for place, has, needs in pairs}
                return Mismatch(number, equation.index(sides[0]), wanted)
        return None

    def is_complete(self, state: State) -> bool:
        return bool(self.places) and len(self.cards) == cards_needed(state)

    def may_grow(self, state: State) -> bool:
        """Whether one more card could make these picks a longer match."""
        fits = (places(state.board, move.swap) for move in fitting_moves(state, self.cards))
        return any(set(self.places) < set(fit) for fit in fits)

    def moves(self, state: State, letters: bool, equation_last: bool) -> list[Move]:
        """The moves that these picks allow; none while more picks are to come.

        Picks that are wrong raise a Refusal. Someone who began with the equation may finish
        picking a whole side first, so as to hear what is wrong with all of it.
        """
        if not self.is_complete(state):
            return []
        try:
            return moves_for(state, self.places, self.cards, letters)
        except Refusal as refusal:
            is_short = len(self.places) < _longest_side(state.hand[self.cards[0]])
            is_unfinished = is_short and not equation_last and refusal.kind != "too-long"
            if is_unfinished or self.may_grow(state):
                return []
            raise


def _longest_side(card: Equation) -> int:
    return len(card.forward.left)

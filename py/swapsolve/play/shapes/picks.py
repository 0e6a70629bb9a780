"""What the player has picked so far, in either order, and whether that makes a move yet."""

from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.board import places
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.game import Move, State
from swapsolve.shapes.rules.moves import cards_needed, fitting_moves, is_run, moves_for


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

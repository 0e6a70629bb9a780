"""A game in play, and the move strings from which it is rebuilt.

docs/shape-exchange.md lists the moves. The rules accept any `claim`: only a solver can say if a
game can't be won, so ask one before playing it or believing it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.board import Board, Swap, apply, directions, is_won, run_of
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.colours import Rule, compile_rules
from swapsolve.shapes.rules.deal import Deal, Goal, read_deal
from swapsolve.shapes.rules.lemmas import Lemma, read_lemma, write_lemma
from swapsolve.shapes.rules.notation import Unreadable, read_row, write_row

DRAW = "draw"
CLAIM = "claim"
_KEEP = "keep:"
MAX_LEMMAS = 4

_SWAP = re.compile(r"([0-9]{1,2})(v?):(\w+)>(\w+):([0-9]{1,3}(?:\+[0-9]{1,3})?)")


class Move(NamedTuple):
    """A swap, and the numbers of the equation cards that allow it."""

    swap: Swap
    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """A move that was made. Steps are chained, so the states of a long game share them."""

    before: Board
    move: Move
    earlier: "Step | None" = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class State:
    deal: Deal
    board: Board
    #: How many of the deal's equation cards are face up.
    drawn: int
    lemmas: tuple[Lemma, ...] = ()
    last_step: Step | None = None
    step_count: int = 0
    #: The dealt cards that have been used, directly or through a lemma.
    used: frozenset[int] = frozenset()
    claimed: bool = False

    @property
    def is_won(self) -> bool:
        return is_won(self.board)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.claimed

    @property
    def face_up(self) -> tuple[Equation, ...]:
        return self.deal.cards[: self.drawn]

    @property
    def pile(self) -> int:
        return len(self.deal.cards) - self.drawn

    @property
    def hand(self) -> dict[int, Equation]:
        """The equation cards that can be used, by number."""
        lemmas = enumerate((lemma.equation for lemma in self.lemmas), len(self.deal.cards))
        return dict(enumerate(self.face_up)) | dict(lemmas)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return _rules(self.deal, self.drawn, self.lemmas)

    @property
    def steps(self) -> list[Step]:
        steps, step = [], self.last_step
        while step:
            steps.append(step)
            step = step.earlier
        return steps[::-1]

    @property
    def boards(self) -> list[Board]:
        """Every board from the deal to now."""
        return [*(step.before for step in self.steps), self.board]

    @property
    def score(self) -> int:
        """The number that is set against par."""
        if self.deal.goal is Goal.DRAW:
            return self.drawn
        return len(self.used) if self.deal.goal is Goal.FEW else self.step_count


def begin(deal: Deal) -> State:
    return State(deal, deal.board, 0 if deal.goal is Goal.DRAW else len(deal.cards))


def start(deal: Mapping[str, object]) -> State:
    return begin(read_deal(deal))


def play(state: State, move: str) -> State:
    if state.is_over:
        raise Refusal(_("This game is over."), "over")
    if move == DRAW:
        if not state.pile:
            raise Refusal(_("There are no equations left to draw."), "no-pile")
        return replace(state, drawn=state.drawn + 1)
    if move == CLAIM:
        return replace(state, claimed=True)
    if move.startswith(_KEEP):
        return _keep(state, read_lemma(move.removeprefix(_KEEP)))
    return make(state, read_move(move))


def make(state: State, move: Move) -> State:
    swap = move.swap
    rules = (rule for rule in state.rules if rule.cards == move.cards)
    if not any((swap.old, swap.new) in rule.equation.readings for rule in rules):
        raise Refusal(_("No equation on the table makes that swap."), "no-equation")
    is_there = run_of(state.board, swap.at, len(swap.old), swap.down) == swap.old
    if not is_there or swap.down not in directions(state.board):
        raise Refusal(_("Those cards are not there."), "no-cards")
    return replace(
        state,
        board=apply(state.board, swap),
        last_step=Step(state.board, move, state.last_step),
        step_count=state.step_count + 1,
        used=_used_after(state, move),
    )


def can_keep(state: State, lemma: Lemma) -> bool:
    """Whether the face-up cards prove this lemma, and it would be a new card on a plain row."""
    return (
        not (state.deal.is_rectangle or state.deal.match)
        and len(state.lemmas) < MAX_LEMMAS
        and all(card.forward != lemma.equation for card in state.hand.values())
        and lemma.relies_on(state.face_up) is not None
    )


def keep_move(lemma: Lemma) -> str:
    return _KEEP + write_lemma(lemma)


def write_move(move: Move) -> str:
    at, old, new, down = move.swap
    cards = "+".join(map(str, move.cards))
    return f"{at}{'v' if down else ''}:{write_row(old)}>{write_row(new)}:{cards}"


def read_move(text: str) -> Move:
    found = _SWAP.fullmatch(text)
    if not found:
        raise Unreadable(_("That is not a move of Shape Exchange."))
    at, down, old, new, cards = found.groups()
    swap = Swap(int(at), read_row(old), read_row(new), bool(down))
    return Move(swap, tuple(map(int, cards.split("+"))))


def _keep(state: State, lemma: Lemma) -> State:
    if not can_keep(state, lemma):
        raise Refusal(_("That kept card can't join this game."), "lemma")
    return replace(state, lemmas=(*state.lemmas, lemma))


def _used_after(state: State, move: Move) -> frozenset[int]:
    lemma_index = move.cards[0] - len(state.deal.cards)
    cards = state.lemmas[lemma_index].relies_on(state.face_up) if lemma_index >= 0 else move.cards
    return state.used.union(cards or ())


@lru_cache(maxsize=8)
def _rules(deal: Deal, drawn: int, lemmas: tuple[Lemma, ...]) -> tuple[Rule, ...]:
    numbered = enumerate(lemmas, len(deal.cards))
    shortcuts = tuple(Rule(lemma.equation, (number,)) for number, lemma in numbered)
    return compile_rules(deal.cards[:drawn], deal.match, deal.shapes) + shortcuts

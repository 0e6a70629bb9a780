"""The wins that are known for a deal. They are saved with the game, and hints follow them.

A hint stays on its line, or changes to a better one, so following hints never goes in a circle.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from swapsolve.core.saved import JsonObject, read, read_list
from swapsolve.shapes.rules.board import Board, is_won, swap_between
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.game import DRAW, Move, State, begin, make, play
from swapsolve.shapes.rules.moves import move_to
from swapsolve.shapes.rules.notation import read_board, write_board
from swapsolve.shapes.solver.answer import Line, Verdict, rest_of
from swapsolve.shapes.solver.proofs.forms import Proof


class Knowledge(NamedTuple):
    #: The best win found from the deal, and the numbers of the equation cards that it may use.
    best: Line = ()
    cards: tuple[int, ...] = ()
    #: The best score known, or 0; and whether no better one is possible.
    score: int = 0
    proved: bool = False
    #: A win from some later position, found for a hint.
    detour: Line = ()

    @property
    def par(self) -> int | None:
        return self.score if self.proved else None

    def way_on(self, board: Board) -> Line:
        """The shortest known win from this board; empty if none is known."""
        rests = (rest_of(line, board) for line in (self.best, self.detour))
        return min((rest for rest in rests if rest and is_won(rest[-1])), key=len, default=())

    def nearest_line(self, played: Sequence[Board]) -> Line:
        """The known win from the latest of these boards that has one."""
        return next(filter(None, map(self.way_on, reversed(played))), ())

    def favoured_cards(self, state: State) -> frozenset[int]:
        """The cards that a hint can use without spoiling the score."""
        if state.deal.goal is Goal.STEPS or not self.cards:
            return frozenset(range(len(state.deal.cards)))
        spent = state.used if state.deal.goal is Goal.FEW else range(state.drawn)
        return frozenset(self.cards).union(spent)

    def has_strayed(self, state: State) -> bool:
        """Whether a game of Few equations has used a card that the best win does without."""
        is_counted = state.deal.goal is Goal.FEW and bool(self.cards)
        return is_counted and not state.used.issubset(self.cards)

    def next_move(self, state: State) -> Move | None:
        """The next move of a known win, if there is one and its equation is face up."""
        line = self._line_to_follow(state)
        if not self.has_strayed(state):
            return _move_along(line, state, self.favoured_cards(state))
        move = _move_along(line, state, state.used)
        if move and not state.used.issuperset(move.cards):
            # Two cards may make the same step: take one that the line needs anyway.
            return _move_along(line, state, state.used | _needed_for(line, state))
        return move

    def can_guide(self, state: State) -> bool:
        """Whether a known win goes on from here, if need be after drawing.

        A line that takes a shortcut is of no use once its lemma has left the table.
        """
        all_drawn = replace(state, drawn=len(state.deal.cards))
        return self.next_move(all_drawn) is not None

    def best_game(self, deal: Deal) -> State | None:
        """The best win, played out."""
        state = begin(deal)
        for board in self.best[1:]:
            while not (move := move_to(state, board, self.cards)) and state.pile:
                state = play(state, DRAW)
            if move is None:
                return None
            state = make(state, move)
        return state if state.is_won else None

    def bettered_by(self, found: "Knowledge", board: Board) -> "Knowledge":
        """With another search's best win, unless that is worse than what is known.

        A player at `board` who is following the old best win keeps the rest of it.
        """
        is_better = bool(found.best) and (not self.score or found.score <= self.score)
        if not is_better:
            return self
        better = found._replace(proved=found.proved or self.proved, detour=self.detour)
        if better.way_on(board):
            return better
        return better._replace(detour=self.way_on(board) or self.detour)

    def _line_to_follow(self, state: State) -> Line:
        """Where equations are counted, a shorter line may well be a worse one."""
        if self.has_strayed(state):
            return self._replace(best=()).way_on(state.board)
        shortest = self.way_on(state.board)
        thrifty = self._replace(detour=()).way_on(state.board) if self.cards else ()
        if not thrifty or thrifty == shortest:
            return shortest
        cards = [state.deal.cards[number] for number in self.favoured_cards(state)]
        free = [*state.deal.equations_of(cards), *(lemma.equation for lemma in state.lemmas)]
        costs_nothing = all(swap_between(*step, free) for step in pairwise(shortest))
        return shortest if costs_nothing else thrifty


def _move_along(line: Line, state: State, prefer: frozenset[int]) -> Move | None:
    # A lemma may leap over several boards of the line.
    targets = reversed(line[1:]) if state.lemmas else line[1:2]
    return next(filter(None, (move_to(state, target, prefer) for target in targets)), None)


def _needed_for(line: Line, state: State) -> set[int]:
    """The cards without which some step of this line cannot be made."""
    needed: set[int] = set()
    for step in pairwise(line):
        ways = [set(rule.cards) for rule in state.rules if swap_between(*step, [rule.equation])]
        needed.update(set.intersection(*ways) if ways else ())
    return needed


class Advice(NamedTuple):
    """What a search says about a game in play."""

    #: Whether the present position can be won.
    verdict: Verdict
    #: A win from the position that lies `back` swaps ago; empty if none was found.
    line: Line = ()
    back: int = 0
    #: Why the deal itself can't be won, if it can't.
    proof: Proof | None = None


def write_knowledge(knowledge: Knowledge) -> JsonObject:
    fields = {
        "best": " ".join(map(write_board, knowledge.best)),
        "cards": list(knowledge.cards),
        "score": knowledge.score,
        "proved": knowledge.proved,
        "detour": " ".join(map(write_board, knowledge.detour)),
    }
    return {name: value for name, value in fields.items() if value}


def read_knowledge(data: object) -> Knowledge:
    return Knowledge(
        tuple(map(read_board, read(data, "best", str, "").split())),
        tuple(read_list(data, "cards", int)),
        read(data, "score", int, 0),
        read(data, "proved", bool, False),
        tuple(map(read_board, read(data, "detour", str, "").split())),
    )

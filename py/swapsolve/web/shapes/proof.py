"""Why a game cannot be won, in words and pictures."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from swapsolve.core.messages import alternatives
from swapsolve.play.shapes.words import board_name
from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.names import card_name, card_names
from swapsolve.shapes.rules.rectangle import GAP
from swapsolve.shapes.solver.proofs.forms import (
    ClosedSet,
    Machine,
    Proof,
    Rewriting,
    Tally,
    kinds_in,
)
from swapsolve.shapes.solver.proofs.reasons import Point, explain
from swapsolve.web.shapes.pieces import lines_of, mark, small_board, small_equation

_MOST_BOARDS = 12
_MOST_RULES = 24
_MOST_EQUATIONS = 10
_LONGEST_FORM = 40


def proof_view(
    board: Board, equations: Sequence[Equation], proof: Proof, letters: bool = False
) -> Node:
    reason = explain(board, equations, proof, letters)
    pictures = _Pictures(board, equations, letters)
    return h.div(".proof")[
        (
            h.div(".proof-point")[h.p[point.text], pictures.of(proof, point)]
            for point in reason.points
        ),
        h.p(".proof-conclusion")[reason.conclusion],
    ]


class _Pictures:
    def __init__(self, board: Board, equations: Sequence[Equation], letters: bool) -> None:
        self._board = board
        self._cards = cards_on(board)
        self._equations = equations
        self._kinds = kinds_in(self._cards, equations)
        self._letters = letters

    def of(self, proof: Proof, point: Point) -> Node:
        if isinstance(proof, ClosedSet):
            return self._reachable(proof.boards)
        if isinstance(proof, Rewriting):
            return self._tidying(proof)
        if isinstance(point.fact, Machine) and point.fact.pattern is None:
            picture: Node = [self._map(point.fact), self._laid_out((), self._walk(point.fact))]
        elif isinstance(point.fact, Tally) and not point.fact.is_plain_count:
            scores = [point.fact.points.get(card, 0) for card in self._cards]
            picture = [self._laid_out((), scores), self._scored_equations(point.fact)]
        else:
            picture = self._laid_out(point.marked, ())
        return [picture, self._ruled_out(point.rules_out) if len(proof.facts) > 1 else None]

    def _laid_out(self, marked: Sequence[int], notes: Sequence[int]) -> Node:
        """The player's cards, some ringed, or each with a number beneath it."""
        places = iter(range(len(self._cards)))

        def cell(card: str) -> Node:
            if card == GAP:
                return h.span(".proof-card.is-gap")[mark(card)]
            place = next(places)
            note = h.small[str(notes[place]).replace("-", "−")] if notes else None
            return h.span(class_=["proof-card", {"is-marked": place in marked}])[
                mark(card, self._letters), note
            ]

        return h.div(
            class_=["proof-board", {"is-rectangle": not isinstance(self._board, str)}],
            role="img",
            aria_label=f"Your cards: {board_name(self._board, self._letters)}",
        )[[h.div[list(map(cell, line))] for line in lines_of(self._board)]]

    def _ruled_out(self, kinds: str) -> Node:
        crossed = (h.span(".proof-card.is-crossed")[mark(kind, self._letters)] for kind in kinds)
        return h.p(".proof-ruled-out")[
            "So you can’t end on",
            h.span(role="img", aria_label=alternatives(card_names(kinds, self._letters)))[crossed],
        ]

    def _scored_equations(self, tally: Tally) -> Node:
        if len(self._equations) > _MOST_EQUATIONS:
            return None
        score = Tally(tally.points).value
        return h.ul(".proof-list")[
            (
                h.li[
                    small_equation(equation, self._letters),
                    h.small[f"{score(equation.left)} and {score(equation.right)}"],
                ]
                for equation in self._equations
            )
        ]

    def _walk(self, machine: Machine) -> list[int]:
        """The place reached on reading each card, numbered from 1."""
        return [
            1 + machine.value(self._cards[at:] if machine.from_right else self._cards[: at + 1])
            for at in range(len(self._cards))
        ]

    def _map(self, machine: Machine) -> Node:
        """Its first column shows where each single card ends up."""
        places = range(len(machine.arrows))
        return h.table(".proof-map")[
            h.tr[h.th(scope="col")["From"], (h.th(scope="col")[place + 1] for place in places)],
            (
                h.tr[
                    h.th(scope="row")[
                        mark(kind, self._letters), h.span(".unseen")[card_name(kind, self._letters)]
                    ],
                    (h.td[f"→ {arrows[kind] + 1}"] for arrows in machine.arrows),
                ]
                for kind in self._kinds
            ),
        ]

    def _reachable(self, boards: Sequence[Board]) -> Node:
        more = len(boards) - _MOST_BOARDS
        return h.ul(".proof-list")[
            (h.li[small_board(board, self._letters)] for board in boards[:_MOST_BOARDS]),
            h.li[f"and {more:,} more"] if more > 0 else None,
        ]

    def _tidying(self, system: Rewriting) -> Node:
        tidiest = system.value(self._cards)
        more = len(system.rules) - _MOST_RULES
        return [
            self._becomes(self._cards, tidiest) if len(tidiest) <= _LONGEST_FORM else None,
            h.details(".fold", id="fold-tidying")[
                h.summary["How to tidy"],
                h.ul(".proof-list")[
                    (h.li[self._becomes(*rule)] for rule in system.rules[:_MOST_RULES]),
                    h.li[f"and {more:,} more"] if more > 0 else None,
                ],
            ],
        ]

    def _becomes(self, before: str, after: str) -> Node:
        return h.span(".proof-becomes")[
            small_board(before, self._letters),
            h.span(aria_hidden="true")["→"],
            h.span(".unseen")["tidies to"],
            small_board(after, self._letters),
        ]

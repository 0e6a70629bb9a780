"""Why a game cannot be won, in words and pictures. No list is drawn past a few items."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TypeVar

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, alternatives, ngettext
from swapsolve.play.shapes.words import board_name
from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.names import card_names
from swapsolve.shapes.rules.rectangle import GAP
from swapsolve.shapes.solver.proofs.forms import (
    ClosedSet,
    Machine,
    Outline,
    Proof,
    Rewriting,
    Tally,
    kinds_in,
)
from swapsolve.shapes.solver.proofs.reasons import LANDMARKS, Point, Why, explain, signed
from swapsolve.web.shapes.pieces import lines_of, mark, small_board, small_equation
from swapsolve.web.ui.icons import icon

Item = TypeVar("Item")

_MOST_ITEMS = 12
_LONGEST_ROW = 40
_SAME_PLACE = _(
    "Wherever you start, both sides of an equation lead to the same place. From the house:"
)


def proof_view(
    board: Board, equations: Sequence[Equation], proof: Proof, letters: bool = False
) -> Node:
    reason = explain(board, equations, proof, letters)
    pictures = _Pictures(board, equations, letters)
    return h.div(".proof")[
        [
            h.div(".proof-point", data_why=point.why)[h.p[point.text], pictures.of(proof, point)]
            for point in reason.points
        ],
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
            return _some(proof.boards, lambda board: small_board(board, self._letters))
        if isinstance(proof, Rewriting):
            return self._tidying(proof)
        fact, picture = point.fact, self._laid_out(point.marked)
        if isinstance(fact, Outline):
            picture = [picture, self._outline(fact)]
        elif isinstance(fact, Machine) and point.why is Why.MAP:
            picture = [
                self._signposts(fact),
                self._laid_out(notes=self._walk(fact)),
                self._leads(fact),
            ]
        elif isinstance(fact, Tally) and point.why is Why.SCORE:
            score = Tally(fact.points).value
            picture = [
                self._laid_out(notes=[signed(score(card)) for card in self._cards]),
                self._both_sides(lambda side: signed(score(side))),
            ]
        return [picture, self._ruled_out(point.rules_out) if len(proof.facts) > 1 else None]

    def _laid_out(self, marked: Sequence[int] = (), notes: Sequence[Node] = ()) -> Node:
        """The player's cards, some ringed, or each with a note beneath it."""
        places = iter(range(len(self._cards)))

        def cell(card: str) -> Node:
            if card == GAP:
                return h.span(".proof-card.is-gap")[mark(card)]
            place = next(places)
            return h.span(class_=["proof-card", {"is-marked": place in marked}])[
                mark(card, self._letters), h.small[notes[place]] if notes else None
            ]

        return h.div(
            class_=["proof-board", {"is-rectangle": not isinstance(self._board, str)}],
            role="img",
            aria_label=_("Your cards: {cards}", cards=board_name(self._board, self._letters)),
        )[[h.div[list(map(cell, line))] for line in lines_of(self._board)]]

    def _ruled_out(self, kinds: str) -> Node:
        crossed = [h.span(".proof-card.is-crossed")[mark(kind, self._letters)] for kind in kinds]
        cards = h.span(role="img", aria_label=alternatives(card_names(kinds, self._letters)))
        return h.p(".proof-ruled-out")[_("So you can’t end on: {cards}", cards=cards[crossed])]

    def _both_sides(self, worth: Callable[[str], Node]) -> Node:
        """Each equation, with what its two sides come to."""

        def weighed(equation: Equation) -> Node:
            sides = _("{left} and {right}", left=worth(equation.left), right=worth(equation.right))
            return [small_equation(equation, self._letters), h.small[sides]]

        return _some(self._equations, weighed)

    def _outline(self, outline: Outline) -> Node:
        """A ringed card for each that must be there, and a dashed space for each gap."""

        def choice(kinds: str) -> Node:
            marks = [mark(kind, self._letters) for kind in kinds]
            return None if kinds == self._kinds else h.span(".proof-choice")[alternatives(marks)]

        return h.div(".proof-outline", aria_hidden="true")[
            [
                [
                    h.span(".proof-gap")[choice(gap), "…"] if gap else None,
                    h.span(".proof-card.is-marked")[choice(card) or "?"] if card else None,
                ]
                for gap, card in zip_longest(outline.gaps, outline.cards)
            ]
        ]

    def _walk(self, machine: Machine) -> list[Node]:
        """The landmark reached on reading each card."""
        return [
            _landmark(
                machine.value(self._cards[at:] if machine.from_right else self._cards[: at + 1])
            )
            for at in range(len(self._cards))
        ]

    def _signposts(self, machine: Machine) -> Node:
        """The first one shows where each single card ends up."""

        def sign(arrows: dict[str, int], to: int) -> Node:
            kinds = "".join(kind for kind in self._kinds if arrows[kind] == to)
            cards = alternatives(card_names(kinds, self._letters))
            label = _("For {cards}, go to: {place}", cards=cards, place=LANDMARKS[to].name)
            return h.span(".proof-sign", role="img", aria_label=label)[
                h.span[[mark(kind, self._letters) for kind in kinds]], _landmark(to)
            ]

        def signpost(place: int) -> Node:
            here, arrows = _named(place, ".proof-here"), machine.arrows[place]
            return [here, [sign(arrows, to) for to in sorted({*arrows.values()})]]

        return _some(range(len(machine.arrows)), signpost)

    def _leads(self, machine: Machine) -> Node:
        """Why no move changes the end of the walk."""
        return [
            h.p[_SAME_PLACE],
            self._both_sides(lambda side: _named(machine.value(side), ".proof-end")),
        ]

    def _tidying(self, system: Rewriting) -> Node:
        *earlier, tidiest = system.steps(self._cards)
        return [
            _some(system.rules, lambda rule: self._becomes(*rule)),
            h.p[_("Here is yours, step by step:")],
            h.div(".proof-steps")[
                _some(earlier, self._row) if earlier else None,
                h.div(".proof-tidiest")[self._row(tidiest)],
            ],
        ]

    def _becomes(self, before: str, after: str) -> Node:
        return h.span(".proof-becomes")[
            self._row(before),
            h.span(role="img", aria_label=_("tidies to"))["→"],
            self._row(after),
        ]

    def _row(self, row: str) -> Node:
        more = "…" if len(row) > _LONGEST_ROW else None
        return [small_board(row[:_LONGEST_ROW], self._letters), more]


def _landmark(place: int) -> Node:
    return h.span(class_=["landmark", f"landmark-{place % 4}"])[icon(LANDMARKS[place].picture)]


def _named(place: int, selector: str) -> Node:
    return h.span(selector, role="img", aria_label=LANDMARKS[place].name)[_landmark(place)]


def _some(items: Sequence[Item], draw: Callable[[Item], Node]) -> Node:
    more = len(items) - _MOST_ITEMS
    return h.ul(".proof-list")[
        [h.li[draw(item)] for item in items[:_MOST_ITEMS]],
        h.li[ngettext("and {count} more", "and {count} more", more)] if more > 0 else None,
    ]

"""The outline of the Shape Exchange course: how each lesson must measure."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from swapsolve.shapes.puzzles.difficulty import Recipe, dealt
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.rules.setup import Setup, Variation
from swapsolve.shapes.solver.proofs.reasons import Why


class Plan(NamedTuple):
    id: str
    recipe: Recipe
    #: Its cards, where they are too few to shuffle.
    row: str = ""
    #: What the simplest reason must rest on, for a puzzle that can't be won.
    reason: Set[Why] = frozenset()
    #: Its win can be kept as a lemma for the puzzles after it.
    is_lemma: bool = False
    #: The chapter's latest lemma must save at least this many moves.
    saves: int = 0


def own(length: int, equations: str) -> Setup:
    return Setup(frozenset({Variation.OWN}), length, own=read_equations(equations))


def colours(length: int, count: int, match: Match) -> Setup:
    return replace(dealt(length, count, Variation.COLOURS), match=match)


def rectangle(rows: int, columns: int, count: int) -> Setup:
    return replace(dealt(3, count, Variation.RECTANGLE), rows=rows, columns=columns)


def grow(setup: Setup, moves: int) -> Recipe:
    return Recipe(setup, backward=(moves, moves))


def lost(setup: Setup) -> Recipe:
    return Recipe(setup, backward=None)


def easy(setup: Setup) -> Recipe:
    return Recipe(setup, luck=(1, 1))


def tricky(setup: Setup, luck: float = 0.5) -> Recipe:
    return Recipe(setup, luck=(luck / 3, luck))


def scored(setup: Setup, par: int, backward: int = 0) -> Recipe:
    return Recipe(setup, (backward, backward), par=(par, par))


FEW, DRAW, TURNED = Variation.FEW, Variation.DRAW, Variation.AS_DEALT
BOTH_DECKS, DIAMONDS = Variation.EXPANSION, Variation.FOURTH_SHAPE
MAKERS = "SC=S,CS=C,TT=T,TC=C,CC=C"
SECOND_SET = "SS=T,ST=T,TS=C,CC=C,SC=S"

OUTLINE = {
    ("swap", "shapes"): [
        Plan("swap-1", easy(own(2, "SC=S")), row="SC"),
        Plan("swap-2", easy(own(3, "SC=S"))),
        Plan("swap-3", easy(own(4, "TT=T"))),
        Plan("swap-4", easy(dealt(4, 2))),
        Plan("swap-5", easy(own(4, "CT=S,SS=T"))),
        Plan("swap-6", easy(dealt(5, 3))),
    ],
    ("order", "shapes"): [
        Plan("order-1", tricky(own(3, "SC=S,CS=C"), 0.7)),
        Plan("order-2", Recipe(own(4, "CT=S,TC=C,SS=T"), luck=(0.5, 1))),
        Plan("order-3", tricky(dealt(3, 3), 0.7)),
        Plan("order-4", tricky(dealt(4, 3), 0.6)),
        Plan("order-5", tricky(dealt(5, 3))),
        Plan("order-6", tricky(dealt(6, 4))),
    ],
    ("plan", "shapes"): [
        Plan("plan-1", tricky(dealt(6, 4), 0.3)),
        Plan("plan-2", tricky(dealt(7, 4), 0.3)),
        Plan("plan-3", tricky(dealt(8, 5), 0.25)),
        Plan("plan-4", tricky(dealt(9, 5), 0.2)),
        Plan("plan-5", tricky(dealt(10, 5), 0.1)),
        Plan("plan-6", tricky(dealt(12, 6), 0.1)),
    ],
    ("grow", "shapes"): [
        Plan("grow-1", grow(own(2, "SC=S,CS=C"), 1), row="SS"),
        Plan("grow-2", grow(dealt(3, 3), 1)),
        Plan("grow-3", grow(dealt(4, 3), 1)),
        Plan("grow-4", grow(dealt(6, 4), 1)),
        Plan("grow-5", grow(dealt(4, 4), 2)),
        Plan("grow-6", grow(dealt(8, 5), 2)),
        Plan("grow-7", grow(dealt(6, 5), 3)),
    ],
    ("cant-win", "shapes"): [
        Plan("cant-win-1", lost(own(3, "SC=S,TT=T")), reason={Why.STUCK}),
        Plan("cant-win-2", lost(dealt(5, 2)), reason={Why.COUNT}),
        Plan("cant-win-3", grow(dealt(4, 3), 1)),
        Plan("cant-win-4", lost(dealt(5, 4)), reason={Why.FIRST, Why.LAST}),
        Plan("cant-win-5", lost(dealt(6, 4)), reason={Why.NEIGHBOURS}),
        Plan("cant-win-6", grow(dealt(6, 4), 2)),
        Plan("cant-win-7", lost(dealt(5, 2)), reason={Why.SCORE}),
    ],
    ("few", "shapes"): [
        Plan("few-1", scored(dealt(4, 4, FEW), 1)),
        Plan("few-2", scored(dealt(5, 5, FEW), 2)),
        Plan("few-3", scored(dealt(7, 6, FEW), 2)),
        Plan("few-4", scored(dealt(6, 6, FEW), 2, 1)),
        Plan("few-5", scored(dealt(9, 6, FEW), 3, 1)),
    ],
    ("draw", "shapes"): [
        Plan("draw-1", scored(dealt(4, 9, DRAW), 2)),
        Plan("draw-2", scored(dealt(6, 9, DRAW), 3)),
        Plan("draw-3", scored(dealt(6, 9, DRAW), 3, 1)),
        Plan("draw-4", scored(dealt(9, 9, DRAW), 4, 2)),
    ],
    ("new-cards", "shapes"): [
        Plan("new-cards-1", tricky(dealt(5, 3, TURNED), 0.7)),
        Plan("new-cards-2", grow(dealt(7, 5, TURNED), 1)),
        Plan("new-cards-3", tricky(dealt(6, 4, BOTH_DECKS))),
        Plan("new-cards-4", tricky(own(7, "SC=T,SC=C,TT=S,CS=S"), 0.3)),
        Plan("new-cards-5", tricky(dealt(6, 5, DIAMONDS), 0.7)),
        Plan("new-cards-6", grow(dealt(9, 7, DIAMONDS), 1)),
        Plan("new-cards-7", Recipe(own(5, "SCS=T,TT=C,CT=S"))),
    ],
    ("colours", "shapes"): [
        Plan("colours-1", easy(colours(3, 1, Match.EITHER))),
        Plan("colours-2", tricky(colours(5, 2, Match.EITHER), 0.6)),
        Plan("colours-3", tricky(colours(8, 2, Match.EITHER), 0.3)),
        Plan("colours-4", easy(colours(3, 2, Match.BOTH))),
        Plan("colours-5", tricky(colours(6, 5, Match.BOTH))),
    ],
    ("rectangle", "shapes"): [
        Plan("rectangle-1", Recipe(rectangle(2, 2, 2), luck=(0.6, 1))),
        Plan("rectangle-2", tricky(rectangle(2, 3, 3), 0.7)),
        Plan("rectangle-3", tricky(rectangle(3, 3, 4), 0.4)),
        Plan("rectangle-4", grow(rectangle(2, 3, 3), 1)),
        Plan("rectangle-5", tricky(rectangle(3, 4, 5), 0.2)),
    ],
    ("letters", "letters"): [
        Plan("letters-1", easy(own(3, "SC=S"))),
        Plan("letters-2", tricky(own(5, "SC=S,CS=C"), 0.7)),
        Plan("letters-3", tricky(dealt(6, 4))),
        Plan("letters-4", grow(own(4, "SC=S,CS=C,TC=C"), 1)),
        Plan("letters-5", grow(dealt(8, 5), 1)),
        Plan("letters-6", grow(dealt(10, 5), 2)),
    ],
    ("lemmas", "letters"): [
        Plan("lemmas-1", grow(own(2, "SC=S,CS=C"), 1), row="SS", is_lemma=True),
        Plan("lemmas-2", grow(own(4, MAKERS), 1), saves=2),
        Plan("lemmas-3", grow(own(7, MAKERS), 1), saves=2),
        Plan("lemmas-4", grow(own(3, SECOND_SET), 2), is_lemma=True),
        Plan("lemmas-5", grow(own(6, SECOND_SET), 2), saves=4),
        Plan("lemmas-6", Recipe(own(9, SECOND_SET), (2, 4)), saves=6),
    ],
}

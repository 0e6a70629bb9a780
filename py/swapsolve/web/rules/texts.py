"""The words of the rules, for the screen and for paper."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import series
from swapsolve.equations.rules.rulesets import CLASSIC, DIVISION_NAMES, MIDDLE, RuleSet
from swapsolve.equations.rules.variations import VARIATIONS, Variation
from swapsolve.shapes.rules.cards import Equation
from swapsolve.web.equations.maths import maths
from swapsolve.web.rules.balance import balance_rules
from swapsolve.web.shapes.pieces import small_board, small_equation


def _part(heading: str, *content: Node) -> Node:
    return h.section[h.h3[heading], content]


def _points(*points: Node) -> Node:
    return h.ul[[h.li[point] for point in points]]


def _named(name: str, words: str) -> Node:
    return [h.strong[name], " ", words]


def _steps(*rows: str) -> Node:
    return h.p(".rules-example")[
        [h.span[" → " if place else "", small_board(row)] for place, row in enumerate(rows)]
    ]


def scoring_in_words(rules: RuleSet) -> str:
    points = rules.points
    words = f"Right in a challenge: {points.right}. Wrong: {points.wrong}. "
    if points.agreeing != points.right:
        words += f"Agreeing with a challenger who is right: {points.agreeing}. "
    words += f"Forceout: {points.forceout_right} for a Solution, {points.forceout_wrong} without."
    if points.first:
        words += (
            f" The match pays {points.first}, {points.second} and {points.third} by rank;"
            " tied players share their places equally."
        )
    return words


def shape_rules() -> Node:
    square_circle, circle_square = Equation("SC", "S"), Equation("CS", "C")
    return [
        _part("Aim", h.p["Swap cards until only one is left. Any shape will do."]),
        _part(
            "Deal",
            h.p[
                "Lay 8 shape cards in a row, or 15 for a longer game. Turn up 6 equation cards, "
                "or 5 for a harder one. You may use each equation as often as you like."
            ],
        ),
        _part(
            "Shrink the row",
            h.p["With ", small_equation(square_circle), ", swap two neighbours for one card:"],
            _steps("TSCT", "TST"),
            h.p["Order matters. That equation does nothing to ", small_board("CS"), "."],
        ),
        _part(
            "Grow the row",
            h.p[
                "An equation works backward too: swap the one card for the two. "
                "When you are stuck, growing can help. With ",
                small_equation(square_circle),
                " and ",
                small_equation(circle_square),
                ":",
            ],
            _steps("SS", "SCS", "SC", "S"),
        ),
        _part("Stuck for good?", h.p["Some deals cannot be won. Can you say why?"]),
        _part(
            "More ways to play",
            _points(
                _named("As dealt.", "A card that lands upside down is read as it lies."),
                _named("Expansion.", "Shuffle in the 18 other equations."),
                _named("Any number.", "Choose how many cards and equations."),
                _named("Draw.", "Start with no equations, and draw as few as you can."),
                _named("Few equations.", "Use as few different ones as you can."),
                _named("Own equations.", "Write your own, with one to three shapes a side."),
                _named("Colours.", "Colour equations join in. Match both kinds, or either."),
                _named("Rectangle.", "Swap across or down. Cards close to the right and bottom."),
                _named("Fourth shape.", "Diamonds join in."),
            ),
        ),
    ]


def classic_rules() -> Node:
    return [
        _part(
            "Aim",
            h.p[
                "Keep a Solution possible, but never just one cube away. "
                "When someone else slips, challenge them."
            ],
        ),
        _part(
            "A shake",
            h.ol[
                h.li[
                    "Roll all the cubes into Resources. One player makes the Goal from one to six "
                    "of them, such as ",
                    maths("23"),
                    " or ",
                    maths("4x6"),
                    ". A different player sets it each shake.",
                ],
                h.li["Take turns moving one cube to Forbidden, Permitted or Required."],
                h.li["Anyone may challenge the last mover, at any time. The others take sides."],
                h.li[
                    "The last cube must go to Permitted or Required. That is a forceout: "
                    "everyone has two minutes to write a Solution."
                ],
            ],
        ),
        _part(
            "Challenges",
            _points(
                _named(
                    "Now:",
                    "“I can do it with one more cube.” The challenger writes. It needs two or more "
                    "cubes in Resources, and one in Required or Permitted.",
                ),
                _named("Never:", "“It can’t be done any more.” The last mover writes."),
            ),
            h.p["The writer’s side wins if the Solution is right, and loses if it is not."],
        ),
        _part(
            "A Solution",
            _points(
                "It equals the Goal exactly, with two or more cubes, each used once.",
                "It uses every Required cube, any Permitted ones and no Forbidden ones.",
                "From Resources it may take one cube after Now, and any number after Never.",
                "Its numbers have one digit. Brackets are free.",
                ["The star is a power: 2*5 is ", maths("2*5"), ". And 3√8 is ", maths("3√8"), "."],
                "Powers and roots come first, then × and ÷, then + and −.",
            ),
        ),
        _part("Score", h.p[scoring_in_words(CLASSIC), " The most points wins the match."]),
    ]


def tournament_rules() -> Node:
    return [
        _part(
            "What differs from Classic",
            _points(
                "Two or three play. Never is called Impossible, and ^ is the power.",
                "No order of operations: a Solution must be right however it is bracketed.",
                "A Goal’s numbers have at most two digits, and a writer may bracket it any legal "
                "way. The setter may say No Goal; whoever objects writes a Goal and a Solution.",
                "Bonus: unless you lead alone, you may first move an extra cube to Forbidden.",
                "Two minutes for the Goal, the first turn and writing; one for other turns. "
                "Ten seconds later you lose a point. No shake starts after 30 minutes.",
                "In Elementary, powers and roots keep to whole numbers.",
                scoring_in_words(MIDDLE),
            ),
        ),
        _part(
            "Variations: each player picks one before the Goal",
            h.ul(".rules-variations")[
                [
                    h.li[_named(f"{one.title}{_divisions(one)}.", str(one.explanation))]
                    for one in VARIATIONS
                ]
            ],
        ),
        h.p["Leagues differ, and this comes from second-hand accounts. Check your league’s book."],
    ]


def _divisions(variation: Variation) -> str:
    return f" ({series(DIVISION_NAMES[one] for one in variation.divisions)})"


class RulesText(NamedTuple):
    name: str
    maker: str
    draw: Callable[[], Node]

    def whole(self) -> Node:
        credit = f"The game is by {self.maker}. These words are ours, and we are not affiliated."
        return h.div(".rules")[
            h.h2[self.name], self.draw(), self.maker and h.p(".rules-credit")[credit]
        ]


RULES = {
    "shapes": RulesText("Shape Exchange", "Elizabeth E. Roettger", shape_rules),
    "equations": RulesText("Equations", "Layman E. Allen", classic_rules),
    "tournament": RulesText("Tournament Equations", "Layman E. Allen", tournament_rules),
    "balance": RulesText("Balance", "", balance_rules),
}
RULES_NAMES = {key: text.name for key, text in RULES.items()}

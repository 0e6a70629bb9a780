"""A deal: the cards on the table, the equation cards beside them, and how the game is scored.

A deal has one written form, a few text fields, which serves both saves and links.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from swapsolve.core.messages import _, alternatives
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import read
from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import BASIC_SHAPES, SHAPES, Equation, colours_of, shapes_of
from swapsolve.shapes.rules.colours import Match, plain_equations
from swapsolve.shapes.rules.notation import (
    Unreadable,
    read_board,
    read_equations,
    write_board,
    write_equations,
)

Choice = TypeVar("Choice", bound=StrEnum)

COLOURS_NEED_PAIRS = _("Colours need equations that swap a pair for one card.")


class Goal(StrEnum):
    """What the player tries to keep small."""

    STEPS = "steps"
    DRAW = "draw"
    FEW = "few"


@dataclass(frozen=True)
class Deal:
    board: Board
    #: Shape and colour equations as they lie. In Draw they are the pile, top card first.
    cards: tuple[Equation, ...]
    match: Match | None = None
    goal: Goal = Goal.STEPS

    def __post_init__(self) -> None:
        has_colours = bool(colours_of(cards_on(self.board)))
        if not has_colours and (self.match or any(card.is_colour for card in self.cards)):
            raise Refusal(_("A colour game needs coloured cards, written like rSbC."))
        if has_colours and not self.match:
            raise Refusal(_("Coloured cards need a way to match: both or either."))
        if has_colours and not all(card.is_pair for card in self.cards):
            raise Refusal(COLOURS_NEED_PAIRS)

    @property
    def is_rectangle(self) -> bool:
        return not isinstance(self.board, str)

    @property
    def shapes(self) -> str:
        """The shapes in this game: diamonds count only if some card shows one."""
        shown = shapes_of(cards_on(self.board)) + "".join(map("".join, self.cards))
        return SHAPES if "D" in shown else BASIC_SHAPES

    @property
    def equations(self) -> tuple[Equation, ...]:
        """All that the cards allow, as plain equations for a solver."""
        return self.equations_of(self.cards)

    def equations_of(self, cards: Sequence[Equation]) -> tuple[Equation, ...]:
        """What only some of the cards allow."""
        return plain_equations(tuple(cards), self.match, self.shapes)


def write_deal(deal: Deal) -> dict[str, str]:
    fields = {"row": write_board(deal.board), "equations": write_equations(deal.cards)}
    if deal.match:
        fields["match"] = deal.match.value
    if deal.goal is not Goal.STEPS:
        fields["goal"] = deal.goal.value
    return fields


def read_deal(fields: Mapping[str, object]) -> Deal:
    """The deal in a save or a link. Coloured cards match both unless `match` says otherwise."""
    data = dict(fields)
    if "row" not in data:
        raise Unreadable(_("The row of cards is missing. Write one like row=SCT."))
    if "equations" not in data:
        raise Unreadable(_("The equations are missing. Write them like equations=SC=S,CS=C."))
    board = read_board(read(data, "row", str))
    usual_match = Match.BOTH if colours_of(cards_on(board)) else None
    return Deal(
        board,
        read_equations(read(data, "equations", str)),
        _read_choice(data, "match", Match) or usual_match,
        _read_choice(data, "goal", Goal) or Goal.STEPS,
    )


def _read_choice(data: dict[str, object], name: str, choices: type[Choice]) -> Choice | None:
    text = read(data, name, str, "").strip().lower()
    if text and text not in list(choices):
        raise Unreadable(
            _(
                "“{name}” must be {choices}, not “{text}”.",
                name=name,
                choices=alternatives(choices),
                text=text[:20],
            )
        )
    return choices(text) if text else None

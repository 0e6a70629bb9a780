"""The cards and equation cards that the player can pick, with the cues that are drawn on them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from htpy import Node, button, div, small, span
from markupsafe import Markup

from swapsolve.shapes.rules.board import Board, cells, places, width
from swapsolve.shapes.rules.cards import Equation, colour_of, shape_of
from swapsolve.shapes.rules.deal import Goal
from swapsolve.shapes.rules.game import Move, State
from swapsolve.shapes.rules.lemmas import Lemma, write_lemma
from swapsolve.shapes.rules.moves import fitting_moves
from swapsolve.shapes.rules.names import card_name, equation_name
from swapsolve.shapes.rules.rectangle import GAP
from swapsolve.web.shapes.pieces import equation_classes, equation_face, mark, plain_card
from swapsolve.web.shapes.table.picks import Picks
from swapsolve.web.shapes.table.words import place_words
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.stencils import HOLE, Stencil

#: The numbers of cards for which the stylesheet can size a row.
ROW_SIZES = (4, 6, 8, 12, 16, 20, 24, 30, 40)
#: A shrinking row's cards stop growing at this length.
ROOMY_ROW = 8
MANY_EQUATIONS = 9

#: Each cue is a class, and words for those who cannot see it.
_CUE_WORDS = {
    "fits": "fits",
    "can-grow": "can grow",
    "is-hinted": "hint",
    "is-next": "tap this",
    "is-used": "used",
    "is-lemma": "your own card",
}


class Cues(NamedTuple):
    picked: Picks = Picks()
    hinted: Picks = Picks()
    #: The one thing that a guided game points at.
    pointed: Picks = Picks()
    refused: Picks = Picks()
    #: The move just made, whose old cards are seen sliding together.
    made: Move | None = None


def board_view(state: State, identities: Sequence[int], cues: Cues, letters: bool) -> Node:
    board = state.board
    fitting, cued = _fitting_places(state, cues.picked), _flags(cues, "places")
    cards = []
    for place, card in enumerate(cells(board)):
        if card == GAP:
            cards.append(Markup("<span></span>"))
            continue
        flags = (*fitting.get(place, ()), *cued[place])
        made = cues.made
        ghost = _ghost(state, made, letters) if made and place == made.swap.at else None
        where = place_words(board, place)
        cards.append(_card(card, place, identities[place], where, flags, ghost, letters))
    return _board(_size_classes(state)).filled(cards)


@lru_cache(maxsize=16)
def _board(sizes: str) -> Stencil:
    row = div(
        "#row.shapes-row", role="group", aria_label="Cards", data_zone="row", data_arrows=True
    )
    return Stencil(div("#board", class_=["shapes-board", sizes])[row[HOLE]])


def hand_view(state: State, offered: Sequence[Lemma], cues: Cues, letters: bool) -> Node:
    hand, cued = in_table_order(state), _flags(cues, "cards")
    cards = [_equation(card, n, _card_flags(state, n) + cued[n], letters) for n, card in hand]
    lemmas = [_offered_lemma(lemma, letters) for lemma in offered]
    return _hand(len(hand) + len(offered) > MANY_EQUATIONS).filled([_pile(state), cards, lemmas])


@cache
def _hand(is_many: bool) -> Stencil:
    named = {"role": "group", "aria-label": "Equations", "data-zone": "equations"}
    classes = {"shapes-hand": True, "is-many": is_many}
    return Stencil(div("#hand", named, class_=classes, data_arrows=True)[HOLE])


def in_table_order(state: State) -> list[tuple[int, Equation]]:
    """Shape equations stand before colour equations, however they were drawn."""
    return sorted(state.hand.items(), key=lambda item: item[1].is_colour)


def _flags(cues: Cues, kind: str) -> dict[int, tuple[str, ...]]:
    """The cues on each of the "places", or of the equation "cards"."""
    named = {
        "is-picked": cues.picked,
        "is-hinted": cues.hinted,
        "is-next": cues.pointed,
        "is-refused": cues.refused,
    }
    found: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for flag, picks in named.items():
        for index in getattr(picks, kind):
            found[index] += (flag,)
    return found


def _card_flags(state: State, number: int) -> tuple[str, ...]:
    used = ("is-used",) if state.deal.goal is Goal.FEW and number in state.used else ()
    lemma = ("is-lemma",) if number >= len(state.deal.cards) else ()
    return (*used, *lemma)


def _fitting_places(state: State, picked: Picks) -> dict[int, dict[str, None]]:
    found: dict[int, dict[str, None]] = {}
    for move in fitting_moves(state, picked.cards) if picked.cards else ():
        for place in places(state.board, move.swap):
            found.setdefault(place, {})["can-grow" if move.swap.grows else "fits"] = None
    return found


def _ghost(state: State, made: Move, letters: bool) -> Markup | None:
    """The cards just swapped, which slide together over the new one and fade."""
    # In a rectangle the neighbours drop and slide as well, and one more moving thing would confuse.
    if made.swap.grows or state.deal.is_rectangle:
        return None
    old = "".join(plain_card(card, letters) for card in made.swap.old)
    start = f'<span id="merge-{state.step_count}" class="shapes-merge" aria-hidden="true">'
    return Markup(f"{start}{old}</span>")


def _size_classes(state: State) -> str:
    """Cards change size only now and then, so that the table stays calm."""
    board: Board = state.board
    dealt = state.deal.board
    if isinstance(board, str):
        count = max(len(board), min(len(dealt), ROOMY_ROW))
        return f"holds-{next(size for size in ROW_SIZES if size >= count)}"
    wide, tall = max(width(board), width(dealt)), max(len(board), len(dealt))
    return f"is-grid wide-{wide} tall-{tall} across-{width(board)}"


def _label(name: str, flags: Sequence[str]) -> str:
    return ", ".join([name, *(_CUE_WORDS[flag] for flag in flags if flag in _CUE_WORDS)])


@lru_cache(maxsize=256)
def _card(
    card: str,
    place: int,
    identity: int,
    where: str,
    flags: tuple[str, ...],
    ghost: Markup | None,
    letters: bool,
) -> Markup:
    # Every card changes place on most moves, and htpy is too slow for 40 of them at each tap.
    colour = f' data-colour="{colour_of(card)}"' if colour_of(card) else ""
    label = _label(f"{card_name(card, letters)}, {where}", flags)
    return Markup(
        f'<button id="card-{identity}" type="button" class="{" ".join(("shape-card", *flags))}" '
        f'data-action="pick" data-args="{place}" data-slide="{identity}" '
        f'data-shape="{shape_of(card)}"{colour} aria-label="{label}" '
        f'aria-pressed="{str("is-picked" in flags).lower()}">{mark(card, letters)}{ghost or ""}'
        "</button>"
    )


@lru_cache(maxsize=256)
def _equation(card: Equation, number: int, flags: tuple[str, ...], letters: bool) -> Markup:
    return Markup(
        button(
            act("pick_equation", number),
            id=f"equation-{number}",
            type="button",
            class_=[equation_classes(card), *flags],
            aria_label=_label(str(equation_name(card, letters)), flags),
            aria_pressed=str("is-picked" in flags).lower(),
        )[equation_face(card, letters)]
    )


def _offered_lemma(lemma: Lemma, letters: bool) -> Node:
    return button(
        ".equation-card.is-lemma.is-offered",
        act("bring_lemma", write_lemma(lemma)),
        type="button",
        aria_label=f"Bring in your own card: {equation_name(lemma.equation, letters)}",
    )[icon("plus"), equation_face(lemma.equation, letters)]


def _pile(state: State) -> Node:
    if not state.pile:
        return None
    top = state.deal.cards[state.drawn]
    return button(
        "#pile",
        act("draw"),
        type="button",
        class_=[equation_classes(top), "shapes-pile"],
    )[span["Draw ", small[f"{state.pile} left"]]]

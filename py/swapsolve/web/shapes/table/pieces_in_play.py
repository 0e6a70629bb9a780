"""The cards and equation cards that the player can pick, with the cues that are drawn on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache

from htpy import Node, button, div, fragment, small, span
from markupsafe import Markup

from swapsolve.core.messages import Words, _, ngettext, pgettext, series
from swapsolve.play.shapes.controller import ShapesController
from swapsolve.play.shapes.guide import PILE
from swapsolve.play.shapes.picks import Picks
from swapsolve.play.shapes.tutor import WHICH_EQUATION
from swapsolve.play.shapes.words import place_words
from swapsolve.shapes.rules.board import Board, Swap, cells, places, width
from swapsolve.shapes.rules.cards import Equation, colour_of, shape_of
from swapsolve.shapes.rules.deal import Goal
from swapsolve.shapes.rules.game import Move, State, write_move
from swapsolve.shapes.rules.lemmas import Lemma, write_lemma
from swapsolve.shapes.rules.moves import fitting_moves
from swapsolve.shapes.rules.names import card_name, equation_name, row_name
from swapsolve.shapes.rules.rectangle import GAP
from swapsolve.web.shapes.pieces import (
    equation_classes,
    equation_face,
    mark,
    plain_card,
    small_board,
)
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.board import Piece, late, piece
from swapsolve.web.ui.icons import icon

#: The numbers of cards for which the stylesheet can size a row.
ROW_SIZES = (3, 4, 5, 6, 7, 8, 12, 16, 20, 24, 30, 40)
#: A shrinking row's cards stop growing at this length.
ROOMY_ROW = 8
FEW_EQUATIONS, SOME_EQUATIONS, MANY_EQUATIONS = 2, 4, 9

_GUIDED = "is-guided"
#: Each cue is a class, and words for those who cannot see it.
_CUE_WORDS = {
    "fits": pgettext("cue on a card", "fits"),
    "can-grow": pgettext("cue on a card", "can grow"),
    "is-hinted": pgettext("cue on a card", "hint"),
    _GUIDED: pgettext("cue on a card", "tap this"),
    "is-used": pgettext("cue on a card", "used"),
    "is-lemma": pgettext("cue on a card", "your own card"),
}

Cues = dict[int, tuple[str, ...]]


def board_view(game: ShapesController, pick: Callable[[int], None], guide: str) -> Piece:
    state, letters, made = game.state, game.letters, game.made
    board, identities = state.board, game.identities.of(state)
    cues = _cues(game, lambda picks: picks.places)
    for move in fitting_moves(state, game.picks.cards) if game.picks.cards else ():
        cue = "can-grow" if move.swap.grows else "fits"
        for place in places(board, move.swap):
            cues[place] += () if cue in cues[place] else (cue,)
    mismatch = game.refused_picks.mismatch(state)
    overlays = {
        at: _verdict(card, letters) for at, card in (mismatch.wanted if mismatch else {}).items()
    }
    # In a rectangle the neighbours drop and slide as well, and one more moving thing would confuse.
    if made and not state.deal.is_rectangle:
        overlays[made.swap.at] = _swap(
            made.swap, state.hand[made.cards[0]], state.step_count, letters
        )
        # Two names in turn, so that the animation starts again if the next swap is in this place.
        cues[made.swap.at] += (f"is-made-{state.step_count % 2}",)
    if guide.startswith("card-"):
        cues[identities.index(int(guide.removeprefix("card-")))] += (_GUIDED,)
    where = _place_names(board, identities)
    cards = [
        _gap()
        if card == GAP
        else _card(pick, card, name, where.get(name), cues[place], overlays.get(place), letters)
        for place, (name, card) in enumerate(zip(identities, cells(board), strict=True))
    ]
    return _board(_size_classes(state), _row(*cards))


@late
def _place_names(board: Board, identities: list[int]) -> dict[int, Words]:
    """Late, or a swap would have to draw every card after it."""
    return {identity: place_words(board, place) for place, identity in enumerate(identities)}


def hand_view(game: ShapesController, guide: str) -> Piece:
    state, letters = game.state, game.letters
    cues = _cues(game, lambda picks: picks.cards)
    for number in state.used if state.deal.goal is Goal.FEW else ():
        cues[number] += ("is-used",)
    if mismatch := game.refused_picks.mismatch(state):
        wrong = (nth for nth, card in enumerate(mismatch.wanted.values()) if card)
        cues[mismatch.card] += tuple(f"differs-{mismatch.side}-{nth}" for nth in wrong)
    for number in range(len(state.lemmas)):
        cues[len(state.deal.cards) + number] += ("is-lemma",)
    if guide.startswith("equation-"):
        cues[int(guide.removeprefix("equation-"))] += (_GUIDED,)
    cards = [_equation(game.pick_equation, card, n, cues[n], letters) for n, card in game.equations]
    cards += [
        _offered_lemma(game.bring_lemma, lemma, n, guide == f"lemma-{n}", letters)
        for n, lemma in enumerate(game.offered_lemmas)
    ]
    top = state.deal.cards[state.drawn] if state.pile else None
    pile = _pile(game.draw, top, state.pile, guide == PILE) if top else None
    return _hand(pile, *cards)


def choice_buttons(game: ShapesController, guide: str) -> list[Piece]:
    hinted = game.tutor.hinted if game.hint_step == WHICH_EQUATION else None
    has_directions = game.state.deal.is_rectangle
    return [
        _choice(
            game.choose,
            move,
            number,
            move == hinted,
            guide == f"choice-{number}",
            has_directions,
            game.letters,
        )
        for number, move in enumerate(game.choices)
    ]


def is_full(state: State) -> bool:
    """Whether the cards, or the ending, need all the room that there is."""
    return state.is_over or state.deal.is_rectangle or len(state.board) > ROOMY_ROW


def _cues(game: ShapesController, part: Callable[[Picks], Iterable[int]]) -> Cues:
    named = {
        "is-picked": game.picks,
        "is-hinted": game.hinted_picks,
        "is-refused": game.refused_picks,
    }
    found: Cues = defaultdict(tuple)
    for cue, picks in named.items():
        for index in part(picks):
            found[index] += (cue,)
    return found


def _size_classes(state: State) -> str:
    """Cards change size only now and then, so that the table stays calm."""
    board, dealt = state.board, state.deal.board
    if isinstance(board, str):
        count = max(len(board), min(len(dealt), ROOMY_ROW))
        return f"holds-{next(size for size in ROW_SIZES if size >= count)}"
    wide, tall = max(width(board), width(dealt)), max(len(board), len(dealt))
    return f"is-grid wide-{wide} tall-{tall} across-{width(board)}"


def _label(cues: Iterable[str], *names: Words) -> Words:
    return series([*names, *(_CUE_WORDS[cue] for cue in cues if cue in _CUE_WORDS)])


@piece
def _board(sizes: str, row: Piece) -> Node:
    return div("#board", class_=["shapes-board", sizes], data_clips=True)[row]


@piece
def _row(*cards: Piece) -> Node:
    named: Attributes = {"role": "group", "aria-label": _("Cards"), "data-zone": "row"}
    return div("#row.shapes-row", named, data_arrows=True)[cards]


@piece
def _gap() -> Node:
    return span


@piece
def _card(
    pick: Callable[[int], None],
    card: str,
    identity: int,
    where: Words | None,
    cues: tuple[str, ...],
    overlay: Piece | None,
    letters: bool,
) -> Node:
    return button(
        {
            "id": f"card-{identity}",
            "type": "button",
            "class": " ".join(("shape-card", *cues)),
            **act(pick, identity),
            "data-slide": identity,
            "data-drag": f"card-{identity}",
            "data-drop": f"card-{identity}",
            "data-guide": _GUIDED in cues,
            "data-shape": shape_of(card),
            "data-colour": colour_of(card) or None,
            "aria-label": _label(cues, card_name(card, letters), where or ""),
            "aria-pressed": str("is-picked" in cues).lower(),
        }
    )[mark(card, letters), overlay]


@piece
def _swap(swap: Swap, equation: Equation, step: int, letters: bool) -> Node:
    """The swap played out: the old cards go into their equation, and the new one comes out."""
    parts = _swap_parts(swap._replace(at=0), equation, letters)
    return span(f"#swap-{step}.shapes-swap", aria_hidden="true")[parts]


@lru_cache(maxsize=64)
def _swap_parts(swap: Swap, equation: Equation, letters: bool) -> Markup:
    # Shown with the old cards on its left, whichever way it was used.
    is_turned = (len(equation.left) < len(equation.right)) != swap.grows
    shown = Equation(equation.right, equation.left) if is_turned else equation
    return Markup(
        fragment[
            span(class_=equation_classes(equation))[equation_face(shown, letters)],
            span(".swap-old")[(plain_card(card, letters) for card in swap.old)],
            plain_card(swap.new[0], letters),
        ]
    )


@piece
def _verdict(wanted: str, letters: bool) -> Node:
    """On a refused card: a tick if it was right, or else what it is not."""
    says: Node = [icon("unequal"), mark(wanted, letters)] if wanted else icon("check")
    return span(class_=["card-verdict", {"is-wrong": bool(wanted)}], aria_hidden="true")[says]


@piece
def _hand(pile: Piece | None, *cards: Piece) -> Node:
    named: Attributes = {
        "role": "group",
        "aria-label": pgettext("cards", "Equations"),
        "data-zone": "equations",
    }
    count = len(cards) + bool(pile)
    classes = {
        "shapes-hand": True,
        "is-few": count <= FEW_EQUATIONS,
        "is-some": FEW_EQUATIONS < count <= SOME_EQUATIONS,
        "is-many": len(cards) > MANY_EQUATIONS,
    }
    return div("#hand", named, class_=classes, data_arrows=True, data_clips=True)[pile, cards]


@piece
def _equation(
    pick: Callable[[int], None], card: Equation, number: int, cues: tuple[str, ...], letters: bool
) -> Node:
    return button(
        act(pick, number),
        id=f"equation-{number}",
        type="button",
        class_=[equation_classes(card), *cues],
        aria_label=_label(cues, equation_name(card, letters)),
        aria_pressed=str("is-picked" in cues).lower(),
        data_in_view="is-hinted" in cues or _GUIDED in cues,
        data_guide=_GUIDED in cues,
        data_drag=f"equation-{number}",
        data_drop=f"equation-{number}",
    )[equation_face(card, letters)]


@piece
def _offered_lemma(
    bring: Callable[[str], None], lemma: Lemma, number: int, is_guided: bool, letters: bool
) -> Node:
    name = equation_name(lemma.equation, letters)
    return button(
        f"#lemma-{number}.equation-card.is-lemma.is-offered",
        act(bring, write_lemma(lemma)),
        data_guide=is_guided,
        type="button",
        aria_label=_("Bring in your own card: {equation}", equation=name),
    )[icon("plus"), equation_face(lemma.equation, letters)]


@piece
def _pile(draw: Callable[[], None], top: Equation, left: int, is_guided: bool) -> Node:
    classes = [equation_classes(top), "shapes-pile"]
    return button("#pile", act(draw), type="button", class_=classes, data_guide=is_guided)[
        span[
            pgettext("take a card", "Draw"),
            " ",
            small[ngettext("{count} left", "{count} left", left)],
        ]
    ]


@piece
def _choice(
    choose: Callable[[str], None],
    move: Move,
    number: int,
    is_hinted: bool,
    is_guided: bool,
    has_directions: bool,
    letters: bool,
) -> Node:
    swap = move.swap
    cards = row_name(swap.new, letters)
    if not has_directions:
        name = _("Make {cards}", cards=cards)
    else:
        name = (
            _("Make {cards} down", cards=cards)
            if swap.down
            else _("Make {cards} along", cards=cards)
        )
    cues = ["is-hinted"] if is_hinted else []
    return button(
        f"#choice-{number}",
        act(choose, write_move(move)),
        type="button",
        class_=["button shapes-choice", *cues],
        aria_label=_label(cues, name),
        data_guide=is_guided,
    )[small_board(tuple(swap.new) if swap.down else swap.new, letters)]

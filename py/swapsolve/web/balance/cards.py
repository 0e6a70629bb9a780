"""The cards in play: the scale that can be tapped, and the dock of moves and equation cards."""

import re
from collections import Counter
from collections.abc import Callable

from htpy import Node, button, div, small, span

from swapsolve.balance.notation.cards import SIDES, Balance, Card
from swapsolve.balance.notation.writing import MINUS, PLAIN
from swapsolve.balance.rules.deal import Tool
from swapsolve.balance.rules.game import change_of, lean, may_claim, write_move
from swapsolve.balance.rules.moves import Move, Verb, Waiting, equation_cards
from swapsolve.core.messages import Words, _, pgettext
from swapsolve.play.balance.controller import BalanceController
from swapsolve.play.balance.guide import card_id, move_id
from swapsolve.play.balance.words import shown
from swapsolve.web.balance.pieces import (
    Style,
    card_classes,
    empty_pan,
    equation_face,
    face,
    maths,
    plain_card,
    plain_cards,
    plain_scale,
    scale,
)
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.icons import icon

#: Where a card is dropped to take it off the scale.
AWAY = "away"
_PANS = (_("Left pan"), _("Right pan"))
_JOIN = pgettext("move", "Join")
_BOTH_PANS = {
    Verb.TAKE: pgettext("move", "Take away"),
    Verb.SHARE: pgettext("move", "Share"),
    Verb.COPY: pgettext("move", "Copy"),
}
#: A pan with more than this many cards' worth has smaller cards.
_ROOMY = 3


def style_of(game: BalanceController) -> Style:
    return Style(game.state.deal.look, game.shapes)


def scale_view(game: BalanceController, guide: str) -> Node:
    position, deal, style = game.state.position, game.state.deal, style_of(game)
    if game.is_checking and not position.claim:
        values = tuple(deal.solutions.values.items())
        return plain_scale(deal.lines[0].balance, style._replace(values=values), 0, "✓")
    if game.is_over:
        return plain_scale(
            position.scale, style, lean(position.scale, deal) if position.claim else 0
        )
    tips = position.waiting or (not position.scale.letters and not position.other)
    pans = [_pan(game, side, guide) for side in SIDES]
    return scale(pans, lean(position.scale, deal) if tips else 0)


def _pan(game: BalanceController, side: int, guide: str) -> Node:
    scale, _other, waiting, _claim = game.state.position
    style, targets, lit = style_of(game), game.targets(), _lit(game)
    seen: Counter[Card] = Counter()
    cards = []
    for at, card in enumerate(scale[side]):
        seen[card] += 1
        place = (side, at)
        state = "is-picked" if place in lit else "is-target" if place in targets else ""
        slide = f"{side}:{PLAIN.card(card)}:{seen[card]}"
        cards.append(_card(card, place, style, slide, state, guide == card_id(*place), game.pick))
    advice = game.advice if game.hint_step and not game.asking else None
    hinted = advice.turn.move if advice and advice.turn else Move(Verb.KEEP)
    classes = {
        "balance-pan": True,
        "is-crowded": max(sum(1 + len(card.inside) for card in pan) for pan in scale) > _ROOMY,
        "is-hinted": hinted.side == side and (hinted.at is not None or hinted.verb is Verb.MATCH),
    }
    tag = None
    if waiting and waiting.side == side:
        tag = _match(waiting, style, guide == "match", game.match)
    elif waiting:
        tag = Piece(span(".balance-tag.is-done", aria_hidden="true")[_change(waiting, style)])
    return div(class_=classes, role="group", aria_label=_PANS[side], data_drop=f"pan-{side}")[
        tag, div(".balance-cards")[cards or empty_pan()]
    ]


def _lit(game: BalanceController) -> set[tuple[int, int]]:
    """The picked card, or all those in the sum that is being asked."""
    if not game.asking:
        return {game.picked} if game.picked else set()
    move, pan = game.asking.move, game.state.position.scale[game.asking.move.side]
    places = [at for at, card in enumerate(pan) if card == game.asking.question.first]
    if move.verb in (Verb.JOIN, Verb.OPEN, Verb.SWAP) or (not places and move.at is not None):
        places = [move.at or 0, *([int(move.number)] if move.verb is Verb.JOIN else [])]
    return {(move.side, at) for at in places}


@piece
def _card(
    card: Card,
    place: tuple[int, int],
    style: Style,
    slide: str,
    state: str,
    guided: bool,
    pick: Callable[[int, int], None],
) -> Node:
    name = card_id(*place)
    return button(
        act(pick, *place),
        {"data-slide": slide, "data-drag": name, "data-drop": name, "data-guide": guided},
        id=name,
        type="button",
        class_=[*card_classes(card), state],
        translate="no",
        aria_pressed=str(state == "is-picked").lower(),
    )[face(card, style)]


def _change(half: Waiting, style: Style) -> Node:
    if half.verb is not Verb.TAKE or not style.look.has_dots:
        text = change_of(half, PLAIN)
        return maths(re.sub(r"\(.*\)", "(…)", text) if half.card.is_bag else text, style.shapes)
    return [MINUS, plain_card(half.card, style)]


@piece
def _match(half: Waiting, style: Style, guided: bool, match: Callable[[int], None]) -> Node:
    label = _("Do the same here: {change}", change=shown(change_of(half, PLAIN), style.shapes))
    return button(
        "#match.balance-tag",
        act(match, half.side),
        type="button",
        aria_label=label,
        data_guide=guided,
    )[_change(half, style)]


def dock_view(game: BalanceController, guide: str) -> Node:
    """What can be done with the picked card, and under that the equation cards."""
    moves = _moves(game, guide) if game.picked else claim_buttons(game, guide)
    takes = Tool.TAKE in game.state.deal.tools
    return div("#dock", class_=["balance-dock", {"takes-cards": takes}], data_drop=AWAY)[
        div(".balance-moves", role="group", aria_label=_("Moves"), data_arrows=True)[moves],
        _hand(game, guide),
    ]


def claim_buttons(game: BalanceController, guide: str) -> list[Node]:
    claims = (
        (Move(Verb.NONE), "never", _("Can’t be won")),
        (Move(Verb.ALL), "endless", _("Any number works")),
    )
    if not may_claim(game.state):
        return []
    return [_move(game, move, icon(picture), label, guide) for move, picture, label in claims]


def _moves(game: BalanceController, guide: str) -> list[Node]:
    side, at = game.picked or (0, 0)
    pan, style, moves = game.state.position.scale[side], style_of(game), game.moves_of_picked()
    card = pan[at]
    splits = [move for move in moves if move.verb is Verb.SPLIT]
    if game.is_splitting:
        return [_split(game, card, move, style) for move in splits]
    buttons = [
        _move(game, move, [plain_card(card, style), "+", plain_card(like, style)], _JOIN, guide)
        for move in moves
        if move.verb is Verb.JOIN and (like := pan[int(move.number)]) and not card.is_bag
    ][:1]
    for move in moves:
        if move.verb is Verb.OPEN:
            buttons.append(_move(game, move, "( )", pgettext("bag", "Open"), guide))
        elif move.verb in _BOTH_PANS:
            half = Waiting(move.verb, side, card if move.verb is Verb.TAKE else Card(move.number))
            is_adding = move.verb is Verb.TAKE and card.amount < 0
            label = pgettext("move", "Add") if is_adding else _BOTH_PANS[move.verb]
            buttons.append(_move(game, move, _change(half, style), label, guide))
    if splits:
        split = button("#split.balance-move.is-quiet", act(game.split), type="button")
        buttons.append(split[span[icon("cards")], small[pgettext("move", "Split")]])
    return buttons


def _move(game: BalanceController, move: Move, picture: Node, label: Words, guide: str) -> Node:
    return button(
        ".balance-move",
        act(game.choose, write_move(move)),
        id=move_id(move),
        type="button",
        data_guide=guide == move_id(move),
    )[span(dir="ltr")[picture], " ", small[label]]


def _split(game: BalanceController, card: Card, move: Move, style: Style) -> Node:
    parts = card.plus(-move.number), Card(move.number, card.of)
    return button(
        ".balance-move.is-split",
        act(game.choose, write_move(move)),
        id=move_id(move),
        type="button",
    )[plain_cards(parts, style)]


def _hand(game: BalanceController, guide: str) -> Node:
    position, style = game.state.position, style_of(game)
    usable = {move.number // 2 for move in game.moves_of_picked() if move.verb is Verb.SWAP}
    cards: list[Node] = [
        _equation(
            card,
            number,
            style,
            "is-picked" if number == game.picked_equation else "is-target" * (number in usable),
            guide == f"equation-{number}",
            game.pick_equation,
        )
        for number, card in enumerate(equation_cards(position, game.state.deal))
    ]
    if position.other:
        cards = cards or [span(".balance-other")[equation_face(position.other, style)]]
        label = _("Keep as a card") if position.scale.alone else _("Other balance")
        cards.append(not position.waiting and _move(game, Move(Verb.KEEP), "⇅", label, guide))
    if not cards:
        return None
    return div(
        ".balance-hand", role="group", aria_label=pgettext("cards", "Equations"), data_arrows=True
    )[cards]


@piece
def _equation(
    card: Balance,
    number: int,
    style: Style,
    state: str,
    guided: bool,
    pick_equation: Callable[[int], None],
) -> Node:
    name = f"equation-{number}"
    return button(
        act(pick_equation, number),
        {"data-drag": name, "data-drop": name, "data-guide": guided},
        id=name,
        type="button",
        dir="ltr",
        translate="no",
        class_=["equation-card balance-equation", state],
        aria_pressed=str(state == "is-picked").lower(),
    )[equation_face(card, style)]

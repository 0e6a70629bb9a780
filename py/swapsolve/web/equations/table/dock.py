"""The buttons for whatever the people at the table have to do now."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _
from swapsolve.equations.match.allowed import pickable, why_not_bonus, why_not_no_goal
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.match.writing import may_use_paper
from swapsolve.play.equations.controller import MatchController
from swapsolve.play.equations.tasks import Task
from swapsolve.web.equations.layout import dock_buttons
from swapsolve.web.equations.table.calls import call_button
from swapsolve.web.equations.variation_picker import variation_picker
from swapsolve.web.equations.writing import Writing
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.controls import button


def dock_view(game: MatchController, writing: Writing, welcome: Node = None) -> Node:
    """`welcome` is buttons for a newcomer, shown until the first Goal is set."""
    match, seat = game.seen, game.seat
    if kind := game.calls.calling:
        callers = [
            button(
                match.name(one),
                act(game.calls.challenge, one, kind),
                kind="primary",
                id=f"caller-{one}",
            )
            for one in sorted(game.calls.callers[kind])
        ]
        return dock_buttons(callers, button(_("Cancel"), act(game.calls.cancel_call)))
    if match.shake.phase is Phase.MOVING:
        return _bonus(game)
    match game.task:
        case Task.PICK:
            return h.div("#picking.scroller")[variation_picker(pickable(match.shake), game.pick)]
        case Task.SET_GOAL:
            may_pass = not why_not_no_goal(match, seat)
            no_goal = _tool(_("No Goal"), game.no_goal) if may_pass else None
            buttons = welcome, _bonus(game), no_goal, hand_in_button(game)
            return [writing.keypad(), dock_buttons(buttons)]
        case Task.WRITE:
            calls = [call_button(game, kind) for kind, seats in game.calls.callers.items() if seats]
            give_up = _tool(_("I have no Solution"), game.give_up)
            return [writing.keypad(), dock_buttons(calls, give_up, hand_in_button(game))]
        case Task.TAKE_SIDE:
            return dock_buttons(
                button(
                    _("I agree"), act(game.side, seat, True), picture="check", data_autofocus=True
                ),
                button(_("I disagree"), act(game.side, seat, False), picture="close"),
            )
        case Task.PASS_DEVICE:
            paper = button(_("Write on paper"), act(game.paper), picture="edit")
            begin = main_button(_("I am {name}", name=match.name(seat)), act(game.begin, seat))
            return dock_buttons(paper if may_use_paper(match) else None, begin)
        case Task.WRITE_ON_PAPER:
            return dock_buttons(main_button(_("Pencils down"), act(game.pencils_down)))
        case Task.ROLL_AGAIN:
            return dock_buttons(main_button(_("Roll again"), act(game.roll)))
    return None


def main_button(label: Words, action: Attributes, picture: str | None = None) -> Node:
    return button(label, action, kind="primary", picture=picture, data_autofocus=True)


def hand_in_button(game: MatchController, is_guided: bool = False) -> Piece:
    label = _("Set Goal") if game.task is Task.SET_GOAL else _("Hand in")
    return _hand_in(label, game.hand_in, is_guided)


def _bonus(game: MatchController) -> Piece | None:
    """It keeps its place when it cannot be used, so that nothing jumps."""
    if not game.mat.rules.bonus:
        return None
    is_open = not why_not_bonus(game.seen, game.seat)
    return _bonus_button(game.bonus, game.wants_bonus, is_open, game.task is Task.WATCH)


@piece
def _bonus_button(bonus: Callable[[], None], is_pressed: bool, is_open: bool, waits: bool) -> Node:
    return button(
        _("Bonus"),
        act(bonus),
        id="bonus",
        aria_pressed=str(is_pressed).lower(),
        aria_disabled=None if is_open else "true",
        disabled=waits,
    )


@piece
def _hand_in(label: Words, hand_in: Callable[[], None], is_guided: bool) -> Node:
    return button(label, act(hand_in), kind="primary", id="hand-in", data_guide=is_guided)


@piece
def _tool(label: Words, action: Callable[[], None]) -> Node:
    return button(label, act(action), id=action.__name__.replace("_", "-"))

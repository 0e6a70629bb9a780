"""The challenge buttons, which sit beside the Goal."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, pgettext
from swapsolve.equations.rules.position import Challenge
from swapsolve.play.equations.controller import MatchController
from swapsolve.play.equations.words import call_name
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.controls import button


def calls_view(game: MatchController, guided: Challenge | None = None) -> Piece | None:
    buttons = tuple(call_button(game, kind, kind is guided) for kind in game.calls.callers)
    return _calls(buttons) if buttons else None


def call_button(game: MatchController, kind: Challenge, is_guided: bool = False) -> Piece:
    """Among several people, it is named for the only one who may call, if there is one."""
    callers, word = game.calls.callers[kind], call_name(kind, game.mat.rules)
    is_named = len(callers) == 1 and len(game.seen.setup.people) > 1
    name = game.seen.name(callers[0]) if is_named else ""
    return _call(kind, word, name, bool(callers), is_guided, game.calls.call)


@piece
def _calls(buttons: tuple[Piece, ...]) -> Node:
    return h.div("#challenges.challenges")[buttons]


@piece
def _call(
    kind: Challenge,
    word: Words,
    name: Words,
    is_open: bool,
    is_guided: bool,
    call: Callable[[Challenge], None],
) -> Node:
    """One that cannot be used is dimmed, not disabled, so that a tap can say why."""
    return button(
        word,
        act(call, kind),
        picture="flag" if kind is Challenge.NOW else "never",
        id=f"call-{kind}",
        aria_label=pgettext("button", "{call}: {name}", call=word, name=name) if name else None,
        aria_disabled=None if is_open else "true",
        data_call=kind.value,
        data_guide=is_guided,
    )

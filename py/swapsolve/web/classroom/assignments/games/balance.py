"""Balance in assignments."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, p, span

from swapsolve.balance.rules.game import State, lean
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.classroom.assignments.games.balance import BalanceTask
from swapsolve.classroom.assignments.mode import Assigned
from swapsolve.core.messages import Words, _
from swapsolve.play.balance.words import shown
from swapsolve.web.balance.pieces import Style, maths, plain_scale, working
from swapsolve.web.balance.table import BalanceTable
from swapsolve.web.classroom.assignments.games import Pictures

_CLAIMS = {
    Verdict.NONE: _("Said that no number works."),
    Verdict.ALL: _("Said that any number works."),
}


def _puzzle(task: BalanceTask) -> Node:
    deal = task.deal
    shapes = deal.look.has_shapes
    cards = [span[maths(deal.writer.balance(card), shapes)] for card in deal.cards]
    return [
        [span(".picture-row")[maths(line.text, shapes)] for line in deal.lines],
        span(".picture-equations")[cards] if cards else None,
    ]


def _moment(task: BalanceTask, states: Sequence[State]) -> tuple[Node, Node]:
    state, look = states[-1], task.deal.look
    position = state.position
    tips = lean(position.scale, task.deal) if position.waiting or position.claim else 0
    scale = plain_scale(position.scale, Style(look, look.has_shapes), tips)
    claim = p(".lead")[_CLAIMS[position.claim]] if position.claim else None
    return div(".watched-scale")[scale], [working(enumerate(state.working), look.has_shapes), claim]


def _moment_words(task: BalanceTask, state: State) -> Words:
    if claim := state.position.claim:
        return _CLAIMS[claim]
    return shown(state.working[-1].text, task.deal.look.has_shapes)


PICTURES = Pictures(_puzzle, _moment, _moment_words)
table = partial(BalanceTable, mode=Assigned)

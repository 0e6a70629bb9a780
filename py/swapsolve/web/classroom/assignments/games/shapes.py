"""Shape Exchange in assignments."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, p, span

from swapsolve.classroom.assignments.games.shapes import ShapeTask
from swapsolve.classroom.assignments.mode import Assigned
from swapsolve.core.messages import Words, _
from swapsolve.play.shapes.words import board_words
from swapsolve.shapes.rules.game import State
from swapsolve.web.classroom.assignments.games import Pictures
from swapsolve.web.shapes.pieces import card_board, equation_card, small_board, small_equation
from swapsolve.web.shapes.table.screen import ShapesTable
from swapsolve.web.shapes.table.steps import steps_list

_MOST_STEPS_LISTED = 60
_CLAIMED = _("Said that it can’t be won.")


def _puzzle(task: ShapeTask) -> Node:
    deal, letters = task.puzzle.deal, task.letters
    return [
        span(".picture-row")[small_board(deal.board, letters)],
        span(".picture-equations")[[small_equation(card, letters) for card in deal.cards]],
    ]


def _moment(task: ShapeTask, states: Sequence[State]) -> tuple[Node, Node]:
    state, letters = states[-1], task.letters
    used = state.last_step.move.cards if state.last_step else ()
    hand = [
        span(class_={"was-used": number in used})[equation_card(card, letters)]
        for number, card in state.hand.items()
    ]
    table = div(".watched-cards")[card_board(state.board, letters), div(".cluster.centred")[hand]]
    steps = steps_list("watched", state, letters, _MOST_STEPS_LISTED, state.step_count)
    return table, [steps, p(".lead")[_CLAIMED] if state.claimed else None]


def _moment_words(task: ShapeTask, state: State) -> Words:
    return _CLAIMED if state.claimed else board_words(state.board, task.letters)


PICTURES = Pictures(_puzzle, _moment, _moment_words)
table = partial(ShapesTable, mode=Assigned)

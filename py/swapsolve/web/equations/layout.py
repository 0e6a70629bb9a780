"""The parts of every Equations table: what to do, the stage with the cubes, and the buttons."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.controls import button
from swapsolve.web.ui.speaker import speaker

_PROMPT, _STAGE, _DOCK = h.div("#prompt.prompt"), h.div("#stage.stage"), h.div("#dock.dock")
_FOOT = h.div(".foot")


def table_layout(
    prompt: Node, stage: Node, dock: Node, seats: Piece | None = None, task: str = ""
) -> Piece:
    """With no seats it is for one player, as in a puzzle or a review."""
    parts = Piece(_PROMPT[prompt]), Piece(_STAGE[stage]), Piece(_DOCK[dock])
    if seats is None:
        return Piece(h.div("#match.match.coaching", data_task=task or None)[parts])
    return Piece(
        h.div(id="match", class_="match", data_task=task)[parts[:2], _FOOT[parts[2], seats]]
    )


@piece
def prompt_lines(
    news: Words,
    to_do: Words,
    tone: str = "plain",
    *,
    speak: Callable[[], None] | None = None,
    offer: tuple[Words, Callable[[], None]] | None = None,
) -> Node:
    """A tap on the lines calls `speak`. An offer is a button beside them."""
    return h.div(id="prompt-lines", class_=f"prompt-lines is-{tone}")[
        h.p(id="news", class_="news")[news],
        h.h2(id="to-do", class_="to-do")[to_do] if to_do else None,
        button(offer[0], act(offer[1]), id="offer") if offer else speak and speaker(speak),
    ]


def dock_buttons(*buttons: Node) -> Node:
    return h.div(".dock-buttons")[buttons]

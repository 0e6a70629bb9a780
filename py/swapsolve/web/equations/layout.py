"""The parts of every Equations table: what to do, the stage with the cubes, and the buttons."""

from functools import cache

import htpy as h
from htpy import Node

from swapsolve.web.ui.stencils import HOLE, Stencil, part

_PARTS = (
    part(h.div("#prompt.prompt")[HOLE]),
    h.div("#stage.stage")[HOLE],
    part(h.div("#dock.dock")[HOLE]),
)
_COACHING = Stencil(h.div("#match.match.coaching")[_PARTS])


def match_layout(prompt: Node, stage: Node, dock: Node, seats: Node, task: str) -> Node:
    return _match(task).filled(prompt, stage, dock, part(seats))


def coaching_layout(prompt: Node, stage: Node, dock: Node) -> Node:
    """For one player: a puzzle, the tutorial or a review."""
    return _COACHING.filled(prompt, stage, dock)


@cache
def _match(task: str) -> Stencil:
    return Stencil(h.div("#match.match", data_task=task)[_PARTS, HOLE])

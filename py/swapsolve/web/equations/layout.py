"""The parts of every Equations table: what to do, the stage with the cubes, and the buttons."""

import htpy as h
from htpy import Node


def match_layout(prompt: Node, stage: Node, dock: Node, seats: Node, task: str) -> Node:
    return h.div("#match.match", data_task=task)[_parts(prompt, stage, dock), seats]


def coaching_layout(prompt: Node, stage: Node, dock: Node) -> Node:
    """For one player: a puzzle, the tutorial or a review."""
    return h.div("#match.match.coaching")[_parts(prompt, stage, dock)]


def _parts(prompt: Node, stage: Node, dock: Node) -> Node:
    return [
        h.div("#prompt.prompt")[prompt],
        h.div("#stage.stage")[stage],
        h.div("#dock.dock")[dock],
    ]

"""Puzzles by topic and level, for endless play, assignments and worksheets."""

from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.puzzle import VERSION as VERSION
from swapsolve.shapes.puzzles.puzzle import Puzzle, bank_sections, read_puzzle

LEVEL_NAMES = {1: "Easy", 2: "Medium", 3: "Hard", 4: "Expert"}
LEVELS = tuple(LEVEL_NAMES)


class Topic(NamedTuple):
    id: str
    title: str
    idea: str


#: Short codes count along this list, so new topics go at its end.
TOPICS = (
    Topic("mixed", "Mixed", "Get down to one card."),
    Topic("forward", "Plan ahead", "Forward moves are enough, in the right order."),
    Topic("grow", "Grow to shrink", "Each one needs a backward move."),
    Topic("cant-win", "Can it be won?", "Win it, or say that it can’t be won."),
    Topic("few", "Few equations", "Win with as few different equations as you can."),
    Topic("draw", "Draw", "Draw as few equation cards as you can."),
    Topic("expansion", "Expansion", "Equations from both decks."),
    Topic("colours", "Colours", "Match by shape or by colour."),
    Topic("rectangle", "Rectangle", "Equations work along and down."),
    Topic("fourth-shape", "Fourth shape", "Diamonds join in."),
)


def bank_size(topic_id: str, level: int) -> int:
    return len(_lines(topic_id, level))


def bank_puzzle(topic_id: str, level: int, index: int) -> Puzzle:
    lines = _lines(topic_id, level)
    if not 0 <= index < len(lines):
        raise Refusal(f"That level has {len(lines)} puzzles, and no number {index + 1}.")
    return read_puzzle(f"{topic_id}-{level}-{index + 1}", lines[index])


def _lines(topic_id: str, level: int) -> list[str]:
    if all(topic.id != topic_id for topic in TOPICS):
        raise Refusal(f"There is no topic “{topic_id[:20]}”. It may be from a newer version.")
    if level not in LEVELS:
        raise Refusal(f"Levels go from {LEVELS[0]} to {LEVELS[-1]}.")
    return bank_sections(topic_id)[level - 1]

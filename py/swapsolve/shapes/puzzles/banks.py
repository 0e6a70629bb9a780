"""Puzzles by topic and level, for endless play, assignments and worksheets; and by date."""

from datetime import date
from typing import NamedTuple

from swapsolve.core.messages import Message, _, ngettext, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.puzzle import Puzzle, bank_sections, read_puzzle

LEVEL_NAMES = {
    1: pgettext("puzzle level", "Easy"),
    2: pgettext("puzzle level", "Medium"),
    3: pgettext("puzzle level", "Hard"),
    4: pgettext("puzzle level", "Expert"),
}
LEVELS = tuple(LEVEL_NAMES)


class Topic(NamedTuple):
    id: str
    title: Message
    idea: Message


#: Short codes count along this list, so new topics go at its end.
TOPICS = (
    Topic("mixed", pgettext("title", "Mixed"), _("Get down to one card.")),
    Topic("forward", _("Forward moves"), _("Forward moves are enough.")),
    Topic("grow", _("Grow to shrink"), _("Each one needs a backward move.")),
    Topic("cant-win", _("Can it be won?"), _("Win it, or say that it can’t be won.")),
    Topic("few", _("Few equations"), _("Win with as few different equations as you can.")),
    Topic("draw", pgettext("title", "Draw"), _("Draw as few equation cards as you can.")),
    Topic("expansion", pgettext("title", "Expansion"), _("Equations from both decks.")),
    Topic("colours", pgettext("title", "Colours"), _("Match by shape or by colour.")),
    Topic("rectangle", pgettext("title", "Rectangle"), _("Equations work along and down.")),
    Topic("fourth-shape", _("Fourth shape"), _("Diamonds join in.")),
    Topic("plan", _("Plan ahead"), _("Forward moves are enough, but only in the right order.")),
)


def bank_size(topic_id: str, level: int) -> int:
    return len(_lines(topic_id, level))


def bank_puzzle(topic_id: str, level: int, index: int) -> Puzzle:
    lines = _lines(topic_id, level)
    if not 0 <= index < len(lines):
        raise Refusal(
            ngettext(
                "That level has {count} puzzle, and no number {number}.",
                "That level has {count} puzzles, and no number {number}.",
                len(lines),
                number=index + 1,
            )
        )
    return read_puzzle(f"{topic_id}-{level}-{index + 1}", lines[index])


def daily_puzzle(day: date) -> Puzzle:
    """The same for everyone on a date, easy on Monday and hardest on Sunday."""
    # The first day of the calendar was a Monday.
    week, weekday = divmod(day.toordinal() - 1, 7)
    lines = bank_sections("daily")[weekday]
    return read_puzzle(day.isoformat(), lines[week % len(lines)])


def _lines(topic_id: str, level: int) -> list[str]:
    if all(topic.id != topic_id for topic in TOPICS):
        raise Refusal(
            _("There is no topic “{topic}”. It may be from a newer version.", topic=topic_id[:20])
        )
    if level not in LEVELS:
        raise Refusal(_("Levels go from {first} to {last}.", first=LEVELS[0], last=LEVELS[-1]))
    return bank_sections(topic_id)[level - 1]

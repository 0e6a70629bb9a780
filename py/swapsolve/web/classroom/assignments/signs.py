"""A mark as a sign and a few words. The sign says it without colour."""

from htpy import Node

from swapsolve.classroom.assignments.marks import STATUS_NAMES, Mark, Status
from swapsolve.classroom.assignments.short_code import GameId
from swapsolve.classroom.assignments.work import Struggle
from swapsolve.core.messages import Message, Words, ngettext, pgettext, series
from swapsolve.web.ui.icons import icon

SIGNS = {
    Status.SOLVED: "check",
    Status.MISSED: "close",
    Status.UNFINISHED: "pause",
    Status.NOT_BEGUN: "minus",
    Status.FORGED: "warning",
}
HARD_GOING = pgettext("mark", "hard going")


def mark_class(mark: Mark) -> str:
    if mark.solved:
        return "is-solved"
    return "is-missed" if mark.status in (Status.MISSED, Status.FORGED) else "is-open"


def mark_sign(mark: Mark) -> Node:
    return icon("star" if mark.has_star else SIGNS.get(mark.status, "check"))


def steps_words(game: GameId, steps: int) -> Message:
    if game is GameId.EQUATIONS:
        return ngettext("{count} try", "{count} tries", steps)
    return ngettext("{count} step", "{count} steps", steps)


def hints_words(hints: int) -> Message:
    return ngettext("{count} hint", "{count} hints", hints)


def effort(game: GameId, mark: Mark) -> list[Message]:
    """Such as "6 steps" and "1 hint", leaving out what is zero."""
    steps = [steps_words(game, mark.steps)] if mark.steps else []
    return steps + ([hints_words(mark.struggle.hints)] if mark.struggle.hints else [])


def struggle_words(struggle: Struggle) -> list[Message]:
    """Leaving out what is zero."""
    counts = [
        hints_words(struggle.hints),
        ngettext("{count} restart", "{count} restarts", struggle.restarts),
        ngettext("{count} undo", "{count} undos", struggle.undos),
        ngettext("{count} dead end", "{count} dead ends", struggle.dead_ends),
        ngettext("{count} mistake", "{count} mistakes", struggle.wrong),
    ]
    return [words for words in counts if words.arguments["count"]]


def whole_story(game: GameId, mark: Mark) -> Words:
    steps = [steps_words(game, mark.steps)] if mark.steps else []
    return series([STATUS_NAMES[mark.status], *steps, *struggle_words(mark.struggle)])

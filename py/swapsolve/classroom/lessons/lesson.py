"""What a lesson is made of."""

from typing import NamedTuple

from swapsolve.classroom.lessons.demonstration import Step
from swapsolve.core.messages import Message, _, pgettext


class Part(NamedTuple):
    minutes: int
    title: Message
    does: Message


class Question(NamedTuple):
    asks: Message
    listen_for: Message


class Pitfall(NamedTuple):
    looks_like: Message
    response: Message


class LessonPlan(NamedTuple):
    #: Links depend on it.
    id: str
    title: Message
    aim: Message
    #: The class code of its puzzles.
    code: str
    parts: tuple[Part, ...]
    demonstration: tuple[Step, ...]
    questions: tuple[Question, ...]
    mistakes: tuple[Pitfall, ...]
    exit_question: Step
    exit_answer: Step

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)


class Unit(NamedTuple):
    title: Message
    #: Whom it is for, and what it needs.
    note: Message
    lessons: tuple[LessonPlan, ...]


START = pgettext("part of a lesson", "Start")
BOARD, PUZZLES = _("At the board"), _("Puzzles")
TALK, PAIRS, PLAY = _("Talk"), _("In pairs"), _("At the tables")
EXIT = Part(
    5,
    _("Exit question"),
    _("Pupils tap Back to show their QR code, and answer on paper, alone. Meanwhile, scan them."),
)

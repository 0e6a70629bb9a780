"""The worker's jobs: reading hand-ins and marking each, once, as it comes in."""

from collections.abc import Sequence
from typing import NamedTuple

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.entry import HandIn
from swapsolve.classroom.assignments.hand_in import read_hand_ins, write_hand_in
from swapsolve.classroom.assignments.marks import mark_work, write_marks
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.assignments.work import Work
from swapsolve.core.refusal import Refusal, or_refusal
from swapsolve.core.saved import JsonObject


class Marked(NamedTuple):
    #: The assignment's.
    code: str
    hand_in: HandIn
    skills: tuple[Skill, ...]


def marked(work: Work) -> Marked:
    marks = write_marks(mark_work(work))
    hand_in = HandIn(work.id, work.name, work.time, marks, write_hand_in(work))
    return Marked(work.code, hand_in, tuple(read_assignment(work.code).skills))


def mark_text(text: str) -> list[Marked | Refusal]:
    """Each hand-in in the text, or why it cannot be taken."""
    works = or_refusal(read_hand_ins, text)
    if isinstance(works, Refusal):
        return [works]
    return [or_refusal(marked, work) if isinstance(work, Work) else work for work in works]


def mark_texts(texts: Sequence[str | Refusal]) -> list[list[Marked | Refusal]]:
    """A Refusal stands for a file that could not be read."""
    return [mark_text(text) if isinstance(text, str) else [text] for text in texts]


def mark_saved(unmarked: Sequence[str | JsonObject]) -> list[tuple[object, Marked | Refusal]]:
    """Each thing that an earlier version kept in a markbook, with what it is."""

    def one(saved: str | JsonObject) -> Marked | Refusal:
        return mark_text(saved)[0] if isinstance(saved, str) else marked(Work.from_json(saved))

    return [(saved, or_refusal(one, saved)) for saved in unmarked]


def prepare_to_mark(code: str) -> None:
    """Load an assignment's games and puzzles, so that the first hand-in need not wait for them."""
    for task in read_assignment(code).tasks if code else ():
        task.start()

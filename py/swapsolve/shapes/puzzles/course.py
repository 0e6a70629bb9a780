"""The course: chapters that each bring one idea."""

from typing import NamedTuple

from swapsolve.core.messages import Message, _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.course_words import WORDS
from swapsolve.shapes.puzzles.puzzle import Puzzle, bank_sections, read_puzzle

_EMBLEMS = {
    "swap": "puzzle",
    "order": "list",
    "plan": "map",
    "grow": "plus",
    "cant-win": "never",
    "few": "target",
    "draw": "cards",
    "new-cards": "shuffle",
    "colours": "eye",
    "rectangle": "fullscreen",
    "letters": "edit",
    "lemmas": "scales",
}


class Lesson(NamedTuple):
    id: str
    title: Message
    idea: Message
    #: Its line in the bank, read only when it is played, so that the map opens quickly.
    line: str

    @property
    def puzzle(self) -> Puzzle:
        return read_puzzle(self.id, self.line)


class Chapter(NamedTuple):
    id: str
    title: Message
    idea: Message
    #: The name of an icon.
    emblem: str
    #: Whether its shapes are shown as letters.
    letters: bool
    lessons: tuple[Lesson, ...]

    @property
    def is_doubtful(self) -> bool:
        """Whether some of its puzzles can't be won, so that none may be promised to be."""
        return not all(each.puzzle.winnable for each in self.lessons)


def _read_chapter(lines: list[str]) -> Chapter:
    chapter_id, display = lines[0].split()
    by_id = {f"{chapter_id}-{number}": line for number, line in enumerate(lines[1:], 1)}
    lessons = tuple(Lesson(id, *WORDS[id], line) for id, line in by_id.items())
    letters = display == "letters"
    return Chapter(chapter_id, *WORDS[chapter_id], _EMBLEMS[chapter_id], letters, lessons)


CHAPTERS = tuple(map(_read_chapter, bank_sections("course")))
LESSONS = tuple(each for chapter in CHAPTERS for each in chapter.lessons)


def chapter_of(lesson_id: str) -> Chapter:
    for chapter in CHAPTERS:
        if any(each.id == lesson_id for each in chapter.lessons):
            return chapter
    raise Refusal(
        _("The course has no puzzle “{id}”. It may be from a newer version.", id=lesson_id[:20])
    )


def lesson(lesson_id: str) -> Lesson:
    return next(each for each in chapter_of(lesson_id).lessons if each.id == lesson_id)

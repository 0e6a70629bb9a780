"""The puzzles of Shape Exchange that can be set. Bank 0 is the course; then each topic's levels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product

from swapsolve.classroom.assignments.short_code import Pick
from swapsolve.classroom.assignments.task import Outcome, Subject, Task, Topic, picks_of
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles import banks, course
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.deal import Goal

_COURSE = 0
_BANKS = dict(enumerate(product(banks.TOPICS, banks.LEVELS), _COURSE + 1))
_CANT_WIN = "cant-win"
#: Its lessons speak of keeping and using shortcut cards, which an assignment does not offer.
_LEMMAS = "lemmas"
_PAR_UNITS = {Goal.STEPS: "", Goal.DRAW: " drawn", Goal.FEW: " used"}


@dataclass(frozen=True)
class ShapeTask:
    puzzle: Puzzle
    source: str
    #: Whether it comes from a set in which some deals can't be won.
    is_doubtful: bool
    #: A lesson of the course keeps its opening words, and its letters in place of shapes.
    idea: str = ""
    letters: bool = False
    subject = Subject.SHAPES

    @property
    def note(self) -> str:
        if not self.puzzle.winnable:
            return "Can’t be won"
        return f"Par {self.puzzle.par}{_PAR_UNITS[self.puzzle.deal.goal]}"

    def replay(self, moves: Sequence[str]) -> Outcome:
        state = reduce(game.play, moves, game.begin(self.puzzle.deal))
        if state.claimed and self.puzzle.winnable:
            raise Refusal("This deal can be won.")
        if state.lemmas:
            raise Refusal("Shortcut cards are not on offer in an assignment.")
        is_best = state.claimed or (state.is_won and state.score <= (self.puzzle.par or 0))
        return Outcome(state.is_over, state.is_over, state.step_count, is_best)


def task_at(pick: Pick) -> ShapeTask | None:
    if pick.bank == _COURSE and pick.place < len(course.LESSONS):
        lesson = course.LESSONS[pick.place]
        chapter = course.chapter_of(lesson.id)
        idea = "Get down to one card." if chapter.id == _LEMMAS else str(lesson.idea)
        return ShapeTask(
            lesson.puzzle, str(chapter.title), chapter.is_doubtful, idea, chapter.letters
        )
    if pick.bank in _BANKS:
        topic, level = _BANKS[pick.bank]
        if pick.place < banks.bank_size(topic.id, level):
            puzzle = banks.bank_puzzle(topic.id, level, pick.place)
            return ShapeTask(puzzle, f"{topic.title}, level {level}", topic.id == _CANT_WIN)
    return None


def topics() -> list[Topic]:
    found = {
        topic.id: Topic(str(topic.title), str(topic.idea), "Level", {}) for topic in banks.TOPICS
    }
    for bank, (topic, level) in _BANKS.items():
        found[topic.id].sets[str(level)] = picks_of(bank, banks.bank_size(topic.id, level))
    chapters = {
        str(chapter.title): picks_of(
            _COURSE, len(chapter.lessons), course.LESSONS.index(chapter.lessons[0])
        )
        for chapter in course.CHAPTERS
    }
    return [*found.values(), Topic("The course", "One new idea a chapter.", "Chapter", chapters)]


def any_is_doubtful(tasks: Iterable[Task]) -> bool:
    """If one deal may be unwinnable, all must look it, or the look would give it away."""
    return any(isinstance(task, ShapeTask) and task.is_doubtful for task in tasks)

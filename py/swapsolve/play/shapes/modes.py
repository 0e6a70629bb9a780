"""The set puzzles of Shape Exchange: its course, its daily puzzle and its endless levels."""

from functools import partial

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.play.course import Chapter, Course, InCourse, Lesson
from swapsolve.play.daily import Daily
from swapsolve.play.endless import Endless
from swapsolve.play.host import Host
from swapsolve.play.mode import DEALING, Dealt, Mode, Opening, WayOn
from swapsolve.play.shapes import jobs
from swapsolve.play.shapes.game import opening_of, puzzle_opening
from swapsolve.play.shapes.links import ENDLESS
from swapsolve.shapes.puzzles import course
from swapsolve.shapes.puzzles.banks import LEVEL_NAMES, LEVELS, bank_puzzle, bank_size, daily_puzzle
from swapsolve.shapes.solver.forward import forward_win
from swapsolve.shapes.solver.knowledge import Knowledge

_ENDLESS_TOPIC = "mixed"


def _lesson_opening(chapter: course.Chapter, lesson: course.Lesson) -> Opening:
    puzzle = lesson.puzzle
    if chapter is not course.CHAPTERS[0]:
        return puzzle_opening(puzzle, honest=chapter.is_doubtful)
    # The hand's first steps should not wait for the worker.
    line = forward_win(str(puzzle.deal.board), puzzle.deal.equations)
    return opening_of(puzzle.deal, Knowledge(line, score=puzzle.par or 0, proved=True))


def _chapter(chapter: course.Chapter) -> Chapter:
    lessons = [
        Lesson(each.id, each.title, each.idea, partial(_lesson_opening, chapter, each))
        for each in chapter.lessons
    ]
    return Chapter(
        chapter.id, chapter.title, chapter.idea, lessons, chapter.emblem, chapter.letters
    )


COURSE = Course(
    "shapes",
    [_chapter(chapter) for chapter in course.CHAPTERS],
    WayOn(_("On to Balance"), "#/balance"),
)
lesson = partial(InCourse, course=COURSE)


def daily(host: Host) -> Mode:
    return Daily(host, "shapes", lambda day: puzzle_opening(daily_puzzle(day)), ENDLESS)


def endless(host: Host) -> Mode:
    """First the bank's puzzles, and then new ones made to its measure."""
    if host.route.last not in map(str, LEVELS):
        raise Refusal(_("The levels are {first} to {last}.", first=LEVELS[0], last=LEVELS[-1]))
    level = int(host.route.last)

    def deal(number: int, then: Dealt) -> None:
        if number < bank_size(_ENDLESS_TOPIC, level):
            then(puzzle_opening(bank_puzzle(_ENDLESS_TOPIC, level, number)))
            return
        seed = host.random.getrandbits(32)
        host.ask(
            jobs.make_puzzle, level, seed, then=lambda made: then(puzzle_opening(made)), key=DEALING
        )

    return Endless(host, "shapes", level, LEVEL_NAMES[level], deal)

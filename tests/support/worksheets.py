"""Puzzles for the tests of worksheets."""

from swapsolve.classroom.assignments.assignment import topics_of
from swapsolve.classroom.assignments.links import worksheet_link
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.short_code import GameId, Pick, write_code
from tests.support.driver import Driver

LONG_ROW, CANT_WIN, CAN_WIN = Pick(4, 0), Pick(13, 0), Pick(13, 2)
DRAW, COLOURS, RECTANGLE = Pick(22, 0), Pick(31, 0), Pick(34, 0)
WRITE, CALL, SAFE, VARIATION = Pick(64, 0), Pick(67, 0), Pick(72, 0), Pick(97, 5)

MIXTURE = (CANT_WIN, CAN_WIN, LONG_ROW, DRAW, COLOURS, RECTANGLE, WRITE, CALL, SAFE, VARIATION)


def worksheet(*picks):
    """As the teacher who set these puzzles sees it."""
    teacher, code = Driver("#/print"), write_code(picks)
    Markbook(teacher.profile, teacher.app.today()).set_assignment(code)
    teacher.open(worksheet_link(code))
    return teacher


def every_set(*games):
    """The puzzles of each level of each topic, by name."""
    return {
        f"{topic.title}: {puzzles.label}": puzzles.picks
        for game in games or GameId
        for topic in topics_of(game)
        for puzzles in topic.sets
    }

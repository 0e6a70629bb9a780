"""The ways between a lesson's screens."""

from swapsolve.classroom.assignments.links import board_link
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.lessons.lesson import LessonPlan
from swapsolve.core.messages import _
from swapsolve.core.route import link_to
from swapsolve.web.shell.screen import Screen

LESSONS = "#/class/lessons"
SET_PUZZLES = _("Set the puzzles")


def plan_link(lesson: LessonPlan) -> str:
    return link_to(f"class/lessons/{lesson.id}")


def demonstration_link(lesson: LessonPlan) -> str:
    return link_to(f"class/demonstration/{lesson.id}")


def exit_link(lesson: LessonPlan) -> str:
    return link_to(f"class/exit/{lesson.id}")


def set_puzzles(screen: Screen, lesson: LessonPlan, *, replace: bool = False) -> None:
    Markbook(screen.profile, screen.app.today()).set_assignment(lesson.code)
    screen.app.go(board_link(lesson.code), replace=replace)

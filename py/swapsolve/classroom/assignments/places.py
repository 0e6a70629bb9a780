"""The links between the screens of an assignment."""

from swapsolve.classroom.assignments.assignment import Assignment
from swapsolve.classroom.assignments.task import Subject
from swapsolve.classroom.assignments.work import Work
from swapsolve.core.route import link_to

ASSIGNMENTS = "#/class/assignments"
NEW = "#/class/new"


def join_link(code: str) -> str:
    return link_to("join", code=code)


def puzzle_link(assignment: Assignment, work: Work, number: int) -> str:
    game = "shapes" if assignment.tasks[number].subject is Subject.SHAPES else "equations"
    return link_to(f"class/{game}", work=work.id, puzzle=number + 1)


def board_link(code: str) -> str:
    return link_to("class/code", code=code)


def results_link(code: str) -> str:
    return link_to("class/results", code=code)


def worksheet_link(code: str) -> str:
    return link_to("print/worksheet", code=code)

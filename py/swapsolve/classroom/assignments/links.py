"""The links between the screens of an assignment."""

from swapsolve.classroom.assignments.short_code import read_code
from swapsolve.classroom.assignments.work import Work
from swapsolve.core.route import link_to

ASSIGNMENTS = "#/class/assignments"
NEW = "#/class/new"


def join_link(code: str) -> str:
    return link_to("join", code=code)


def puzzle_link(work: Work, number: int) -> str:
    return link_to(f"class/{read_code(work.code)[number].game}", work=work.id, puzzle=number + 1)


def board_link(code: str) -> str:
    return link_to("class/code", code=code)


def results_link(code: str, list_id: str = "") -> str:
    return link_to("class/results", code=code, list=list_id)


def scan_link(code: str = "") -> str:
    return link_to("class/scan", code=code)


def replay_link(code: str, pupil: str, number: int) -> str:
    return link_to("class/replay", code=code, pupil=pupil, puzzle=number + 1)


def worksheet_link(code: str) -> str:
    return link_to("print/worksheet", code=code)


def gradebook_link(list_id: str = "") -> str:
    return link_to("class/gradebook", list=list_id)

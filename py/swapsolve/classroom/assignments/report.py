"""The class by pupil and by puzzle, set beside the class list."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from swapsolve.classroom.assignments.assignment import Assignment
from swapsolve.classroom.assignments.marking import (
    Mark,
    commonest_mistake,
    hint_count,
    solved_count,
)
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.rosters.pupils import Pupil, find_pupil, pupils_fitting
from swapsolve.classroom.sheets.export import Cell, write_csv


class Line(NamedTuple):
    #: As the class list has it, if the pupil is there.
    name: str
    work: Work
    marks: list[Mark]
    #: Such as "not on the list".
    remark: str


class Report(NamedTuple):
    assignment: Assignment
    lines: list[Line]
    #: Those on the class list who have not handed in.
    missing: list[Pupil]

    def column(self, number: int) -> list[Mark]:
        """Everyone's marks for one puzzle."""
        return [line.marks[number] for line in self.lines]


def likeliest_list(works: Collection[Work], lists: Mapping[str, Sequence[Pupil]]) -> str:
    """The class list that has most of these pupils, if any has half of them."""
    found = {
        name: sum(bool(pupils_fitting(work.name, pupils)) for work in works)
        for name, pupils in lists.items()
    }
    fitting = (name for name, count in found.items() if count and 2 * count >= len(works))
    return max(fitting, key=found.__getitem__, default="")


def report_on(
    assignment: Assignment, marked: Mapping[Work, list[Mark]], pupils: Sequence[Pupil]
) -> Report:
    found = {work: find_pupil(work.name, pupils) for work in marked}
    names = {work: pupil.name if pupil else work.name for work, pupil in found.items()}
    folded = [name.casefold() for name in names.values()]

    def remark(work: Work) -> str:
        if aliases := [other.name for other in marked if other.id == work.id and other is not work]:
            return f"also handed in as {', '.join(aliases)}"
        if folded.count(names[work].casefold()) > 1:
            return "same name twice"
        if found[work] or not pupils:
            return ""
        fitting = pupils_fitting(work.name, pupils)
        return f"fits {len(fitting)} on the list" if fitting else "not on the list"

    lines = [Line(names[work], work, marks, remark(work)) for work, marks in marked.items()]
    lines.sort(key=lambda line: line.name.casefold())
    return Report(assignment, lines, [pupil for pupil in pupils if pupil not in found.values()])


def report_csv(report: Report) -> str:
    heading = ["Name", "Remark", "Solved", "Out of", "Hints", "Commonest mistake"]
    for number in range(1, len(report.assignment.tasks) + 1):
        parts = ("", " steps", " hints", " commonest mistake")
        heading += [f"Puzzle {number}{part}" for part in parts]
    blanks = [None] * (len(heading) - 2)
    missing = [[pupil.name, "not handed in", *blanks] for pupil in report.missing]
    return write_csv([heading, *map(_cells, report.lines), *missing])


def _cells(line: Line) -> Iterator[Cell]:
    yield from (line.name, line.remark, solved_count(line.marks), len(line.marks))
    yield from (hint_count(line.marks), commonest_mistake(line.marks))
    for mark in line.marks:
        yield from (mark.status, mark.outcome.steps, mark.hints, commonest_mistake([mark]))

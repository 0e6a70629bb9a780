"""Drawing the results of an assignment."""

from functools import lru_cache

import htpy as h
from htpy import Node, Renderable
from markupsafe import Markup

from swapsolve.classroom.assignments.assignment import Assignment
from swapsolve.classroom.assignments.marking import (
    Mark,
    commonest_mistake,
    hint_count,
    solved_count,
)
from swapsolve.classroom.assignments.report import Line, Report
from swapsolve.web.classroom.assignments.marks import effort, mark_kind, mark_sign, steps_words
from swapsolve.web.classroom.assignments.pictures import puzzle_card
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.tables import data_table
from swapsolve.web.ui.wording import counted

_KEY = {
    "star": "best possible, no hint",
    "check": "solved",
    "close": "missed",
    "pause": "unfinished",
    "minus": "not begun",
    "warning": "moves do not replay",
}


def by_pupil(report: Report) -> Renderable:
    tasks = report.assignment.tasks

    def row(number: int, line: Line) -> Node:
        return h.tr[
            h.th(scope="row")[
                h.button(".pupil-link", act("show_pupil", number), type="button")[
                    line.name, line.remark and [" ", h.small[line.remark]]
                ]
            ],
            h.td[h.strong[solved_count(line.marks)], f"/{len(tasks)}"],
            [
                _cell(mark_kind(mark), mark_sign(mark), mark.status, *effort(task, mark))
                for task, mark in zip(tasks, line.marks, strict=True)
            ],
            h.td(".mistake-words")[commonest_mistake(line.marks)],
        ]

    headings = ["Pupil", "Solved", *map(str, range(1, len(tasks) + 1)), "Commonest mistake"]
    rows = [row(number, line) for number, line in enumerate(report.lines)]
    return h.div(".stack")[
        data_table("Results by pupil", headings, rows, "results"),
        h.p(".cluster.soft.marks-key")[[h.span[icon(name), " ", _KEY[name]] for name in _KEY]],
    ]


# Most cells of a class are alike.
@lru_cache(maxsize=256)
def _cell(kind: str, sign: Markup, status: str, *details: str) -> Markup:
    return Markup(
        h.td(class_=["result", kind])[
            h.span(role="img", aria_label=status)[sign], [h.small[detail] for detail in details]
        ]
    )


def by_puzzle(report: Report) -> Renderable:
    def card(number: int, marks: list[Mark]) -> Node:
        steps = [mark.outcome.steps for mark in marks if mark.outcome.solved]
        task, mistake = report.assignment.tasks[number], commonest_mistake(marks)
        usual = steps_words(task, sorted(steps)[len(steps) // 2]) if any(steps) else ""
        facts = [
            h.p[
                h.strong[f"{len(steps)} of {len(marks)} solved"], usual and f", usually in {usual}"
            ],
            h.p[counted(hint_count(marks), "hint"), mistake and f". Commonest mistake: {mistake}."],
        ]
        pick = report.assignment.picks[number]
        return h.div(".puzzle-card")[puzzle_card(number + 1, pick), facts if marks else None]

    numbers = range(len(report.assignment.tasks))
    return h.div(".puzzle-cards")[[card(number, report.column(number)) for number in numbers]]


def one_pupil(assignment: Assignment, line: Line) -> Node:
    def puzzle(number: int, mark: Mark) -> Node:
        facts = ", ".join([mark.status, *effort(assignment.tasks[number], mark)])
        mistakes = [f"{words} ({times})" for words, times in mark.mistakes.most_common()]
        return h.li[
            h.div[
                h.p[mark_sign(mark), h.strong[f" Puzzle {number + 1}: "], facts],
                [h.p(".soft")[words] for words in mistakes],
            ]
        ]

    return h.div(".stack")[
        h.p(".soft")[f"Handed in as {line.work.name}."] if line.work.name != line.name else None,
        h.ul(".rows")[[puzzle(number, mark) for number, mark in enumerate(line.marks)]],
        button(
            "Take out this work",
            act("take_out", *line.work.signature),
            kind="danger",
            picture="delete",
        ),
    ]

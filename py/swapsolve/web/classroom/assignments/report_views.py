"""Drawing the results of an assignment."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.classroom.assignments.assignment import Assignment
from swapsolve.classroom.assignments.links import replay_link
from swapsolve.classroom.assignments.marks import STATUS_NAMES, Mark, solved_count, total_struggle
from swapsolve.classroom.assignments.mistakes import MISTAKES
from swapsolve.classroom.assignments.report import Line, Report, mistake_name
from swapsolve.classroom.assignments.short_code import GameId
from swapsolve.core.messages import _, ngettext, pgettext, series
from swapsolve.web.classroom.assignments import signs
from swapsolve.web.classroom.assignments.games import puzzle_card
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import icon_link, link_button
from swapsolve.web.ui.data_tables import data_table
from swapsolve.web.ui.icons import icon

_KEY = {
    "star": _("best possible, with no hint or restart"),
    **{sign: STATUS_NAMES[status] for status, sign in signs.SIGNS.items()},
    "flag": _("hard going: several hints, restarts, dead ends or mistakes"),
}


def by_pupil(assignment: Assignment, report: Report, show: Callable[[str], None]) -> Node:
    games = tuple(pick.game for pick in assignment.picks)
    numbers = map(str, range(1, len(games) + 1))
    headings: list[Node] = [
        _("Pupil"),
        pgettext("how many puzzles", "Solved"),
        *numbers,
        _("Struggle"),
    ]
    rows = [_row(line, games, show) for line in report.lines]
    return [
        data_table(_("Results by pupil"), headings, rows, "results"),
        h.p(".cluster.soft.marks-key")[
            [h.span[icon(name), " ", _KEY[name]] for name in _KEY],
            h.span[_("Small numbers are steps or tries.")],
        ],
    ]


@piece
def _row(line: Line, games: tuple[GameId, ...], show: Callable[[str], None]) -> Node:
    total = total_struggle(line.marks)
    mistake = mistake_name(total)
    return h.tr[
        h.th(scope="row")[
            h.button(".pupil-link", act(show, line.id), type="button")[
                h.span(translate="no")[line.name], line.remark and [" ", h.small[line.remark]]
            ]
        ],
        h.td[h.strong[solved_count(line.marks)], f"/{len(games)}"],
        list(map(_cell, games, line.marks)),
        h.td(".result-words")[
            series(signs.struggle_words(total)), mistake and [" ", h.strong[mistake]]
        ],
    ]


@piece
def _cell(game: GameId, mark: Mark) -> Node:
    story, is_hard = signs.whole_story(game, mark), mark.was_hard_going
    label = series([story, signs.HARD_GOING]) if is_hard else story
    return h.td(class_=["result", signs.mark_class(mark), {"is-hard": is_hard}], title=story)[
        h.span(role="img", aria_label=label)[
            signs.mark_sign(mark), h.small[mark.steps or None, is_hard and icon("flag")]
        ]
    ]


def by_puzzle(assignment: Assignment, report: Report) -> Node:
    return h.div(".puzzle-cards")[
        [
            h.div(".puzzle-card")[
                puzzle_card(number + 1, pick), report.lines and _facts(assignment, report, number)
            ]
            for number, pick in enumerate(assignment.picks)
        ]
    ]


def _facts(assignment: Assignment, report: Report, number: int) -> Node:
    marks = [line.marks[number] for line in report.lines]
    steps, total = sorted(mark.steps for mark in marks if mark.solved), total_struggle(marks)
    solved = h.strong[_("{solved} of {pupils} solved", solved=len(steps), pupils=len(marks))]
    usual = any(steps) and signs.steps_words(assignment.picks[number].game, steps[len(steps) // 2])
    hard, mistake = sum(mark.was_hard_going for mark in marks), mistake_name(total)
    watch = replay_link(assignment.code, "", number)
    return [
        h.p[_("{solved}, usually in {steps}", solved=solved, steps=usual) if usual else solved],
        h.p[ngettext("Hard going for {count} pupil.", "Hard going for {count} pupils.", hard)]
        if hard
        else None,
        h.p(".soft")[series(signs.struggle_words(total))] if any(total) else None,
        h.p[_("Commonest mistake: {mistake}.", mistake=mistake)] if mistake else None,
        h.div(".no-print")[link_button(_("Watch"), watch, picture="play")]
        if any(mark.has_moves for mark in marks)
        else None,
    ]


def one_pupil(assignment: Assignment, line: Line) -> Node:
    def puzzle(number: int, mark: Mark) -> Node:
        name = h.strong[_("Puzzle {number}", number=number + 1)]
        story = signs.whole_story(assignment.picks[number].game, mark)
        mistakes = sorted(mark.struggle.mistakes, key=lambda pair: -pair[1])
        watch = _("Watch puzzle {number}", number=number + 1)
        return h.li[
            h.div[
                h.p[signs.mark_sign(mark), " ", _("{puzzle}: {how}", puzzle=name, how=story)],
                [h.p(".soft")[MISTAKES[kind].name, f" ({times})"] for kind, times in mistakes],
            ],
            mark.has_moves
            and icon_link("play", watch, replay_link(assignment.code, line.id, number)),
        ]

    return h.ul(".rows")[[puzzle(number, mark) for number, mark in enumerate(line.marks)]]

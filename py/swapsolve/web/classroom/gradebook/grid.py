"""Pupils by skill, as one picture. Each level has a shape of its own, as well as a colour."""

from functools import cache
from itertools import groupby

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.gradebook.gradebook import Gradebook, PupilRow
from swapsolve.classroom.gradebook.levels import FEWEST_PUZZLES, LEVEL_NAMES, Grasp, Level
from swapsolve.core.messages import Words, _
from swapsolve.play.titles import GAME_NAMES
from swapsolve.web.ui.board import piece

_RING = "M10 2a8 8 0 1 0 0 16a8 8 0 1 0 0-16z"
#: Filled by the even-odd rule: a disc, a half-filled ring, a warning sign, and a dash.
_SHAPES = {
    Level.SECURE: _RING,
    Level.NEARLY: _RING + "M10 4a6 6 0 0 1 0 12z",
    Level.NEEDS_HELP: "M10 1l10 17H0zM9 7h2v6H9zM9 14.3h2v2H9z",
    Level.UNKNOWN: "M7 9h6v2H7z",
}
_MEANINGS = {
    Level.SECURE: _("Secure: solves most with no help."),
    Level.NEARLY: _("Getting there: solves them with hints or a struggle."),
    Level.NEEDS_HELP: _("Needs help: misses most, or gets stuck."),
    Level.UNKNOWN: _("Unknown: fewer than {fewest} puzzles to go on.", fewest=FEWEST_PUZZLES),
}


def grid(book: Gradebook) -> Node:
    by_game = groupby(book.skills, key=lambda skill: skill.practice.game)
    games = [(GAME_NAMES[game], len(list(skills))) for game, skills in by_game]
    table = h.table("#grid.data.skill-grid")[
        h.colgroup(span=2),
        [h.colgroup(".game-columns", span=width) for _name, width in games],
        h.thead[
            h.tr[
                h.th(scope="col", rowspan=2)[_("Pupil")],
                h.th(".upright", scope="col", rowspan=2)[h.span[_("Handed in")]],
                [h.th(scope="colgroup", colspan=width)[name] for name, width in games],
            ],
            h.tr[[h.th(".upright", scope="col")[h.span[one.label]] for one in book.skills]],
        ],
        h.tbody[
            h.tr(".whole-class")[
                h.th(scope="row")[_("Need help")],
                h.td,
                [_needing_help(book, skill) for skill in book.skills],
            ],
            [_row(row, book.assignments) for row in book.rows],
        ],
    ]
    key = [h.li(f".level-{level}")[_sign(level), " ", _MEANINGS[level]] for level in Level]
    return [
        h.ul(".cluster.levels-key")[key],
        h.div(".table-wrap", tabindex="0", role="region", aria_label=_("Pupils by skill"))[table],
    ]


def _needing_help(book: Gradebook, skill: Skill) -> Node:
    is_known = len(book.pupils_at(skill, Level.UNKNOWN)) < len(book.rows)
    return h.td[str(len(book.pupils_at(skill, Level.NEEDS_HELP))) if is_known else None]


@piece
def _row(row: PupilRow, assignments: int) -> Node:
    return h.tr[
        h.th(scope="row", translate="no")[row.name],
        h.td(".soft")[f"{row.handed_in}/{assignments}"],
        list(map(_cell, row.grasps)),
    ]


@piece
def _cell(grasp: Grasp) -> Node:
    level, unaided, puzzles = grasp
    words: Words = LEVEL_NAMES[level]
    if puzzles:
        words = _(
            "{level}: {unaided} of {puzzles} unaided", level=words, unaided=unaided, puzzles=puzzles
        )
    return h.td(f".level-{level}", title=words)[h.span(role="img", aria_label=words)[_sign(level)]]


@cache
def _sign(level: Level) -> Markup:
    path = h.path(d=_SHAPES[level], fill_rule="evenodd")
    return Markup(h.svg(".level-sign", viewBox="0 0 20 20", aria_hidden="true")[path])

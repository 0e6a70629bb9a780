"""Telling the teacher what was left out of a list, and what was only a guess."""

import re
from itertools import pairwise

from swapsolve.classroom.rosters.cells import (
    columns_of,
    is_whole_name,
    is_wordy,
    sounds_like_team,
)
from swapsolve.classroom.rosters.headings import Role
from swapsolve.classroom.rosters.layout import Layout
from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.sheets.grid import Grid, Row

_WHERE = "under “Choose the columns”"
_COLUMNS_NAMED = 6
_TITLE_SIGN = re.compile(
    r"\d|['’]s\b|\b(mrs?|ms|mx|miss|dr|maths?|mathematics|algebra|set|form|room|club|group)\b", re.I
)


def left_out(row: Row, reason: str) -> str:
    return f"{_quoted(row)} is left out: {reason}."


def stray_comma(row: Row, pupil: Pupil) -> str:
    return (
        f"{_quoted(row)} is read as {pupil.name}. "
        "If that is a name and a team, add a top line that says “Name, Team”."
    )


def possible_title(taken: list[tuple[Row, Pupil]]) -> list[str]:
    """A note if the first pupil is unlike all the others. It may be a pupil even so."""
    if len(taken) < 3:
        return []
    rows = [row for row, _ in taken]
    # A repeated name has a number after it.
    names = [pupil.name.partition(" (")[0] for _, pupil in taken]
    signs = (
        [bool(_TITLE_SIGN.search(name)) for name in names],
        [below.number > row.number + 1 for row, below in pairwise(rows)],
        [row.filled == 1 for row in rows],
        [is_whole_name(name) for name in names],
        [not is_whole_name(name) for name in names],
    )
    if not any(first and not any(others) for first, *others in signs):
        return []
    return [f"{_quoted(rows[0])} is read as a pupil. If it is a title, tap its × below."]


def guess(layout: Layout, taken: list[tuple[Row, Pupil]]) -> str:
    """How the most doubtful row was read, and how to get the other reading."""
    if layout.side_by_side:
        return (
            "The names stand side by side, so each is read as a pupil. "
            f"If a row is one pupil, switch off “Every cell is a pupil” {_WHERE}."
        )
    row, pupil = min(taken, key=_certainty)
    if Role.FIRST in layout.roles.values():
        other = "is a name and a team, two pupils, or the wrong way round"
    else:
        other = "is all one name, or two pupils"
    team = f", in team {pupil.team}" if pupil.team else ""
    return f"{_quoted(row)} is read as {pupil.name}{team}. If it {other}, say so {_WHERE}."


def _certainty(taken: tuple[Row, Pupil]) -> tuple[int, bool, bool]:
    row, pupil = taken
    return -row.filled, is_whole_name(pupil.name), sounds_like_team(pupil.team)


def unused_columns(layout: Layout, headings: Row | None, body: Grid) -> list[str]:
    """One note for all the columns of words that have no role."""
    unused = [
        f"{at + 1} (“{_short((headings and headings.cell(at)) or word)}”)"
        for at, cells in columns_of(body).items()
        if at not in layout.roles and (word := next(filter(is_wordy, cells), ""))
    ]
    if layout.side_by_side or not unused:
        return []
    if len(unused) == 1:
        return [f"Column {unused[0]} is not used. If it holds names or teams, say so {_WHERE}."]
    more = len(unused) - _COLUMNS_NAMED
    *most, last = [*unused[:_COLUMNS_NAMED], *([f"{more} more"] if more > 0 else [])]
    named = f"{', '.join(most)} and {last}"
    return [f"Columns {named} are not used. If they hold names or teams, say so {_WHERE}."]


def _quoted(row: Row) -> str:
    shown = (", " if row.is_prose else " ").join(filter(None, row.cells))
    return f"Row {row.number} (“{_short(shown)}”)"


def _short(text: str) -> str:
    return text if len(text) <= 30 else text[:29] + "…"

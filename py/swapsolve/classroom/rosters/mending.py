"""Making names whole before columns are guessed: addresses go, and a name's own comma stays."""

import re
from collections import Counter

from swapsolve.classroom.rosters.cells import (
    are_groups,
    is_whole_name,
    is_wordy,
    sounds_like_team,
)
from swapsolve.classroom.sheets.grid import Grid, Row

_ADDRESS = re.compile(r"(?:[-–:] )?[<(\[]?[^\s<>()\[\]@]+@[^\s<>()\[\]@]+\.\w+[>)\]]?[,;]?")
_JUNIOR = re.compile(r"[js]r\.?", re.IGNORECASE)


def without_addresses(grid: Grid) -> Grid:
    """Turn "Ada <ada@x.org>" into "Ada". An address alone stays, to be told from a name."""

    def bare(cell: str) -> str:
        return (_ADDRESS.sub("", cell).strip(" '") or cell) if "@" in cell else cell

    return tuple(row._replace(cells=tuple(map(bare, row.cells))) for row in grid)


def with_commas_kept(body: Grid) -> tuple[Grid, frozenset[int]]:
    """Rejoin "Sam Davis, Jr.", and a stray "Turing, Alan" in a list of whole names.

    The numbers of the stray rows come too, as Alan might have been a team.
    """
    body = tuple(
        _joined(row) if row.is_prose and _JUNIOR.fullmatch(row.cell(1)) else row for row in body
    )
    whole = [row for row in body if is_whole_name(row.cell(0))]
    beside = [row.cell(1) for row in whole if row.cell(1)]
    would_stand_out = 2 * len(beside) <= len(whole) or are_groups(beside)
    times = Counter(row.cell(1).casefold() for row in body)

    def is_stray(row: Row) -> bool:
        last, first = row.cell(0), row.cell(1)
        if not (row.is_prose and is_wordy(last) and is_wordy(first)) or is_whole_name(last):
            return False
        if times[first.casefold()] > 1 or sounds_like_team(first):
            return False
        return would_stand_out or row.filled == 3

    strays = frozenset(row.number for row in body if is_stray(row))
    if len(strays) > len(whole) or any(row.filled > 2 for row in whole):
        return body, frozenset()
    return tuple(_joined(row) if row.number in strays else row for row in body), strays


def _joined(row: Row) -> Row:
    return row._replace(cells=(", ".join(row.cells[:2]), *row.cells[2:]))

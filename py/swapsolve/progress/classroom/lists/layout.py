"""Guessing where the names and the teams are in a sheet. The teacher can overrule the guess."""

import re
from collections import Counter
from typing import NamedTuple

from swapsolve.progress.classroom.lists.headings import Role, heading_of
from swapsolve.progress.classroom.sheets.grid import Grid, Row

NAME_ROLES = frozenset({Role.NAME, Role.FIRST, Role.LAST})
_ROWS_BEFORE_HEADINGS = 15
_SIDE_HEADINGS = frozenset({"team", "group", "id", "email", "class"})
_TITLE = re.compile(
    r"\b20\d\d\b|:|\b(class|list|roster|register|grade|year|period)\b", re.IGNORECASE
)


class Layout(NamedTuple):
    #: The index of the first pupil's row. Titles and headings stand above it.
    start: int
    #: What each column that is used holds.
    roles: dict[int, Role]
    has_headings: bool = False

    def with_role(self, column: int, role: Role) -> "Layout":
        """Give a column a role, taking it from any other that has it."""
        roles = {at: held for at, held in self.roles.items() if held != role and at != column}
        return self._replace(roles=roles if role is Role.SKIP else {**roles, column: role})


def guess_layout(grid: Grid) -> Layout:
    return _by_headings(grid) or _by_content(grid)


def _by_headings(grid: Grid) -> Layout | None:
    found = [
        (sum(heading_of(cell) is not None for cell in row.cells), -index, roles)
        for index, row in enumerate(grid[:_ROWS_BEFORE_HEADINGS])
        if _names_a_pupil(roles := _roles_named(row), row, index)
    ]
    if not found:
        return None
    # A title such as "Pupils" looks like a heading too, but the true row has more of them.
    _, back, roles = max(found, key=lambda option: option[:2])
    return Layout(1 - back, roles, has_headings=True)


def _names_a_pupil(roles: dict[int, Role], row: Row, index: int) -> bool:
    held = set(roles.values())
    # "Child" and "Last" are surnames too, so one beside an unknown cell is a pupil further down.
    is_alone = sum(heading_of(cell) is not None for cell in row.cells) == 1 and row.filled > 1
    is_doubtful = index > 0 and is_alone and not any("name" in cell.lower() for cell in row.cells)
    return bool(held & NAME_ROLES) and not is_doubtful


def _roles_named(row: Row) -> dict[int, Role]:
    headings = [(*found, at) for at, cell in enumerate(row.cells) if (found := heading_of(cell))]
    columns = {role: at for role, _, at in sorted(headings, reverse=True) if role is not Role.SKIP}
    if Role.NAME in columns and {Role.FIRST, Role.LAST} & set(columns):
        # Beside "First name", "Name" is the surname; beside both halves, it is not needed.
        whole = columns.pop(Role.NAME)
        columns = {Role.FIRST: whole, Role.LAST: whole} | columns
    return {at: role for role, at in columns.items()}


def _by_content(grid: Grid) -> Layout:
    start = _first_pupil(grid)
    body = grid[start:]
    width = max((len(row.cells) for row in body), default=0)
    columns = {at: [row.cell(at) for row in body if row.cell(at)] for at in range(width)}
    wordy = [at for at, cells in columns.items() if _are_words(cells, len(body))]
    names = [at for at in wordy if not _repeat(columns[at])] or wordy[:1]
    if not names:
        return Layout(start, {})
    first = names[0]
    is_halved = first + 1 in names and not _mostly([" " in cell for cell in columns[first]])
    surname_first = _mostly([row.is_prose for row in body])
    halves = (Role.LAST, Role.FIRST) if surname_first else (Role.FIRST, Role.LAST)
    roles = dict(enumerate(halves, first)) if is_halved else {first: Role.NAME}
    teams = [at for at, cells in columns.items() if at not in roles and _are_teams(cells)]
    return Layout(start, roles | dict.fromkeys(teams[:1], Role.TEAM))


def _first_pupil(grid: Grid) -> int:
    """Pass over titles, and over headings that name no column of names."""
    usual = Counter(row.filled for row in grid).most_common(1)[0][0] if grid else 0
    for index, row in enumerate(grid[:_ROWS_BEFORE_HEADINGS]):
        stands_apart = all(below.number > row.number + 1 for below in grid[index + 1 :][:1])
        says_so = _TITLE.search(" ".join(row.cells))
        is_title = (row.filled < usual and (stands_apart or says_so)) or (usual == 1 and says_so)
        if not is_title and _SIDE_HEADINGS.isdisjoint(map(str.casefold, row.cells)):
            return index
    return 0


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _are_words(cells: list[str], rows: int) -> bool:
    """Whether a column could hold names: not numbers, dates, codes or addresses."""

    def is_wordy(cell: str) -> bool:
        return "@" not in cell[1:] and sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))

    return 2 * len(cells) > rows and _mostly(list(map(is_wordy, cells)))


def _repeat(cells: list[str]) -> bool:
    """Whether most cells have a twin, as teams do and names do not."""
    times = Counter(map(str.casefold, cells))
    return _mostly([times[cell.casefold()] > 1 for cell in cells])


def _are_teams(cells: list[str]) -> bool:
    kinds = set(map(str.casefold, cells))
    return _repeat(cells) and len(kinds) > 1 and not kinds <= {"m", "f", "x", "male", "female"}

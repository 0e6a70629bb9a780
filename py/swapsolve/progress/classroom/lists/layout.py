"""Guessing where the names and the teams are in a sheet. The teacher can overrule the guess."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from swapsolve.progress.classroom.lists.headings import Role, heading_of
from swapsolve.progress.classroom.sheets.grid import Grid, Row

NAME_ROLES = frozenset({Role.NAME, Role.FIRST, Role.LAST})
_ROWS_BEFORE_HEADINGS = 15
#: Headings that are surnames too, and so prove nothing alone.
_ALSO_SURNAMES = frozenset({"child", "given", "last", "player"})
#: Headings that are no names, and so mark a row whose other headings are unknown.
_SIDE_HEADINGS = frozenset({"team", "group", "id", "email", "class"})
_TITLE = re.compile(r"\b20\d\d\b|:|\b(class|list|roster|register|grade|year|period)\b", re.I)
_TEAM = re.compile(r"(team|group|table)\b.*|red|blue|green|yellow|orange|purple|gold", re.I)
_GENDERS = frozenset({"m", "f", "x", "male", "female", "boy", "girl"})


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
    index = _headings_row(grid)
    if index is None:
        start = _first_pupil(grid)
        return Layout(start, _roles_by_content(grid[start:]))
    body = grid[index + 1 :]
    # Under a lone "Name", the comma of "Lovelace, Ada" has made a column with no heading.
    is_split = len(grid[index].cells) == 1 and _mostly(row.filled > 1 for row in body)
    roles = _roles_by_content(body) if is_split else _roles_by_headings(grid[index])
    return Layout(index + 1, roles, has_headings=True)


def _headings_row(grid: Grid) -> int | None:
    known = {
        index: [cell.casefold() for cell in row.cells if heading_of(cell)]
        for index, row in enumerate(grid[:_ROWS_BEFORE_HEADINGS])
        if not NAME_ROLES.isdisjoint(_roles_by_headings(row).values())
    }
    options = [
        index
        for index, cells in known.items()
        if index == 0 or len(cells) > 1 or cells[0] not in _ALSO_SURNAMES
    ]
    # A title such as "Pupils" looks like a heading too, but the true row has more of them.
    return max(options, key=lambda index: len(known[index]), default=None)


def _roles_by_headings(row: Row) -> dict[int, Role]:
    headings = [(*found, at) for at, cell in enumerate(row.cells) if (found := heading_of(cell))]
    columns = {role: at for role, _, at in sorted(headings, reverse=True)}
    columns.pop(Role.SKIP, None)
    if Role.NAME in columns and {Role.FIRST, Role.LAST} & set(columns):
        # Beside "First name", "Name" is the surname; beside both halves, it is not needed.
        whole = columns.pop(Role.NAME)
        columns = {Role.FIRST: whole, Role.LAST: whole} | columns
    return {at: role for role, at in columns.items()}


def _first_pupil(grid: Grid) -> int:
    """Pass over titles, and over headings that name no column of names."""
    usual = Counter(row.filled for row in grid).most_common(1)[0][0] if grid else 0
    for index, row in enumerate(grid[:_ROWS_BEFORE_HEADINGS]):
        stands_apart = all(below.number > row.number + 1 for below in grid[index + 1 : index + 2])
        says_so = _TITLE.search(" ".join(row.cells))
        is_title = (row.filled < usual and (stands_apart or says_so)) or (usual == 1 and says_so)
        if not is_title and _SIDE_HEADINGS.isdisjoint(map(str.casefold, row.cells)):
            return index
    return 0


def _roles_by_content(body: Grid) -> dict[int, Role]:
    width = max((len(row.cells) for row in body), default=0)
    columns = {at: [row.cell(at) for row in body if row.cell(at)] for at in range(width)}
    wordy = [at for at, cells in columns.items() if _are_words(cells, len(body))]
    names = [at for at in wordy if not _are_groups(columns[at])] or wordy[:1]
    if not names:
        return {}
    first = names[0]
    is_prose = _mostly(row.is_prose for row in body)
    roles = {first: Role.NAME}
    if first + 1 in names and not _mostly(" " in cell for cell in columns[first]):
        halves = (Role.LAST, Role.FIRST) if is_prose else (Role.FIRST, Role.LAST)
        roles = dict(enumerate(halves, first))
    others = [at for at, cells in columns.items() if cells and at not in roles]
    teams = [at for at in others if _are_teams(columns[at])]
    if is_prose and others == [max(roles) + 1]:
        # Typed by hand as "Ada Lovelace, Owls", which is how the editor asks for a team.
        teams = others
    return roles | dict.fromkeys(teams[:1], Role.TEAM)


def _mostly(facts: Iterable[object]) -> bool:
    votes = Counter(map(bool, facts))
    return votes[True] > votes[False]


def _are_words(cells: list[str], rows: int) -> bool:
    """Whether a column could hold names: not numbers, dates, codes or addresses."""

    def is_wordy(cell: str) -> bool:
        return "@" not in cell[1:] and sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))

    return 2 * len(cells) > rows and _mostly(map(is_wordy, cells))


def _are_groups(cells: list[str]) -> bool:
    """Whether most cells have a twin, or are named as teams are. Names of pupils do neither."""
    times = Counter(map(str.casefold, cells))
    return _mostly(times[cell.casefold()] > 1 or _TEAM.fullmatch(cell) for cell in cells)


def _are_teams(cells: list[str]) -> bool:
    kinds = set(map(str.casefold, cells))
    return _are_groups(cells) and len(kinds) > 1 and not kinds <= _GENDERS

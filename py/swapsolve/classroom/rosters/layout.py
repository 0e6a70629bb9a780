"""Guessing where the names and the teams are in a sheet. The teacher can overrule the guess."""

import re
from collections import Counter
from typing import NamedTuple

from swapsolve.classroom.rosters.cells import (
    are_groups,
    are_initials,
    are_teams,
    columns_of,
    is_team_word,
    is_whole_name,
    is_wordy,
    mostly,
    sounds_like_team,
)
from swapsolve.classroom.rosters.headings import Role, heading_of
from swapsolve.classroom.sheets.grid import Grid, Row

NAME_ROLES = frozenset({Role.NAME, Role.FIRST, Role.LAST})
_ROWS_BEFORE_HEADINGS = 15
#: Headings that are surnames too, and so prove nothing alone.
_ALSO_SURNAMES = frozenset({"child", "given", "last", "player"})
#: Headings that are no names, and so mark a row whose other headings are unknown.
_SIDE_HEADINGS = frozenset({"team", "group", "id", "email", "class"})
_TITLE = re.compile(r"\b20\d\d\b|:|\b(class|list|roster|register|grade|year|period)\b", re.I)


class Layout(NamedTuple):
    #: The index of the first pupil's row. Titles and headings stand above it.
    start: int
    #: What each column that is used holds.
    roles: dict[int, Role]
    has_headings: bool = False
    #: Whether every cell is a pupil, whatever the roles say.
    side_by_side: bool = False
    #: Whether no heading gave the roles, and the cells could well mean something else.
    is_doubtful: bool = False

    def with_role(self, column: int, role: Role) -> "Layout":
        """Give a column a role, taking it from any other that has it."""
        roles = {at: held for at, held in self.roles.items() if held != role and at != column}
        roles = roles if role is Role.SKIP else {**roles, column: role}
        return self._replace(roles=roles, side_by_side=False)


def guess_layout(grid: Grid) -> Layout:
    index = _headings_row(grid)
    if index is None:
        return _layout_by_content(grid, _first_pupil(grid))
    # Under a lone "Name", the comma of "Lovelace, Ada" has made a column with no heading.
    if len(grid[index].cells) == 1 and any(row.filled > 1 for row in grid[index + 1 :]):
        return _layout_by_content(grid, index + 1)._replace(has_headings=True)
    return Layout(index + 1, _roles_by_headings(grid[index]), has_headings=True)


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


def _layout_by_content(grid: Grid, start: int) -> Layout:
    body = grid[start:]
    columns = columns_of(body)
    is_prose = mostly(row.is_prose for row in body if row.filled > 1)
    roles = _roles_by_content(columns, len(body), is_prose)
    # One line can only be a class if its names stand side by side.
    if (len(grid) == 1 and len(columns) > 1) or _are_side_by_side(columns, is_prose):
        return Layout(start, roles, side_by_side=True, is_doubtful=True)
    return Layout(start, roles, is_doubtful=_is_doubtful(columns, roles))


def _are_side_by_side(columns: dict[int, list[str]], is_prose: bool) -> bool:
    if any(are_groups(cells) or not mostly(map(is_wordy, cells)) for cells in columns.values()):
        return False
    names = [cells for cells in columns.values() if not all(map(sounds_like_team, cells))]
    whole = [cells for cells in names if mostly(map(is_whole_name, cells))]
    # One pupil has at most a first and a last name between commas.
    return len(whole) > 1 or (is_prose and len(names) > 2)


def _roles_by_content(columns: dict[int, list[str]], rows: int, is_prose: bool) -> dict[int, Role]:
    wordy = [
        at
        for at, cells in columns.items()
        if 2 * len(cells) > rows and mostly(map(is_wordy, cells))
    ]
    if not wordy:
        return dict.fromkeys(columns, Role.NAME) if rows == len(columns) == 1 else {}
    names = [at for at in wordy if not are_groups(columns[at])] or wordy[:1]
    first = names[0]
    # Brothers and sisters repeat a surname, and an initial is there because first names repeat.
    if (
        first - 1 in wordy
        and (
            are_initials(columns[first])
            or (is_prose and not mostly(map(sounds_like_team, columns[first - 1])))
        )
        and not mostly(map(is_whole_name, columns[first]))
    ):
        first -= 1
    roles = {first: Role.NAME}
    if first + 1 in names and not mostly(map(is_whole_name, columns[first])):
        second = columns[first + 1]
        if not is_prose or are_initials(second):
            roles = {first: Role.FIRST, first + 1: Role.LAST}
        elif first + 2 in columns or not mostly(map(sounds_like_team, second)):
            roles = {first: Role.LAST, first + 1: Role.FIRST}
    others = [at for at in columns if at not in roles]
    teams = [at for at in others if are_teams(columns[at])]
    if is_prose and others == [max(roles) + 1] and not any("@" in c for c in columns[others[0]]):
        # Typed by hand as "Ada Lovelace, Owls", which is how the editor asks for a team.
        teams = others
    return roles | dict.fromkeys(teams[:1], Role.TEAM)


def _is_doubtful(columns: dict[int, list[str]], roles: dict[int, Role]) -> bool:
    """Two halves may be a name and a team, and a team may be half of a name."""
    cells = {role: columns[at] for at, role in roles.items()}
    if Role.FIRST in cells:
        return True
    teams = [cell for cell in cells.get(Role.TEAM, []) if is_wordy(cell)]
    if all(map(is_team_word, teams)):
        return False
    is_likely = are_groups(teams) or mostly(map(sounds_like_team, teams))
    return not (is_likely and all(map(is_whole_name, cells[Role.NAME])))

"""What cells look like: words, whole names or teams."""

import re
from collections import Counter
from collections.abc import Iterable

from swapsolve.classroom.sheets.grid import Grid

_TEAM = re.compile(r"(team|group|table)\b.*|red|blue|green|yellow|orange|purple|gold", re.I)
#: Not "-as", "-is", "-os", "-us" or "-ss", which end many first names.
_PLURAL = re.compile(r".+[^aious]s", re.I)
_PARTICLES = re.compile(r"((van|von|de[lnr]?|la|le|da|dos|du) )+")
_GENDERS = frozenset({"m", "f", "x", "male", "female", "boy", "girl"})


def mostly(facts: Iterable[object]) -> bool:
    votes = Counter(map(bool, facts))
    return votes[True] > votes[False]


def columns_of(rows: Grid) -> dict[int, list[str]]:
    """The filled cells of each column that has any."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(at, []).append(cell)
    return dict(sorted(columns.items()))


def is_wordy(cell: str) -> bool:
    """Whether it could be a name: not a number, a date, a code or an address."""
    return "@" not in cell[1:] and sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))


def is_whole_name(cell: str) -> bool:
    """Whether it has two words or more. "de la Cruz" counts as one."""
    particles = _PARTICLES.match(cell)
    return " " in cell[particles.end() if particles else 0 :]


def is_team_word(cell: str) -> bool:
    return bool(_TEAM.fullmatch(cell))


def sounds_like_team(cell: str) -> bool:
    """A plural such as "Owls" is only a hint: "James" looks the same."""
    return is_team_word(cell) or bool(_PLURAL.fullmatch(cell))


def are_initials(cells: list[str]) -> bool:
    return mostly(len(cell.rstrip(".")) == 1 for cell in cells)


def are_groups(cells: list[str]) -> bool:
    """Whether most cells have a twin, or are named as teams are. Names of pupils do neither."""
    times = Counter(map(str.casefold, cells))
    # Small teams have few twins, so one is enough among plurals.
    if len(times) < len(cells) and all(map(sounds_like_team, cells)):
        return True
    return mostly(times[cell.casefold()] > 1 or is_team_word(cell) for cell in cells)


def are_teams(cells: list[str]) -> bool:
    kinds = set(map(str.casefold, cells))
    return are_groups(cells) and len(kinds) > 1 and not kinds <= _GENDERS

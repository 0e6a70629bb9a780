"""From pasted text or a file to the pupils in it, with notes on whatever was left out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from swapsolve.progress.classroom.lists.headings import Role
from swapsolve.progress.classroom.lists.layout import NAME_ROLES, Layout, guess_layout
from swapsolve.progress.classroom.lists.pupils import MOST_PUPILS, Pupil, pupil_name
from swapsolve.progress.classroom.sheets.delimited import read_delimited
from swapsolve.progress.classroom.sheets.files import read_sheets
from swapsolve.progress.classroom.sheets.grid import Grid, Row
from swapsolve.progress.names import unused_name
from swapsolve.refusal import Refusal

_BULLET = re.compile(r"^(\d{1,3}[.)]\s*|\d{1,3}\s+|[-*•–]\s+)(?=[^\W\d])")
_SUMMARY = re.compile(r"(grand |sub)?(total|count|average)s?\b", re.IGNORECASE)
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_NO_TEAM = ("", "-", "–", "—", "n/a", "na", "none", "null", "#n/a")


class Reading(NamedTuple):
    #: The pupils, by the number of the row that each came from.
    pupils: dict[int, Pupil]
    notes: list[str]


@dataclass(frozen=True)
class Draft:
    """A sheet on its way to being a class list."""

    grid: Grid
    layout: Layout
    #: The numbers of the rows that the teacher has struck out.
    dropped: frozenset[int] = frozenset()

    @property
    def headings(self) -> Row | None:
        return self.grid[self.layout.start - 1] if self.layout.has_headings else None

    @property
    def body(self) -> Grid:
        return self.grid[self.layout.start :]

    @property
    def samples(self) -> dict[int, str]:
        """The top cell of each column that holds anything."""
        rows = self.grid[self.layout.start - self.layout.has_headings :]
        cells = {at: cell for row in reversed(rows) for at, cell in enumerate(row.cells) if cell}
        return dict(sorted(cells.items()))

    def with_headings_flipped(self) -> "Draft":
        """Take the headings for a pupil, or the first pupil for headings."""
        start, roles, has_headings = self.layout
        start = start - 1 if has_headings else min(start + 1, len(self.grid))
        return replace(self, layout=Layout(start, roles, start > 0 and not has_headings))

    def with_role(self, column: int, role: Role) -> "Draft":
        return replace(self, layout=self.layout.with_role(column, role))

    def without(self, row_number: int) -> "Draft":
        return replace(self, dropped=self.dropped | {row_number})

    def read(self) -> Reading:
        reading = Reading({}, [])
        for row in self.grid[: self.layout.start]:
            if row != self.headings:
                reading.notes.append(_left_out(row, "it looks like a title"))
        for row in self.body:
            if row.number not in self.dropped:
                self._take(row, reading)
        if not reading.pupils:
            raise Refusal("No names were found. Put one pupil on each line.")
        return reading

    def _take(self, row: Row, reading: Reading) -> None:
        cells = {role: row.cell(column) for column, role in self.layout.roles.items()}
        if reason := self._reason_to_skip(row, cells):
            reading.notes.append(_left_out(row, reason))
            return
        if len(reading.pupils) == MOST_PUPILS:
            raise Refusal(f"That is too many pupils. The most in one list is {MOST_PUPILS}.")
        try:
            typed = pupil_name(_whole_name(cells))
            team = _team(cells.get(Role.TEAM, ""), reading)
        except Refusal:
            reading.notes.append(_left_out(row, "it is too long for a name, or cannot be shown"))
            return
        # Two pupils can share a name, so a repeat is kept for the teacher to judge.
        name = unused_name(typed, (pupil.name for pupil in reading.pupils.values()))
        if name != typed:
            reading.notes.append(f"{typed} is there again, in row {row.number}, as {name}.")
        reading.pupils[row.number] = Pupil(name, team)

    def _reason_to_skip(self, row: Row, cells: dict[Role, str]) -> str | None:
        if self.headings and row.cells == self.headings.cells:
            return "it repeats the headings"
        first = next(cell for cell in row.cells if cell)
        if _SUMMARY.match(first):
            return "it looks like a total"
        if first.startswith(("# ", "```")):
            return "it looks like a comment"
        if not any(letter.isalnum() for role in NAME_ROLES for letter in cells.get(role, "")):
            return "it has no name"
        return None


def editable_text(pupils: Iterable[Pupil]) -> str:
    """A saved list as lines that a teacher can edit, and that read back as the same pupils."""

    def quoted(cell: str) -> str:
        return '"' + cell.replace('"', '""') + '"' if re.search(r'[",;|]', cell) else cell

    lines = (", ".join(map(quoted, filter(None, pupil))) for pupil in pupils)
    return "\n".join(["Name, Team", *lines, ""])


def draft_of_text(text: str) -> Draft:
    return _draft(read_delimited(text))


def drafts_of_file(content: bytes) -> dict[str, Draft]:
    """A draft of each sheet that holds anything, the likeliest to be the class list first."""
    drafts = {name: _draft(grid) for name, grid in read_sheets(content).items() if grid}
    if not drafts:
        raise Refusal("That file is empty.")

    def doubt(name: str) -> tuple[bool, bool]:
        return not drafts[name].layout.has_headings, len(drafts[name].body) < 3

    return {name: drafts[name] for name in sorted(drafts, key=doubt)}


def _draft(grid: Grid) -> Draft:
    layout = guess_layout(grid)
    if len(grid) == 1 and not layout.has_headings:
        # One line can only be a class if its names stand side by side.
        names = filter(None, grid[0].cells)
        grid = tuple(Row(number, (name,)) for number, name in enumerate(names, 1))
        layout = Layout(0, {0: Role.NAME})
    return Draft(grid, layout)


def _whole_name(cells: dict[Role, str]) -> str:
    parts = (cells.get(role, "") for role in (Role.FIRST, Role.NAME, Role.LAST))
    return " ".join(_in_order(_BULLET.sub("", part)) for part in parts)


def _in_order(name: str) -> str:
    """Turn "Lovelace, Ada" round, but leave "Sam Davis, Jr." alone."""
    last, comma, first = (part.strip() for part in name.partition(","))
    is_reversed = comma and first[:1].isalpha() and not _SUFFIX.fullmatch(first)
    return f"{first} {last}" if is_reversed and "," not in first else name


def _team(cell: str, reading: Reading) -> str:
    """The team as it was first spelled, so that "red" and "Red" are one."""
    if cell.casefold() in _NO_TEAM:
        return ""
    team = pupil_name(re.sub(r"(?<=\d)[.,]0+$|(?<=\w)\.$", "", cell))
    known = (pupil.team for pupil in reading.pupils.values())
    return next((other for other in known if other.casefold() == team.casefold()), team)


def _left_out(row: Row, reason: str) -> str:
    shown = " ".join(filter(None, row.cells))
    shown = shown if len(shown) <= 30 else shown[:29] + "…"
    return f"Row {row.number} (“{shown}”) is left out: {reason}."

"""From pasted text or a file to the pupils in it, with notes on whatever was left out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from swapsolve.classroom.rosters import notes
from swapsolve.classroom.rosters.headings import Role
from swapsolve.classroom.rosters.layout import NAME_ROLES, Layout, guess_layout
from swapsolve.classroom.rosters.mending import with_commas_kept, without_addresses
from swapsolve.classroom.rosters.pupils import MOST_PUPILS, Pupil, pupil_name
from swapsolve.classroom.sheets.delimited import read_delimited
from swapsolve.classroom.sheets.files import read_sheets
from swapsolve.classroom.sheets.grid import Grid, Row
from swapsolve.core.refusal import Refusal
from swapsolve.storage.names import unused_name

_BULLET = re.compile(r"^(\d{1,3}[.)]\s*|\d{1,3}\s+|[-*•–]\s+)(?=[^\W\d])")
_SUMMARY = re.compile(r"(grand |sub)?(total|count|average)s?\b", re.IGNORECASE)
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_NO_TEAM = ("", "-", "–", "—", "n/a", "na", "none", "null", "#n/a")


#: A row's number, and the column if its pupils stand side by side, or else 0.
Place = tuple[int, int]


class Reading(NamedTuple):
    #: The pupils, by where each came from.
    pupils: dict[Place, Pupil]
    notes: list[str]


@dataclass(frozen=True)
class Draft:
    """A sheet on its way to being a class list."""

    grid: Grid
    layout: Layout
    #: The numbers of the rows whose comma was taken to be part of the name.
    strays: frozenset[int] = frozenset()
    #: What the teacher has struck out.
    dropped: frozenset[Place] = frozenset()
    #: Whether the teacher has overruled the layout.
    is_chosen: bool = False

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

    @property
    def entries(self) -> dict[Place, Row]:
        """The cells that should each give one pupil."""
        if not self.layout.side_by_side:
            return {(row.number, 0): row for row in self.body}
        return {
            (row.number, at): Row(row.number, (cell,))
            for row in self.body
            for at, cell in enumerate(row.cells)
            if cell
        }

    def with_layout(self, layout: Layout) -> "Draft":
        """The teacher's own choice, which is no longer a guess."""
        return replace(self, layout=layout._replace(is_doubtful=False), is_chosen=True)

    def with_headings_flipped(self) -> "Draft":
        """Take the headings for a pupil, or the first pupil for headings."""
        start, had_headings = self.layout.start, self.layout.has_headings
        start = start - 1 if had_headings else min(start + 1, len(self.grid))
        has_headings = start > 0 and not had_headings
        return self.with_layout(self.layout._replace(start=start, has_headings=has_headings))

    def with_side_by_side_flipped(self) -> "Draft":
        return self.with_layout(self.layout._replace(side_by_side=not self.layout.side_by_side))

    def with_role(self, column: int, role: Role) -> "Draft":
        return self.with_layout(self.layout.with_role(column, role))

    def without(self, row_number: int, column: int = 0) -> "Draft":
        return replace(self, dropped=self.dropped | {(row_number, column)})

    def read(self) -> Reading:
        reading = Reading({}, [])
        for row in self.grid[: self.layout.start]:
            if row != self.headings:
                reading.notes.append(notes.left_out(row, "it looks like a title"))
        entries = self.entries
        for place, row in entries.items():
            if place not in self.dropped:
                self._take(place, row, reading)
        if not reading.pupils:
            raise Refusal("No names were found. Put one pupil on each line.")
        taken = [(entries[place], pupil) for place, pupil in reading.pupils.items()]
        # These come first, as only the first few notes are shown.
        reading.notes[:0] = self._doubts(taken)
        return reading

    def _doubts(self, taken: list[tuple[Row, Pupil]]) -> Iterator[str]:
        if self.layout.is_doubtful:
            yield notes.guess(self.layout, taken)
        yield from notes.unused_columns(self.layout, self.headings, tuple(row for row, _ in taken))
        yield from (notes.stray_comma(*each) for each in taken if each[0].number in self.strays)
        if not self.headings and taken[0][0].number == self.body[0].number:
            yield from notes.possible_title(taken)

    def _take(self, place: Place, row: Row, reading: Reading) -> None:
        roles = {0: Role.NAME} if self.layout.side_by_side else self.layout.roles
        cells = {role: row.cell(column) for column, role in roles.items()}
        if reason := self._reason_to_skip(row, cells):
            reading.notes.append(notes.left_out(row, reason))
            return
        if len(reading.pupils) == MOST_PUPILS:
            raise Refusal(f"That is too many pupils. The most in one list is {MOST_PUPILS}.")
        try:
            typed = pupil_name(_whole_name(cells))
            team = _team(cells.get(Role.TEAM, ""), reading)
        except Refusal:
            reading.notes.append(
                notes.left_out(row, "it is too long for a name, or cannot be shown")
            )
            return
        # Two pupils can share a name, so a repeat is kept for the teacher to judge.
        name = unused_name(typed, (pupil.name for pupil in reading.pupils.values()))
        if name != typed:
            reading.notes.append(f"{typed} is there again, in row {row.number}, as {name}.")
        reading.pupils[place] = Pupil(name, team)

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
    grid = without_addresses(grid)
    layout = guess_layout(grid)
    headings = grid[layout.start - 1].cells if layout.has_headings else ()
    if len(headings) > 1 or len(grid) == 1:
        return Draft(grid, layout)
    body, strays = with_commas_kept(grid[layout.start :])
    mended = grid[: layout.start] + body
    return Draft(mended, layout if mended == grid else guess_layout(mended), strays)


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

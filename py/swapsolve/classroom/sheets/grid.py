"""A sheet as rows of text, and the limits on its size."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from swapsolve.core.refusal import Refusal

LARGEST_FILE = 1_000_000
MOST_ROWS = 1000
#: Cells further to the right are not read.
MOST_COLUMNS = 256
#: Formatted sheets often carry a few thousand blank rows.
_MOST_WITH_BLANKS = 10_000
_LONGEST_CELL = 200

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))


class Row(NamedTuple):
    #: Counted from 1, as the spreadsheet shows it.
    number: int
    cells: tuple[str, ...]
    #: Parted by a comma and a space, as people write "Lovelace, Ada" and spreadsheets do not.
    is_prose: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


Grid = tuple[Row, ...]


def grid_of(raw_rows: Iterable[Row]) -> Grid:
    """The rows that hold anything, with their cells tidied."""
    rows: list[Row] = []
    for seen, raw in enumerate(raw_rows):
        row = raw._replace(cells=tuple(cell and _tidied(cell) for cell in raw.cells[:MOST_COLUMNS]))
        if row.filled:
            rows.append(row)
        if len(rows) > MOST_ROWS or seen > _MOST_WITH_BLANKS:
            raise Refusal(f"That has too many rows. The most is {MOST_ROWS:,}.")
    return tuple(rows)


def _tidied(cell: str) -> str:
    text = " ".join(cell.strip()[:_LONGEST_CELL].translate(_INVISIBLE).split())
    # Full-width letters become plain ones, and an accent joins its letter.
    return unicodedata.normalize("NFKC", text).strip()

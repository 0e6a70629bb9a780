"""A sheet as rows of text, and the limits on its size."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

LARGEST_FILE = 1_000_000
MOST_ROWS = 1000
#: Cells further to the right are not read.
MOST_COLUMNS = 256
TOO_MANY_ROWS = _("That has too many rows. The most is {most}.", most=MOST_ROWS)
#: Formatted sheets often carry a few thousand blank rows.
_MOST_WITH_BLANKS = 10_000
_LONGEST_CELL = 200

_INVISIBLE = dict.fromkeys(map(ord, "\0\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))
_FULL_WIDTH = re.compile("[\uff01-\uffef]+")


class Row(NamedTuple):
    #: Counted from 1, as the spreadsheet shows it.
    number: int
    #: The cells that hold anything, by their columns, counted from 0.
    cells: dict[int, str]


class Sheet(NamedTuple):
    rows: tuple[Row, ...]
    #: Parted by a comma and a space, as people write "Lovelace, Ada" and spreadsheets do not.
    is_typed: bool = False
    hidden_rows: int = 0


def filled_rows(raw_rows: Iterable[Row]) -> tuple[Row, ...]:
    """The rows that hold anything, with their cells tidied."""
    rows: list[Row] = []
    for seen, (number, raw) in enumerate(raw_rows):
        if cells := {at: text for at, cell in raw.items() if (text := cell and _tidied(cell))}:
            rows.append(Row(number, cells))
        if len(rows) > MOST_ROWS or seen > _MOST_WITH_BLANKS:
            raise Refusal(TOO_MANY_ROWS)
    return tuple(rows)


def _tidied(cell: str) -> str:
    text = " ".join(cell.strip()[:_LONGEST_CELL].translate(_INVISIBLE).split())
    # Only here, as NFKC would also turn the ´ of O´Neil into a space and an accent.
    text = _FULL_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return unicodedata.normalize("NFC", text)

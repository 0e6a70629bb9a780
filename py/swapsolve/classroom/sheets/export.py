"""Writing CSV that a spreadsheet opens with its accents whole, and runs no part of."""

import csv
import io
import unicodedata
from collections.abc import Iterable

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@")
#: Excel takes a CSV file for UTF-8 only when it begins with this.
_BYTE_ORDER_MARK = "\ufeff"


def write_csv(rows: Iterable[Iterable[Cell]]) -> str:
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_safe, row) for row in rows)
    return _BYTE_ORDER_MARK + out.getvalue()


def _safe(cell: Cell) -> Cell:
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else round(cell, 2)
    if not isinstance(cell, str):
        return cell
    # Where Excel parts cells at semicolons, it would find the start of a cell after each one.
    return ";".join(map(_as_text, cell.split(";")))


def _as_text(text: str) -> str:
    start = unicodedata.normalize("NFKC", text).lstrip().lstrip('"')
    return "'" + text if start.startswith(_FORMULA_STARTS) else text

"""Writing CSV that a spreadsheet opens with its accents whole and its text as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from swapsolve.core.messages import Words

Cell = Words | int | float | None

#: Excel takes a CSV file for UTF-8 only when it begins with this.
_BYTE_ORDER_MARK = "\ufeff"
#: What a spreadsheet would run, or turn into a number, a date, a time or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"[=+\-@].*|true|false|#\S+"
    r"|(?!\d+[b-oq-z]$)\W*\d.*"  # But 7B stays as it is. 7A and 7P can be times.
    r"|(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\W*\d[\d\W]*",
    re.IGNORECASE | re.DOTALL,
)


def write_csv(rows: Iterable[Iterable[Cell]]) -> str:
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_safe, row) for row in rows)
    return _BYTE_ORDER_MARK + out.getvalue()


def unguarded(cell: str) -> str:
    """A cell without the marks that keep it as text: ="007" or '007."""
    if cell.startswith("'") and _guarded(cell[1:]) == cell:
        return cell[1:]
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _safe(cell: Cell) -> Cell:
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else round(cell, 2)
    if cell is None or isinstance(cell, int):
        return cell
    # Where Excel parts cells at semicolons, it would find the start of a cell after each one.
    return ";".join(map(_guarded, str(cell).split(";")))


def _guarded(text: str) -> str:
    bare = unicodedata.normalize("NFKC", text).strip().lstrip('"')
    return "'" + text if _NOT_TAKEN_AS_TEXT.fullmatch(bare) else text

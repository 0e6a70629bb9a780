"""Reading an .xlsx workbook as Excel shows it. openpyxl is large, so import this when needed."""

import io
import re
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, time
from functools import partial
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import WorkSheetParser

from swapsolve.classroom.spreadsheets.grid import (
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_MANY_ROWS,
    Row,
    Sheet,
    filled_rows,
)
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

MOST_SHEETS = 20
#: A small zip can unpack to gigabytes. A tab is read only as far as it must be, so it may be larger
#: than the strings and styles, which are read whole.
_LARGEST_TABS, _LARGEST_REST = 8_000_000, 1_000_000
#: In one tab, blank and hidden ones too.
_MOST_CELLS = 60_000
_MOST_MERGED = 2000

#: openpyxl has no error of its own for a damaged file.
_BROKEN = (
    *(BadZipFile, zlib.error, SyntaxError, EOFError, OSError),
    *(ValueError, LookupError, TypeError, AttributeError, RuntimeError, ArithmeticError),
)
_DATE_PARTS = {
    "yyyy": "%Y",
    "yy": "%y",
    "mmmm": "%B",
    "mmm": "%b",
    "mm": "%m",
    "m": "%m",
    "dddd": "%A",
    "ddd": "%a",
    "dd": "%d",
    "d": "%d",
}


def tabs_of(content: bytes) -> dict[str, Callable[[], Sheet]]:
    """The tabs that are not hidden, with the open one first."""
    with _refusing_damage():
        _check_size(ZipFile(io.BytesIO(content)))
        book = load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
        shown = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
        shown.sort(key=lambda tab: tab is not book.active)
        return {tab.title: partial(_sheet, tab) for tab in shown[:MOST_SHEETS]}


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        # Its warnings are of what it would lose if it saved the workbook.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal:
        raise
    except _BROKEN:
        raise Refusal(_("That workbook is damaged or cut off. Save it again.")) from None


def _check_size(archive: ZipFile) -> None:
    if "xl/workbook.xml" not in archive.namelist():
        raise Refusal(_("That file is not an Excel workbook. Save the list as .xlsx or CSV."))
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    tabs = sum(part.file_size for part in parts if part.filename.startswith("xl/worksheets/"))
    if tabs > _LARGEST_TABS or sum(part.file_size for part in parts) - tabs > _LARGEST_REST:
        raise Refusal(_("That workbook is too large. Copy the names into a new one."))
    for part in parts:
        # No spreadsheet writes a document type, and its entities could expand without end.
        if part.compress_type > ZIP_DEFLATED or b"<!DOC" in archive.open(part).read(part.file_size):
            raise BadZipFile


def _sheet(tab: Any) -> Sheet:
    # A read-only tab does not tell what is hidden or merged, and a full one makes an object for
    # each cell of a merged range, of which there can be billions. The parser under both does well.
    book, seen, hidden_rows = tab.parent, 0, 0
    rows: dict[int, dict[int, str]] = {}
    with _refusing_damage(), tab._get_source() as source:
        parser: Any = WorkSheetParser(
            source, tab._shared_strings, True, book.epoch, book._date_formats
        )
        for number, cells in parser.parse():
            filled = [ReadOnlyCell(tab, **cell) for cell in cells if cell["value"] is not None]
            if filled:
                rows[number] = {cell.column - 1: _shown(cell) for cell in filled}
                hidden_rows += _is_hidden(parser.row_dimensions.get(str(number), {}))
            seen += len(cells) + 1
            if seen > _MOST_CELLS or len(rows) - hidden_rows > MOST_ROWS:
                raise Refusal(TOO_MANY_ROWS)
        _fill_merged(rows, parser.merged_cells.mergeCell if parser.merged_cells else [])
        hidden = {int(at) for at, row in parser.row_dimensions.items() if _is_hidden(row)}
        columns = set(range(MOST_COLUMNS))
        for span in filter(_is_hidden, parser.column_dimensions.values()):
            columns -= set(range(int(span["min"]) - 1, min(int(span["max"]), MOST_COLUMNS)))
    visible = (
        Row(number, {at: cells[at] for at in sorted(cells) if at in columns})
        for number, cells in rows.items()
        if number not in hidden
    )
    return Sheet(filled_rows(visible), hidden_rows=hidden_rows)


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _fill_merged(rows: dict[int, dict[int, str]], ranges: list[Any]) -> None:
    """A cell that is merged downwards, such as a team's, belongs to each row beside it."""
    for span in ranges[:_MOST_MERGED]:
        if text := rows.get(span.min_row, {}).get(span.min_col - 1):
            for number in range(span.min_row, min(span.max_row + 1, span.min_row + _MOST_MERGED)):
                if number in rows:
                    rows[number][span.min_col - 1] = text


def _shown(cell: Any) -> str:
    """openpyxl gives a value and its format, and leaves it to us to put them together."""
    value, form = cell.value, cell.number_format.partition(";")[0]
    if isinstance(value, str | bool):
        return "" if cell.data_type == "e" else str(value)
    if isinstance(value, time):
        return f"{value:%H:%M}"
    form = re.sub(r'\[.*?]|[\\"]|[_*].', "", form)
    if isinstance(value, date):
        # The first stands for each computer's own short date, which the file does not give.
        if form == "mm-dd-yy" or "h" in form.lower():
            return f"{value:%Y-%m-%d}"
        return re.sub("y+|m+|d+", lambda part: _date_part(value, part[0]), form.lower())
    digits = re.search(r"[#,]*(0+)(?:\.(0+))?", form)
    if not digits or "E+" in form:
        return f"{value:.11g}"
    places = len(digits[2] or "")
    number = f"{value * (100 if '%' in form else 1):.{places}f}"
    return form.replace(digits[0], number.zfill(len(digits[0].lstrip("#,"))), 1)


def _date_part(day: date, code: str) -> str:
    text = day.strftime(_DATE_PARTS.get(code, ""))
    return text.lstrip("0") if len(code) == 1 else text

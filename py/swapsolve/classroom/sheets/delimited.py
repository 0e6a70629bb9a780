"""Reading CSV and its kin, whatever parts the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from swapsolve.classroom.sheets.grid import LARGEST_FILE, Grid, Row, grid_of
from swapsolve.core.refusal import Refusal

#: In the order of preference: a comma is the likeliest to be part of a name.
_SEPARATORS = "\t;|,；，、"
_LINES_SAMPLED = 60
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t]*(?=\n|$)', re.IGNORECASE)
#: How spreadsheets are told to keep a cell as text: ="007" or '=1+1.
_KEPT_AS_TEXT = re.compile(r'="(.*)"|\'([=+\-@].*)')


def read_delimited(text: str) -> Grid:
    if len(text) > LARGEST_FILE:
        raise Refusal(f"That is too long. The most is {LARGEST_FILE:,} characters.")
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", text.lstrip("\ufeff"))
    # A spreadsheet can save a great many empty rows after the last full one.
    text = text.rstrip(",;\t \n")
    declared = _DECLARED.match(text)
    if declared and declared[1] not in ' "':
        return grid_of(_rows(text[declared.end() :], declared[1]))
    return grid_of(_rows(text, max(_SEPARATORS, key=lambda option: _fit(text, option))))


def _fit(text: str, separator: str) -> int:
    """How well a separator explains the text: the lines that it cuts into equally many cells."""
    lines = islice((line for line in io.StringIO(text) if line.strip()), _LINES_SAMPLED)
    widths = Counter(re.sub(r'"[^"]*"', "", line).count(separator) for line in lines)
    cut = [times for width, times in widths.items() if width]
    # A ragged sheet still counts for its separator, and commas inside names count for less.
    fit = sum(cut) + max(cut, default=0)
    return fit if separator == "," else fit * 2


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text).readlines()
    is_unbalanced = text.count('"') % 2
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number and is_unbalanced:
                raise Refusal(f'Row {number} opens a quotation mark (") and never closes it.')
            is_prose = separator == "," and ", " in lines[number - 1]
            yield Row(number, tuple(map(_plain, cells)), is_prose)
            number = reader.line_num + 1
    except csv.Error:
        raise Refusal(f"Row {number} cannot be read. One of its cells is far too long.") from None


def _plain(cell: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(cell.strip()) if cell else None
    return (kept[1] or kept[2] or "") if kept else cell

"""Reading CSV and its kin, whatever parts the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from swapsolve.classroom.spreadsheets.export import unguarded
from swapsolve.classroom.spreadsheets.grid import (
    LARGEST_FILE,
    MOST_COLUMNS,
    Row,
    Sheet,
    filled_rows,
)
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

#: In the order of preference: a comma is the likeliest to be part of a name.
_SEPARATORS = "\t;|,；，、؛،"
_LINES_SAMPLED = 60
_DECLARED = re.compile(r'\s*"?sep=([^ "\n])"?[,;\t]*(?=\n|$)', re.IGNORECASE)


def read_delimited(text: str) -> Sheet:
    if len(text) > LARGEST_FILE:
        raise Refusal(_("That is too long. The most is {most} characters.", most=LARGEST_FILE))
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", text.lstrip("\ufeff"))
    # A spreadsheet can save a great many empty rows after the last full one.
    text = text.rstrip(",;\t \n")
    if declared := _DECLARED.match(text):
        return Sheet(filled_rows(_rows(text[declared.end() :], declared[1])))
    lines = islice(filter(str.strip, io.StringIO(text)), _LINES_SAMPLED)
    sample = [re.sub(r'"[^"]*"', "_", line) for line in lines]
    separator = max(_SEPARATORS, key=lambda option: _fit(sample, option))
    spaced = [", " in line for line in sample if "," in line]
    is_typed = separator == "," and 2 * sum(spaced) > len(spaced)
    return Sheet(filled_rows(_rows(text, separator)), is_typed)


def _fit(lines: list[str], separator: str) -> int:
    """How well a separator explains the lines: those that it cuts into equally many cells."""
    widths = Counter(line.count(separator) for line in lines)
    cut = [times for width, times in widths.items() if width]
    # A ragged sheet still counts for its separator, and commas inside names count for less.
    return (sum(cut) + max(cut, default=0)) * (1 if separator == "," else 2)


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    number, is_unbalanced = 1, text.count('"') % 2
    try:
        for cells in reader:
            if reader.line_num > number and is_unbalanced:
                raise Refusal(_("Row {row} opens a quotation and never closes it.", row=number))
            yield Row(number, dict(enumerate(map(unguarded, cells[:MOST_COLUMNS]))))
            number = reader.line_num + 1
    except csv.Error:
        raise Refusal(_("Row {row} has a cell that is far too long.", row=number)) from None

"""Reading the text of an .xlsx workbook, which is a zip of XML parts."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from swapsolve.classroom.sheets.grid import MOST_COLUMNS, Grid, Row, grid_of
from swapsolve.core.refusal import Refusal

#: For all the parts that are read. A small zip can unpack to gigabytes.
LARGEST_UNPACKED = 2_000_000
MOST_SHEETS = 20

_BOOK = "xl/workbook.xml"
_BROKEN = (
    *(zipfile.BadZipFile, zlib.error, ParseError),
    *(ValueError, LookupError, RuntimeError, EOFError, OSError, OverflowError),
)


def read_workbook(content: bytes) -> dict[str, Grid]:
    """The sheets that are not hidden, by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if _BOOK not in archive.namelist():
                raise Refusal("That file is not an Excel workbook. Save the list as .xlsx or CSV.")
            return _Workbook(archive).sheets()
    except Refusal:
        raise
    except _BROKEN:
        raise Refusal("That workbook is damaged or cut off. Save it again.") from None


class _PlainTree(TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        # No spreadsheet writes one, and its entities could expand without end.
        raise ValueError("a document type")


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._room = LARGEST_UNPACKED
        self._paths: dict[str, str] = {}
        self._strings: list[str] = []
        for link in self._part("xl/_rels/workbook.xml.rels"):
            path = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
            self._paths[link.attrib["Id"]] = path
            if link.get("Type", "").endswith("/sharedStrings"):
                self._strings = [_text_of(item) for item in self._part(path).iterfind("{*}si")]

    def sheets(self) -> dict[str, Grid]:
        listed = self._part(_BOOK).iterfind("{*}sheets/{*}sheet")
        shown = [sheet for sheet in listed if sheet.get("state", "visible") == "visible"]
        return {sheet.attrib["name"]: grid_of(self._rows(sheet)) for sheet in shown[:MOST_SHEETS]}

    def _part(self, path: str) -> Element:
        entry = self._archive.getinfo(path)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("a compression that workbooks do not use")
        with self._archive.open(entry) as part:
            xml = part.read(self._room + 1)
        self._room -= len(xml)
        if self._room < 0:
            raise Refusal("That workbook is too large. Copy the names into a new one.")
        parser = XMLParser(target=_PlainTree())
        parser.feed(xml)
        root: Element = parser.close()
        return root

    def _rows(self, sheet: Element) -> Iterator[Row]:
        [link] = [value for name, value in sheet.items() if name.endswith("}id")]
        number = 0
        for row in self._part(self._paths[link]).iterfind("{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            cells: list[str] = []
            for cell in row.iterfind("{*}c"):
                column = _column_of(cell.get("r", ""), len(cells))
                if column < MOST_COLUMNS:
                    cells += [""] * (column - len(cells)) + [self._value(cell)]
            yield Row(number, tuple(cells))

    def _value(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
        if kind == "s" and value:
            return self._strings[int(value)]
        if kind == "inlineStr":
            return "".join(map(_text_of, cell.iterfind("{*}is")))
        if kind == "n":
            return value.removesuffix(".0")
        return "" if kind == "e" else value


def _text_of(item: Element) -> str:
    """A string's runs of text, without the reading aids that Japanese sheets add."""
    runs = [*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")]
    return re.sub(r"_x00[01][0-9A-F]_", " ", "".join(run.text or "" for run in runs))


def _column_of(reference: str, otherwise: int) -> int:
    """The column of a reference such as AB12, counted from 0."""
    column = 0
    for letter in reference.rstrip("0123456789")[:3].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1 if column else otherwise

"""The sheets in a file, told by its content and not by its name."""

from swapsolve.classroom.sheets.delimited import read_delimited
from swapsolve.classroom.sheets.grid import LARGEST_FILE, Grid
from swapsolve.classroom.sheets.text import decoded
from swapsolve.core.refusal import Refusal

_ZIP = b"PK\x03\x04"
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Excel file, or has a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a document",
    b"<?xml": "XML",
    b"<html": "a web page",
    b"<!DOCTYPE": "a web page",
}


def read_sheets(content: bytes) -> dict[str, Grid]:
    """Each sheet by name. A text file is one sheet with no name."""
    if len(content) > LARGEST_FILE:
        raise Refusal(f"That file is too large. The most is {LARGEST_FILE // 1_000_000} MB.")
    if content.startswith(_ZIP):
        # Imported here, as zip and XML are slow to load and most lists are pasted.
        from swapsolve.classroom.sheets.workbook import read_workbook

        return read_workbook(content)
    for start, kind in _OTHER_KINDS.items():
        if content.startswith(start):
            raise Refusal(f"That file is {kind}. Save the list as .xlsx or CSV, or paste it.")
    return {"": read_delimited(decoded(content))}

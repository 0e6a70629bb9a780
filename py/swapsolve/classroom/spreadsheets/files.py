"""The sheets in a file, told by its content and not by its name."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from swapsolve.classroom.spreadsheets.delimited import read_delimited
from swapsolve.classroom.spreadsheets.grid import LARGEST_FILE, Sheet
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

#: What spreadsheets write where they do not write Unicode. The teacher picks among them.
_CODE_PAGES = (
    *("cp1252", "mac_roman", "cp850", "cp1250", "cp852", "cp1251", "cp866", "cp1253", "cp1254"),
    *("cp1255", "cp1256", "cp1257", "cp1258", "cp874", "gbk", "cp950", "cp932", "cp949"),
)
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": _(
        "That is an old Excel file, or it has a password. Save the list as .xlsx or CSV."
    ),
    rb"%PDF": _("That file is a PDF. Save the list as .xlsx or CSV, or paste it."),
    rb"\{\\rtf": _("That file is a document. Save the list as .xlsx or CSV, or paste it."),
}
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|!--|html|head|meta|body|style|table|div)", re.IGNORECASE)


class File(NamedTuple):
    #: A workbook's tabs with the open one first, or a text by code page. Each is read when called.
    sheets: dict[str, Callable[[], Sheet]]
    is_unicode: bool = True


def decoded(content: bytes, errors: str = "replace") -> str:
    """Read as Unicode: UTF-8, UTF-16 or UTF-32."""
    text = content.decode(json.detect_encoding(content), errors)
    if _CONTROL.search(text):
        raise Refusal(_("That file is not text. It may be a picture or a document."))
    return text


def is_workbook(content: bytes) -> bool:
    """Reading one needs the "xlsx" pack."""
    return content.startswith(b"PK\3\4") and len(content) <= LARGEST_FILE


def open_file(content: bytes) -> File:
    if len(content) > LARGEST_FILE:
        most = LARGEST_FILE // 1_000_000
        raise Refusal(_("That file is too large. The most is {most} MB.", most=most))
    if is_workbook(content):
        from swapsolve.classroom.spreadsheets.workbook import tabs_of

        return File(tabs_of(content))
    for start, reason in _OTHER_FORMATS.items():
        if re.match(start, content):
            raise Refusal(reason)
    if _MARKUP.match(decoded(content)):
        raise Refusal(_("That file is a web page or XML. Save it as .xlsx or CSV, or paste it."))
    with suppress(UnicodeDecodeError):
        return File({"": partial(read_delimited, decoded(content, "strict"))})
    if content.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")):
        raise Refusal(_("That file’s text is damaged or cut off. Save it again as UTF-8."))
    readings: dict[str, Callable[[], Sheet]] = {}
    for code_page in _CODE_PAGES:
        with suppress(UnicodeDecodeError):
            readings[code_page] = partial(read_delimited, content.decode(code_page))
    return File(readings, is_unicode=False)

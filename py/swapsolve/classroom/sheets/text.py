"""The text of a file, in whichever encoding an editor or a spreadsheet saved it."""

import codecs

from swapsolve.core.refusal import Refusal

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = frozenset(map(chr, range(32))) - frozenset("\t\n\v\f\r\x1a")


def decoded(content: bytes) -> str:
    try:
        text = content.decode(_encoding_of(content)).replace("\0", "")
    except UnicodeDecodeError:
        raise Refusal("That file’s text is damaged or cut off. Save it again as UTF-8.") from None
    if not _CONTROLS.isdisjoint(text):
        raise Refusal("That file is not text. It may be a picture or a document.")
    return text


def _encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKED_ENCODINGS:
        if content.startswith(mark):
            return encoding
    # Every second byte of Latin text in UTF-16 is zero. Zeros that pad a field fall on both.
    even_zeros, odd_zeros = content[::2].count(0), content[1::2].count(0)
    if abs(even_zeros - odd_zeros) * 8 > len(content):
        return "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError as error:
        if not content[: error.start].isascii():
            # Sound UTF-8 up to here, so it is damaged, and no other encoding would be right.
            return "utf-8"
        # Only Excel for older Macs ends its lines with a bare carriage return.
        return "mac_roman" if b"\r" in content and b"\n" not in content else "cp1252"
    return "utf-8"

"""A pupil's work as text that survives being mailed, wrapped and pasted among other text.

It is `SWAP1-`, then the work's JSON, compressed by zlib and written in base 32, then `-END`.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator

from swapsolve.classroom.assignments.work import Work
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged, compact
from swapsolve.storage.versions import Newer

VERSION = 1
LONGEST_TEXT = 1_000_000
MOST_AT_ONCE = 400
LARGEST_UNPACKED = 300_000

#: Editors turn hyphens into dashes.
_DASH = "[-‐-―−]"
_START = re.compile(rf"SWAP([0-9]{{1,3}}){_DASH}")
_END = re.compile(rf"{_DASH}END")
_DAMAGED = "A hand-in is damaged: some of it was changed or lost. Ask for it again."


def write_hand_in(work: Work) -> str:
    packed = zlib.compress(compact(work.to_json()).encode(), 9)
    return f"SWAP{VERSION}-{base64.b32encode(packed).decode().rstrip('=')}-END"


def hand_in_file(work: Work) -> str:
    """The code under a line for people, which the reader passes over."""
    return f"Swap & Solve: work on assignment {work.code}\n\n{write_hand_in(work)}\n"


def read_hand_ins(text: str) -> list[Work | Refusal]:
    """Each hand-in in the text, or why it cannot be read. One bad code spoils no other."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That is too long. The most at once is {LONGEST_TEXT:,} characters.")
    # Mail wraps lines and quotes them with ">", anywhere in a code.
    squeezed = re.sub(r"[\s>\u200b\xad]+", "", text).upper()
    _, *parts = _START.split(squeezed)
    if not parts:
        raise Refusal("There is no hand-in code in that. One begins with SWAP1- and ends in -END.")
    if len(parts) > 2 * MOST_AT_ONCE:
        raise Refusal(f"That is too many hand-ins. The most at once is {MOST_AT_ONCE}.")
    return list(_read_each(parts))


def _read_each(parts: list[str]) -> Iterator[Work | Refusal]:
    for version, rest in zip(parts[::2], parts[1::2], strict=True):
        try:
            yield _read_one(int(version), rest)
        except Refusal as refusal:
            yield refusal


def _read_one(version: int, rest: str) -> Work:
    if version > VERSION:
        raise Newer("A hand-in is from a newer Swap & Solve. Update the game to read it.")
    body, *after = _END.split(rest, maxsplit=1)
    if not after:
        raise Damaged("A hand-in is cut off: it should end in -END. Ask for all of it.")
    try:
        return Work.from_json(json.loads(_unpacked(body)))
    except Refusal:
        raise
    except (ValueError, RecursionError, zlib.error):
        raise Damaged(_DAMAGED) from None


def _unpacked(body: str) -> bytes:
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(base64.b32decode(body + "=" * (-len(body) % 8)), LARGEST_UNPACKED)
    if len(data) == LARGEST_UNPACKED:
        raise Refusal("A hand-in is too large to be real work.")
    if not unpacker.eof:
        raise Damaged(_DAMAGED)
    return data

"""A hand-in as links that are each short enough for a QR code.

Short work is one link, `#/in?w=HAND-IN`. Longer work is several frames, each of them
`#/in?p=CHECK-WORK-NUMBER-COUNT-TEXT`. WORK is the checksum of the whole hand-in, and CHECK that of
the rest of the frame.
"""

import re
from typing import NamedTuple
from zlib import crc32

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import LONGEST_LINK, Route
from swapsolve.core.saved import Damaged

WHOLE, PART = "#/in?w=", "#/in?p="
#: With the site's address, this many characters still read from a poor picture of a small window.
LONGEST_WHOLE = 520
_LONGEST_PART = LONGEST_WHOLE - 30
#: More than the largest hand-in needs.
MOST_FRAMES = 2000
#: How many pupils' work may be half read at once. The oldest is dropped, and can be shown again.
MOST_UNFINISHED = 40

_FRAME = re.compile(r"([0-9A-F]{8})-(([0-9A-F]{8})-([0-9]{1,9})-([0-9]{1,9})-(.+))")
_DAMAGED = _("That code is damaged: some of it was changed or lost. Scan it again.")
_OVERSIZED = _("That code is too large to be real work.")


class Frame(NamedTuple):
    #: The same in all the frames of one hand-in.
    work: str
    #: From 1.
    number: int
    out_of: int
    text: str


#: The frames read so far of hand-ins that are not yet whole: texts by number, by work.
Unfinished = dict[str, dict[str, str]]


def frames_of(hand_in: str) -> list[tuple[str, str]]:
    """Each link in two parts, as a QR code packs the second, in capitals, more tightly."""
    if len(hand_in) <= LONGEST_WHOLE:
        return [(WHOLE, hand_in)]
    count, work = -(-len(hand_in) // _LONGEST_PART), _checksum(hand_in)
    ends = [len(hand_in) * number // count for number in range(count + 1)]
    frames = (f"{work}-{n}-{count}-{hand_in[ends[n - 1] : ends[n]]}" for n in range(1, count + 1))
    return [(PART, f"{_checksum(frame)}-{frame}") for frame in frames]


def read_frame(link: str) -> Frame:
    """The address before the # is passed over, so pupils may have the game from anywhere."""
    if len(link) > LONGEST_LINK:
        raise Refusal(_OVERSIZED, "oversized")
    route = Route.parse(link.partition("#")[2])
    if route.path == "join":
        raise Refusal(_("That is the class code. Scan the one on a pupil’s screen."), "foreign")
    if route.path != "in":
        raise Refusal(_("That QR code is not a pupil’s work."), "foreign")
    if whole := route.get("w"):
        return Frame(_checksum(whole), 1, 1, whole)
    found = _FRAME.fullmatch(route.get("p").strip().upper())
    if not found or found[1] != _checksum(found[2]):
        raise Damaged(_DAMAGED)
    frame = Frame(found[3], int(found[4]), int(found[5]), found[6])
    if frame.out_of > MOST_FRAMES or len(frame.text) > _LONGEST_PART:
        raise Refusal(_OVERSIZED, "oversized")
    if not 1 <= frame.number <= frame.out_of:
        raise Damaged(_DAMAGED)
    return frame


def gather(unfinished: Unfinished, frame: Frame) -> str | None:
    """Add a frame. With the last one missing, in whatever order, it gives the hand-in."""
    texts = unfinished[frame.work] = unfinished.pop(frame.work, {})
    texts[str(frame.number)] = frame.text
    if still_missing(unfinished, frame):
        for work in list(unfinished)[:-MOST_UNFINISHED]:
            del unfinished[work]
        return None
    del unfinished[frame.work]
    hand_in = "".join(texts[str(number)] for number in range(1, frame.out_of + 1))
    if _checksum(hand_in) != frame.work:
        raise Damaged(_DAMAGED)
    return hand_in


def has_frame(unfinished: Unfinished, frame: Frame) -> bool:
    return str(frame.number) in unfinished.get(frame.work, {})


def still_missing(unfinished: Unfinished, frame: Frame) -> list[int]:
    """The numbers of the other frames of its hand-in that have yet to be read."""
    texts = unfinished.get(frame.work, {})
    return [number for number in range(1, frame.out_of + 1) if str(number) not in texts]


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08X}"

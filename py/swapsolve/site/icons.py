"""Draws the game's icon: its four shapes on a green table."""

import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

from swapsolve.site.checkout import cached, digest

TABLE_COLOUR = "#0b6655"

#: How far a point is outside a shape centred on (0, 0), where the icon is 1 wide.
Distance = Callable[[float, float], float]


def _triangle(x: float, y: float) -> float:
    return max(abs(x) * 0.88 - y * 0.475 - 0.06, y - 0.11)


def _square(x: float, y: float) -> float:
    return math.hypot(max(abs(x) - 0.09, 0), max(abs(y) - 0.09, 0)) - 0.025


def _circle(x: float, y: float) -> float:
    return math.hypot(x, y) - 0.12


def _diamond(x: float, y: float) -> float:
    return (abs(x) + abs(y) - 0.138) / math.sqrt(2)


#: Top left to bottom right. All lie in the middle 80%, which a home screen never crops.
_SHAPES: list[tuple[Distance, str]] = [
    (_triangle, "#ffd15c"),
    (_square, "#fffaf0"),
    (_circle, "#ff8f7a"),
    (_diamond, "#9edcff"),
]
_SPREAD = 0.155


def png(size: int) -> bytes:
    return cached("icon", digest(Path(__file__).read_bytes(), str(size)), lambda: _encode(size))


def _pixel(x: float, y: float, size: int) -> bytes:
    distance, colour = _SHAPES[(x > 0) + 2 * (y > 0)]
    outside = distance(x - math.copysign(_SPREAD, x), y - math.copysign(_SPREAD, y))
    cover = min(max(0.5 - outside * size, 0), 1)
    channels = zip(bytes.fromhex(TABLE_COLOUR[1:]), bytes.fromhex(colour[1:]), strict=True)
    return bytes(round(table + (shape - table) * cover) for table, shape in channels)


def _encode(size: int) -> bytes:
    steps = [(step + 0.5) / size - 0.5 for step in range(size)]
    rows = b"".join(b"\0" + b"".join(_pixel(x, y, size) for x in steps) for y in steps)
    header = struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0)  # 8-bit RGB
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )

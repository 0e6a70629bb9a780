"""A link to hand to someone: its text, its QR code and a button that copies it."""

from collections.abc import Callable
from functools import lru_cache

from htpy import Node, div, p, textarea
from markupsafe import Markup

from swapsolve.web.device import Device
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

#: A denser code does not scan from across a room, and is slow to draw.
LONGEST_QR = 600
_QUIET_MODULES = 4


@lru_cache(maxsize=8)
def qr_code(text: str) -> Node:
    """The code as a picture, or nothing for text that is too long."""
    if len(text.encode()) > LONGEST_QR:
        return None
    import segno

    matrix = segno.make_qr(text, error="L").matrix
    squares = "".join(
        f"M{x + _QUIET_MODULES} {y + _QUIET_MODULES}h1v1h-1z"
        for y, row in enumerate(matrix)
        for x, dark in enumerate(row)
        if dark
    )
    svg = (
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="QR code">'
        '<path d="{1}"/></svg>'
    )
    return Markup(svg).format(len(matrix) + 2 * _QUIET_MODULES, squares)


def share_panel(device: Device, link: str, copy: Callable[[str], None]) -> Node:
    address = device.address + link
    from_file = device.offline.origin_kind == "file"
    return div(".stack.share")[
        p(".soft")["This link opens only where the game’s file is in the same place."]
        if from_file
        else qr_code(address),
        textarea("#share-link.code", readonly=True, rows=3, aria_label="Link")[address],
        button("Copy link", act(copy, address), kind="primary", picture="copy"),
    ]

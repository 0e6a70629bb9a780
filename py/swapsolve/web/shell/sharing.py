"""A link to hand to someone: its text, its QR code and a button that copies it."""

import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import urlsplit

from htpy import Node, code, div, p, textarea
from markupsafe import Markup

from swapsolve.core.messages import Message, _
from swapsolve.web.device import Device
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

#: A denser code does not scan from across a room, and is slow to draw.
LONGEST_QR = 600
_THIS_COMPUTER = re.compile(r"(.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|::1?")


def qr_code(text: str) -> Node:
    """The code as a picture, or nothing for text that is too long."""
    return qr_picture(text) if len(text.encode()) <= LONGEST_QR else None


def qr_picture(*parts: str) -> Node:
    """A part that is all capitals, digits and hyphens takes a third less room."""
    return div(".qr", role="img", aria_label=_("QR code"))[_drawing(parts)]


@lru_cache(maxsize=24)
def _drawing(parts: tuple[str, ...]) -> Markup:
    import segno

    symbol = segno.make_qr(parts, error="L")  # type: ignore[arg-type]
    return Markup(symbol.svg_inline(omitsize=True, svgclass=None, lineclass=None))


def link_warning(device: Device) -> Message | None:
    """Why a link to this page would not open on another device. Show it with any such link."""
    if device.offline.origin_kind == "file":
        return _("This link opens only where the game’s file is in the same place.")
    if _THIS_COMPUTER.fullmatch(urlsplit(device.address).hostname or ""):
        return _(
            "This address opens only on this computer. For a class, use the one from {command}.",
            command=code["swapsolve serve --lan"],
        )
    return None


def share_panel(device: Device, link: str, copy: Callable[[str], None]) -> Node:
    address = device.address + link
    warning = link_warning(device)
    return div(".stack.share")[
        p("#link-warning", role="note")[warning] if warning else qr_code(address),
        textarea("#share-link.code", readonly=True, rows=3, aria_label=_("Link"))[address],
        button(_("Copy link"), act(copy, address), kind="primary", picture="copy"),
    ]

"""The button that reads a prompt or a notice aloud."""

from collections.abc import Callable

from htpy import Node

from swapsolve.core.messages import _
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import icon_button


@piece
def speaker(read: Callable[..., None], *args: str, name: str = "speak") -> Node:
    """It takes a tap anywhere on its positioned parent. Other buttons there must come after it."""
    marks = {"id": name, "class": "icon-button speaker"}
    return icon_button("speaker", _("Read this aloud"), {**act(read, *args), **marks})

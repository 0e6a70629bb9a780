"""The way from any table, the desk or a review to setting what is there as class work."""

from collections.abc import Mapping

from htpy import Node

from swapsolve.core.messages import _
from swapsolve.core.route import link_to
from swapsolve.web.ui.controls import menu_item


def assign_item(game: str, fields: Mapping[str, object]) -> Node:
    """A row for the menu. The fields are those of the game's own link to the deal or the mat."""
    link = link_to("class/new", [("own", game), *fields.items()])
    return menu_item(_("Assign to a class"), {"href": link}, "board", id="assign")

"""Choosing which class an assignment is for."""

from collections.abc import Callable, Mapping

from htpy import Node, span

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.core.messages import _
from swapsolve.storage.shelf import Kept
from swapsolve.web.ui.controls import choices

Lists = Mapping[str, Kept[tuple[Pupil, ...]]]


def class_names(lists: Lists) -> dict[str, Node]:
    return {kept.id: span(translate="no")[name] for name, kept in lists.items()}


def class_choice(lists: Lists, chosen: str, choose: Callable[[str], None]) -> Node:
    """Nothing if there is no list. `choose` gets a list's id, or "" for none."""
    options: dict[str, Node] = {**class_names(lists), "": _("No list")}
    return (
        lists and choices(_("Class list"), options, chosen if chosen in options else "", choose)
    ) or None

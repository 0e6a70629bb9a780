"""Choosing which class an assignment is for."""

from collections.abc import Callable, Mapping

from htpy import Node, span

from swapsolve.core.messages import _
from swapsolve.web.ui.controls import choices


def class_choice(
    names: Mapping[str, str], chosen: str, choose: Callable[[str], None], *, or_none: bool = True
) -> Node:
    """Nothing if there is no list. `choose` gets a list's id, or "" for none."""
    options: dict[str, Node] = {key: span(translate="no")[name] for key, name in names.items()}
    options |= {"": _("No list")} if or_none else {}
    chosen = chosen if chosen in names else ""
    return choices(_("Class list"), options, chosen, choose) if names else None

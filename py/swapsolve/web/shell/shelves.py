"""Listing and deleting the things that a player keeps."""

from collections.abc import Callable
from typing import TypeVar

from htpy import Node, a, li, small, strong, ul

from swapsolve.core.messages import Words, _
from swapsolve.storage.shelf import Kept, Shelf
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button

T = TypeVar("T")


def kept_rows(
    things: dict[str, Kept[T]],
    note: Callable[[T], Words],
    link: Callable[[Kept[T]], str],
    delete: Callable[[str], object],
) -> Node:
    """A row for each thing of `Shelf.by_name`. `delete` gets the id."""
    return ul(".rows")[
        [
            li[
                a(".kept", href=link(kept))[
                    strong(translate="no")[name], " ", small[note(kept.value)], twin_note(kept)
                ],
                icon_button("delete", _("Delete {name}", name=name), act(delete, kept.id)),
            ]
            for name, kept in things.items()
        ]
    ]


def twin_note(kept: Kept[T]) -> Node:
    if not kept.has_twin:
        return None
    return [" ", small(".twin")[_("Changed in two places, so both copies are kept.")]]


def delete_with_undo(
    app: App,
    shelf: Shelf[T],
    thing_id: str,
    changed: Callable[[], None] = lambda: None,
    name_of: Callable[[Kept[T]], str] = lambda kept: kept.name,
) -> None:
    kept = shelf.get(thing_id)
    if kept:

        def restore() -> None:
            shelf.save(kept)
            changed()

        shelf.remove(kept)
        app.notify(_("Deleted {name}.", name=name_of(kept)), offer=(_("Undo"), restore))
    changed()

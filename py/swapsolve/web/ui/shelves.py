"""Listing and deleting the things that a profile keeps by name."""

from collections.abc import Callable, Mapping

from htpy import Node, a, li, small, strong, ul

from swapsolve.core.saved import JsonObject
from swapsolve.storage.names import unused_name
from swapsolve.storage.shelf import Shelf
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button


def kept_rows(items: Mapping[str, tuple[str, str]]) -> Node:
    """The things on a shelf, by name, each with its note and its link. They call `on_delete`."""
    return ul(".rows")[
        [
            li[
                a(".kept", href=link)[strong[name], " ", small[note]],
                icon_button("delete", f"Delete {name}", act("delete", name)),
            ]
            for name, (note, link) in items.items()
        ]
    ]


def delete_with_undo(
    app: App, shelf: Shelf, name: str, changed: Callable[[], None] = lambda: None
) -> None:
    data: JsonObject | None = shelf.get(name, dict)
    shelf.remove(name)
    changed()

    def restore() -> None:
        if data is not None:
            shelf.put(unused_name(name, shelf.names()), data)
        changed()

    app.notify(f"Deleted {name}.", offer=("Undo", restore))

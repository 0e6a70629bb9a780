"""Small things that the classroom screens share."""

import re
from collections.abc import Callable, Iterable, Mapping

from htpy import Node, a, div, li, small, strong, table, tbody, th, thead, tr, ul

from swapsolve.progress.names import unused_name
from swapsolve.progress.shelf import Shelf
from swapsolve.saved import JsonObject
from swapsolve.web.app import App
from swapsolve.web.ui.controls import act, icon_button


def data_table(label: str, headings: Iterable[Node], rows: Node, kind: str = "") -> Node:
    """A table that scrolls sideways where it must, by keyboard too."""
    return div(".table-wrap", tabindex="0", role="region", aria_label=label)[
        table(class_=["data", kind])[
            thead[tr[[th(scope="col")[heading] for heading in headings]]], tbody[rows]
        ]
    ]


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


def delete_with_undo(app: App, shelf: Shelf, name: str, changed: Callable[[], None]) -> None:
    data: JsonObject | None = shelf.get(name, dict)
    shelf.remove(name)
    changed()

    def restore() -> None:
        if data is not None:
            shelf.put(unused_name(name, shelf.names()), data)
        changed()

    app.notify(f"Deleted {name}.", offer=("Undo", restore))


def file_name(title: str, extension: str) -> str:
    """A name that every system can save."""
    words = re.findall(r"[^\W_]+", title)
    return f"{' '.join(words) or 'Swap and Solve'}.{extension}"


def download_csv(app: App, title: str, text: str) -> None:
    app.device.download(file_name(title, "csv"), text, "text/csv;charset=utf-8")

"""Tables of figures."""

from collections.abc import Iterable

from htpy import Node, div, table, tbody, tfoot, th, thead, tr

from swapsolve.core.messages import Words


def data_table(
    label: Words, headings: Iterable[Node], rows: Node, kind: str = "", *, foot: Node = None
) -> Node:
    """A table that scrolls sideways where it must, by keyboard too."""
    return div(".table-wrap", tabindex="0", role="region", aria_label=label)[
        table(class_=["data", kind])[
            thead[tr[[th(scope="col")[heading] for heading in headings]]],
            tbody[rows],
            tfoot[foot] if foot else None,
        ]
    ]

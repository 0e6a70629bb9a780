"""Two ways to make a table's redraw quick: tags that are written once, and parts.

htpy takes as long over an unchanged tag as over a new one, and so does the page's morph.
"""

from htpy import Node, fragment
from markupsafe import Markup, escape

#: Users' text is escaped, so it can hold neither.
HOLE = Markup("<!--hole-->")


class Stencil:
    """HTML with a HOLE for each thing that changes."""

    def __init__(self, node: Node) -> None:
        self._start, *self._after_holes = rendered(node).split(HOLE)

    def filled(self, *nodes: Node) -> Markup:
        rest = zip(map(rendered, nodes), self._after_holes, strict=True)
        return Markup(self._start + "".join([filling + after for filling, after in rest]))


def part(element: Node) -> Markup:
    return Markup(rendered(element))


def rendered(node: Node) -> str:
    """As a plain str, which joins far faster than Markup does."""
    if isinstance(node, Markup):
        return str(node)
    if isinstance(node, str):
        return str(escape(node))
    if isinstance(node, list | tuple):
        return "".join([rendered(child) for child in node])
    return "" if node is None else str(Markup(fragment[node]))

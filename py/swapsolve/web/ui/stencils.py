"""Two ways to make a table's redraw quick: tags that are written once, and parts.

htpy takes as long over an unchanged tag as over a new one, and so does the page's morph.
"""

from htpy import Node, fragment
from markupsafe import Markup, escape

#: Users' text is escaped, so it can hold neither.
HOLE = Markup("<!--hole-->")
SEAM = "<!--part-->"


class Stencil:
    """HTML with a HOLE for each thing that changes."""

    def __init__(self, node: Node) -> None:
        self._start, *self._after_holes = rendered(node).split(HOLE)

    def filled(self, *nodes: Node) -> Markup:
        rest = zip(map(rendered, nodes), self._after_holes, strict=True)
        return Markup(self._start + "".join([filling + after for filling, after in rest]))


def part(element: Node) -> Markup:
    """Marks one element with an id, which a redraw can change without a look at the rest.

    A part holds no other part.
    """
    return Markup(f"{SEAM}{rendered(element)}{SEAM}")


def changed_parts(old: str, new: str) -> list[str] | None:
    """The parts of the new page to morph, or None if the whole of it must be."""
    before, after = old.split(SEAM), new.split(SEAM)
    if before[::2] != after[::2] or any(map(_has_input, after[::2])):
        return None
    pairs = list(zip(before[1::2], after[1::2], strict=True))
    if any(id_of(was) != id_of(now) for was, now in pairs):
        return None
    return [now for was, now in pairs if was != now or _has_input(now)]


def can_wait(element: str) -> bool:
    """Whether a part is marked data-later, to be drawn a frame after the pieces have moved."""
    return " data-later" in element.partition(">")[0]


def id_of(element: str) -> str:
    return element.partition(' id="')[2].partition('"')[0]


def rendered(node: Node) -> str:
    """As a plain str, which joins far faster than Markup does."""
    if isinstance(node, Markup):
        return str(node)
    if isinstance(node, str):
        return str(escape(node))
    if isinstance(node, list | tuple):
        return "".join([rendered(child) for child in node])
    return "" if node is None else str(Markup(fragment[node]))


def _has_input(html: str) -> bool:
    """What is typed is not in the HTML, so an input that looks unchanged may not be."""
    return "<input" in html or "<textarea" in html or "<select" in html

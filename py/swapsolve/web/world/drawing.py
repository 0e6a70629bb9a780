"""Turns a sketch into SVG. All the world's pictures are sketches, so that they share one style.

A sketch is drawn on a 48 by 48 grid, in layers from the back, parted by semicolons:

    red M4 20L24 4 44 20z O24 30 5      filled: SVG paths, ovals "O x y r [ry]"
    blue R8 20 32 26 2                  and boxes "R x y width height [corner]"
    ~brown 3 M24 46V20                  lines of this width
    face 24 26 5                        a face at this point, its eyes this far to each side
"""

import re
from functools import cache

from htpy import Node, ellipse, g, path, rect, svg
from markupsafe import Markup

PAINTS = {
    "ink": "#2b2d42",
    "white": "#fffdf7",
    "cream": "#ffeec2",
    "yellow": "#ffd23f",
    "gold": "#f5a623",
    "orange": "#f47b35",
    "red": "#e5484d",
    "pink": "#f9b4c6",
    "rose": "#e86a92",
    "purple": "#8662d4",
    "lilac": "#c1acf0",
    "blue": "#3d7fd9",
    "sky": "#8fd3f4",
    "teal": "#22a7b8",
    "lime": "#a5d953",
    "green": "#52b15a",
    "pine": "#2b7f55",
    "brown": "#94603a",
    "tan": "#dca96c",
    "grey": "#adb7c5",
    "slate": "#5d6b82",
}
GRID = "0 0 48 48"
_SHAPE = re.compile(r"[MOR][^MOR]*")


@cache
def drawn(sketch: str) -> Markup:
    return Markup(g(".sketch")[map(_layer, sketch.split(";"))])


def picture(sketch: str) -> Node:
    """On its own, as large as its box."""
    return svg(".picture", viewBox=GRID, aria_hidden="true")[drawn(sketch)]


def placed(sketch: str, x: float, y: float, width: float, height: float) -> Node:
    """Within a larger picture, standing on the point (x, y). All four are percentages."""
    box = {"x": x - width / 2, "y": y - height, "width": width, "height": height}
    place = {name: f"{value:.1f}%" for name, value in box.items()}
    return svg(place, viewBox=GRID, preserveAspectRatio="xMidYMax")[drawn(sketch)]


def _layer(layer: str) -> Node:
    paint, rest = layer.split(maxsplit=1)
    if paint == "face":
        return _face(*map(float, rest.split()))
    colour = PAINTS[paint.removeprefix("~")]
    shapes = map(_shape, _SHAPE.findall(rest))
    if paint.startswith("~"):
        return g(fill="none", stroke=colour, stroke_width=rest.split()[0])[shapes]
    # An outline of the same paint rounds every corner.
    return g(fill=colour, stroke=colour)[shapes]


def _shape(shape: str) -> Node:
    numbers = shape[1:].split()
    if shape[0] == "O":
        return ellipse(cx=numbers[0], cy=numbers[1], rx=numbers[2], ry=numbers[-1])
    if shape[0] == "R":
        return rect(dict(zip(("x", "y", "width", "height", "rx"), numbers, strict=False)))
    return path(d=shape)


def _face(x: float, y: float, apart: float) -> Node:
    left, right, cheek = x - apart, x + apart, y + 3.2
    layers = (
        f"pink O{left - 1.6:g} {cheek:g} 1.3 .7 O{right + 1.6:g} {cheek:g} 1.3 .7",
        f"ink O{left:g} {y:g} 1 1.4 O{right:g} {y:g} 1 1.4",
        f"~white 1 M{left + 0.4:g} {y - 0.7:g}h.01 M{right + 0.4:g} {y - 0.7:g}h.01",
        f"~ink 1.1 M{x - 1.8:g} {y + 2.6:g}q1.8 2 3.6 0",
    )
    return list(map(_layer, layers))

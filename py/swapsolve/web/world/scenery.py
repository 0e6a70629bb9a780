"""A land, drawn: as a view to stand behind things, and as the ground of the map."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

from htpy import Element, Node, circle, ellipse, g, path, rect, svg
from markupsafe import Markup

from swapsolve.web.world import props
from swapsolve.web.world.drawing import placed
from swapsolve.web.world.lands import Land

#: How far across the road is at each stop, in percent. css/world/map.css has the same numbers.
BENDS = (67, 84, 67, 33, 16, 33)
_MIDDLE = 50
#: How much of red, green and blue is left in the dark theme.
_MOONLIGHT = (0.15, 0.23, 0.36)
_NEAR_GROUND = "M0 7Q25 0 52 5T100 3V20H0z"
_BORDER = "M0 12Q8 0 18 8T38 9 60 10 82 8 100 9V21H0z"


@cache
def view_of(land: Land) -> Markup:
    """It fills any box, wide or tall, and keeps its things to the sides."""
    first, second = land.props
    return Markup(
        svg(".scenery", aria_hidden="true")[
            _by_day_and_night(rect(width="100%", height="100%"), land.sky),
            circle(".sun", cx="88%", cy="27%", r="4.5%"),
            g(".clouds")[placed(props.CLOUD, 22, 36, 16, 20), placed(props.CLOUD, 71, 42, 11, 14)],
            _band(land.skyline, land.ground, "46%", "26%", ".is-far"),
            _band(_NEAR_GROUND, land.ground, "62%", "20%"),
            _by_day_and_night(rect(y="80%", width="100%", height="20%"), land.ground),
            g(".things")[
                placed(land.landmark, 11, 72, 21, 36),
                placed(first, 92, 74, 14, 28),
                placed(first, 82, 70, 9, 17),
                placed(second, 5, 92, 9, 15),
                placed(second, 17, 86, 7, 11),
                placed(second, 94, 93, 9, 15),
            ],
        ]
    )


@cache
def ground_of(land: Land) -> Markup:
    """The whole width of a chapter of the map. Its things show only beside a wide road."""
    random = Random(land.ground)
    patches = (
        ellipse(cx=f"{random.randrange(100)}%", cy=f"{y}%", rx=random.randrange(40, 110), ry=16)
        for y in range(14, 92, 11)
    )
    things = (
        placed(
            land.props[(row + side) % 2],
            x + random.uniform(-6, 6),
            y + random.uniform(-5, 5),
            9,
            random.uniform(13, 20),
        )
        for row, y in enumerate(range(28, 96, 21))
        for side, x in enumerate((11, 89))
    )
    return Markup(
        svg(".scenery", aria_hidden="true")[
            _band(_BORDER, land.ground, "0", "25"),
            _by_day_and_night(rect(y=24, width="100%", height="100%"), land.ground),
            g(".patches")[patches],
            g(".things.is-beside")[things],
        ]
    )


@cache
def road_through(land: Land, bends: tuple[int, ...]) -> Markup:
    """A row for each stop, at these places in BENDS, and one more for the friend."""
    rows, across = len(bends) + 1, [BENDS[bend] for bend in bends]
    stops = [(x, row + 0.5) for row, x in enumerate([*across, _MIDDLE])]
    line = path(d=_curve([(_MIDDLE, -0.5), *stops, (_MIDDLE, rows + 0.5)]))
    return Markup(
        svg(".scenery.road", aria_hidden="true")[
            svg(viewBox=f"0 0 100 {rows}", preserveAspectRatio="none")[
                g(".road-edge")[line], g(".road-bed")[line], g(".road-marks")[line]
            ],
            g(".things")[_by_the_road(land, across)],
        ]
    )


def _by_the_road(land: Land, across: list[int]) -> Iterator[Node]:
    """The landmark stands in the first bend, and the props across the road from the later stops."""
    row_height = 100 / (len(across) + 1)
    yield placed(
        land.landmark, 26 if across[0] > _MIDDLE else 74, 2.45 * row_height, 48, 2.2 * row_height
    )
    for row, x in list(enumerate(across))[3:]:
        away = {16: 66, 33: 87, 67: 13, 84: 34}[x]
        yield placed(land.props[row % 2], away, (row + 1) * row_height, 24, 1.05 * row_height)
    for side, x in enumerate((11, 89)):
        yield placed(land.props[side], x, 100, 20, 0.8 * row_height)


def _curve(points: list[tuple[int, float]]) -> str:
    """Through the points, heading at each from the one before to the one after."""
    slopes = [0.0, *((b[0] - a[0]) / 5 for a, b in zip(points, points[2:], strict=False)), 0.0]
    slopes[-2] = 0
    parts = [f"M{points[0][0]} {points[0][1]}"]
    for at, ((x, y), (next_x, next_y)) in enumerate(pairwise(points)):
        pulls = f"{x + slopes[at]:g} {y + 0.4:g} {next_x - slopes[at + 1]:g} {next_y - 0.4:g}"
        parts.append(f"C{pulls} {next_x} {next_y}")
    return "".join(parts)


def _band(outline: str, colour: str, top: str, height: str, classes: str = ".is-near") -> Node:
    stretched = svg(classes, y=top, height=height, viewBox="0 0 100 20", preserveAspectRatio="none")
    return stretched[_by_day_and_night(path(d=outline), colour)]


def _by_day_and_night(shape: Element, colour: str) -> Node:
    channels = zip(bytes.fromhex(colour[1:]), _MOONLIGHT, strict=True)
    night = "#" + bytes(round(channel * share) for channel, share in channels).hex()
    return [g(".by-day", fill=colour)[shape], g(".by-night", fill=night)[shape]]

"""The profile pictures: a face on a 48 by 48 grid, with a few strokes that make it an animal."""

from functools import cache

from markupsafe import Markup


def _disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 1"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0"


_HEAD = _disc(24, 28, 16)
_SMILE = "M20 34q4 3 8 0"
_NOSE = "M24 31v2m-4 1q2 3 4-1q2 4 4 1"

#: Each picture's fur colour, outline, pale patches and lines.
_DRAWINGS = {
    "cat": (
        "#f2a444",
        "M9 23L10 6l11 8zM27 14l11-8 1 17z" + _HEAD,
        "",
        _NOSE + "M5 30l8 1M43 30l-8 1",
    ),
    "bear": ("#bf8a5c", _disc(11, 14, 6) + _disc(37, 14, 6) + _HEAD, _disc(24, 34, 7), _NOSE),
    "rabbit": ("#d9cdf2", "M14 18C7-3 24-3 22 16zM26 16C24-3 41-3 34 18z" + _HEAD, "", _NOSE),
    "frog": ("#78c664", _disc(13, 16, 7) + _disc(35, 16, 7) + _HEAD, "", "M14 33q10 8 20 0"),
    "owl": (
        "#a691d6",
        "M8 26L7 8l14 6zM27 14l14-6-1 18z" + _HEAD,
        _disc(18, 26, 6) + _disc(30, 26, 6),
        "M22 33l2 4 2-4z",
    ),
    "fox": (
        "#ef7d45",
        "M6 5l12 9h12l12-9 1 24-19 16L5 29z",
        "M6 29q12-1 18 10 6-11 18-10L24 44z",
        "M22 39h4l-2 2z",
    ),
    "mouse": (
        "#b4bec9",
        _disc(10, 14, 9) + _disc(38, 14, 9) + _HEAD,
        _disc(8, 12, 4) + _disc(40, 12, 4),
        _NOSE,
    ),
    "pig": (
        "#f6a9bb",
        "M9 22L7 9l13 5zM28 14l13-5-2 13z" + _HEAD,
        _disc(24, 35, 6),
        "M22 34v2M26 34v2",
    ),
    "chick": ("#f7d548", "M20 13l-1-8 5 4 4-6 1 10z" + _HEAD, "", "M20 32l4-2 4 2-4 4z"),
    "robot": ("#6fc3df", "M8 14h32v28H8zM22 14V5h4v9zM3 23h5v10H3zM40 23h5v10h-5z", "", _SMILE),
}
_EYES = "M18 25v2M30 25v2"


@cache
def avatar(picture: str) -> Markup:
    fur, outline, patches, lines = _DRAWINGS[picture]
    return Markup(
        '<svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">'
        '<path fill="{}" d="{}"/><path fill="#fff8ec" d="{}"/><path class="avatar-lines" d="{}"/>'
        "</svg>"
    ).format(fur, outline, patches, _EYES + lines)

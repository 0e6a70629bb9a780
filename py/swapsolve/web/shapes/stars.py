"""The three stars that a puzzle can earn. Their values are saved, and must not change."""

from enum import IntFlag
from functools import cache

from htpy import span
from markupsafe import Markup

from swapsolve.web.ui.icons import icon


class Star(IntFlag):
    WIN = 1
    NO_HINTS = 2
    PAR = 4


STAR_NAMES = {Star.WIN: "Solved", Star.NO_HINTS: "No hints", Star.PAR: "Par"}


def star_count(bits: int) -> int:
    return sum(bool(bits & star) for star in Star)


def stars_in_words(bits: int) -> str:
    earned = [name.lower() for star, name in STAR_NAMES.items() if bits & star]
    return f"{len(earned)} of 3 stars" + (f": {', '.join(earned)}" if earned else "")


@cache
def star_row(bits: int, named: bool = False) -> Markup:
    """Three stars, filled where earned."""
    stars = (
        span(class_=["shapes-star", {"is-earned": bool(bits & star)}])[icon("star"), named and name]
        for star, name in STAR_NAMES.items()
    )
    return Markup(span(".shapes-stars", role="img", aria_label=stars_in_words(bits))[stars])

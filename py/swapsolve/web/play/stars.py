"""The three stars, drawn."""

from htpy import Node, span

from swapsolve.core.messages import Message, _, ngettext, pgettext, series
from swapsolve.play.stars import Star
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.icons import icon

_NAMES = {Star.WIN: _("Solved"), Star.NO_HINTS: _("No hints"), Star.PAR: pgettext("star", "Par")}


def stars_in_words(bits: int) -> Message:
    earned = [name for star, name in _NAMES.items() if bits & star]
    if not earned:
        return _("No stars yet")
    return ngettext(
        "{count} star of 3: {names}",
        "{count} stars of 3: {names}",
        len(earned),
        names=series(earned),
    )


@piece
def star_row(bits: int, named: bool = False) -> Node:
    """Filled where earned."""
    stars = (
        span(class_=["star", {"is-earned": bool(bits & star)}])[icon("star"), named and name]
        for star, name in _NAMES.items()
    )
    return span(".stars", role="img", aria_label=stars_in_words(bits))[stars]

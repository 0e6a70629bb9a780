"""The three stars, drawn."""

from htpy import Node, span

from swapsolve.core.messages import Message, _, ngettext, pgettext, series
from swapsolve.play.stars import Star
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.icons import icon

_PAR = pgettext("star", "Par")


def _names(par_name: Message) -> dict[Star, Message]:
    return {Star.WIN: _("Solved"), Star.NO_HINTS: _("No hints"), Star.PAR: par_name}


def stars_in_words(bits: int, par_name: Message = _PAR) -> Message:
    earned = [name for star, name in _names(par_name).items() if bits & star]
    if not earned:
        return _("No stars yet")
    return ngettext(
        "{count} star of 3: {names}",
        "{count} stars of 3: {names}",
        len(earned),
        names=series(earned),
    )


@piece
def star_row(bits: int, named: bool = False, par_name: Message = _PAR) -> Node:
    """Filled where earned."""
    stars = (
        span(class_=["star", {"is-earned": bool(bits & star)}])[icon("star"), named and name]
        for star, name in _names(par_name).items()
    )
    return span(".stars", role="img", aria_label=stars_in_words(bits, par_name))[stars]

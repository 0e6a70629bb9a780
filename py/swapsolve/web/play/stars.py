"""The three stars, drawn."""

from htpy import Node, span

from swapsolve.core.messages import Message
from swapsolve.play.stars import PAR_NAME, star_names, stars_in_words
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.confetti import CONFETTI
from swapsolve.web.ui.icons import icon


@piece
def star_row(bits: int, named: bool = False, par_name: Message = PAR_NAME) -> Node:
    """Filled where earned. Named, they are the stars of a puzzle just solved, and celebrate."""
    stars = (
        span(class_=["star", {"is-earned": bool(bits & star)}])[icon("star"), named and span[name]]
        for star, name in star_names(par_name).items()
    )
    return span(".stars", role="img", aria_label=stars_in_words(bits, par_name))[
        stars, named and bool(bits) and CONFETTI
    ]

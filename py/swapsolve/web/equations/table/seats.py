"""The players round the table: their faces, their points, and whose turn it is."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import Seat
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.play.equations.tasks import next_to_act
from swapsolve.play.equations.words import winners
from swapsolve.web.equations.faces import Mood, seat_picture
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.board import Piece, late, piece
from swapsolve.web.ui.wording import signed


@late
def seats_view(match: Match, own_picture: str) -> Piece:
    """The first person's seat is the profile's, and has its picture."""
    totals, acting, people = match.totals, next_to_act(match), match.setup.people
    seats = [
        _seat(
            index,
            seat,
            match.name(index),
            totals[index],
            index == acting,
            _mood(match, index) if seat.is_computer else Mood.CALM,
            own_picture if people[:1] == (index,) and not seat.shared else "",
        )
        for index, seat in enumerate(match.setup.seats)
    ]
    return Piece(h.ul(f"#seats.seats.seats-{len(seats)}", aria_label=_("Players"))[seats])


def _mood(match: Match, seat: int) -> Mood:
    shake = match.shake
    if shake.phase is Phase.OVER:
        return Mood.HAPPY if seat in winners(match) else Mood.SAD
    if shake.ending in (Ending.NOW, Ending.NEVER, Ending.OBJECTION):
        moods = {shake.challenger: Mood.KEEN, shake.mover: Mood.WORRIED}
        return moods.get(seat, Mood.THINKING)
    return Mood.THINKING if seat in shake.waiting_for else Mood.CALM


@piece
def _seat(
    index: int, seat: Seat, name: Words, total: int, is_acting: bool, mood: Mood, picture: str
) -> Node:
    current = "true" if is_acting else None
    return h.li(id=f"seat-{index}", class_="match-seat", aria_current=current)[
        avatar(picture) if picture else seat_picture(seat, mood),
        h.span(".seat-name")[name],
        " ",
        h.strong(".seat-total")[signed(total)],
    ]

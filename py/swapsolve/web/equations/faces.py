"""The computer players' faces, on a 48 by 48 grid. A new level needs one line in `_HEADS`."""

from enum import StrEnum

from htpy import Node, path, svg

from swapsolve.equations.match.setup import Seat
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.icons import icon


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    #: It has challenged, or been challenged.
    KEEN = "keen"
    WORRIED = "worried"
    HAPPY = "happy"
    SAD = "sad"


_ROUND = "M7 27a17 17 0 1 1 34 0a17 17 0 1 1-34 0"
_SQUARE = "M13 11h22q6 0 6 6v21q0 6-6 6H13q-6 0-6-6V17q0-6 6-6z"
_EARS = "M3 23h5v10H3zM40 23h5v10h-5z"
#: By level: the colour, the head, and a hat or the like that is drawn behind it.
_HEADS = {
    1: ("#9bdc7a", _ROUND, "M24 11Q13 11 14 2q9 0 10 9Q25 2 34 3q-1 8-10 8z"),
    2: (
        "#ffb3c7",
        _ROUND,
        "M4 12a6 6 0 1 1 12 0a6 6 0 1 1-12 0M32 12a6 6 0 1 1 12 0a6 6 0 1 1-12 0",
    ),
    3: ("#ffbd59", _SQUARE, _EARS + "M14 12l3-9 5 6 3-7 4 7 4-5 1 8z"),
    4: ("#bba6f5", "M24 8l17 9v19l-17 9-17-9V17z", "M7 19L4 4l14 8zM41 19l3-15-14 8z"),
    5: ("#8fd8e8", _SQUARE, "M2 8l22-7 22 7-22 7zM43 9v12"),
    6: ("#ffe066", _ROUND, "M24 0l6 10 13-2-3 13 7 9-12 4H13L1 30l7-9-3-13 13 2z"),
}
#: The eyes, and the brows and mouth.
_FEATURES = {
    Mood.CALM: ("M17 24v3M31 24v3", "M18 34q6 5 12 0"),
    Mood.THINKING: ("M19 22v2M33 22v2", "M21 36l8-1.5M28 17.5l7-1"),
    Mood.KEEN: ("M17 25v2M31 25v2", "M13 19l7 2.5M35 19l-7 2.5M17 34q9 5 15-2"),
    Mood.WORRIED: (
        "M17 24v4M31 24v4",
        "M13 20l6-2.5M35 20l-6-2.5M21 36a3 3 0 1 1 6 0a3 3 0 1 1-6 0",
    ),
    Mood.HAPPY: ("", "M13 26q4-6 8 0M27 26q4-6 8 0M16 32h16q-1 8-8 8t-8-8z"),
    Mood.SAD: ("M17 26v2M31 26v2", "M13 22l6-2M35 22l-6-2M18 38q6-5 12 0"),
}


@piece
def seat_picture(seat: Seat, mood: Mood = Mood.CALM) -> Node:
    if not seat.is_computer:
        return icon("people" if seat.shared else "person")
    colour, head, hat = _HEADS[seat.level]
    eyes, lines = _FEATURES[mood]
    return svg(class_=f"face face-{mood}", viewBox="0 0 48 48", aria_hidden="true")[
        path(fill=colour, d=hat),
        path(fill=colour, d=head),
        path(".face-eyes", d=eyes),
        path(".face-lines", d=lines),
    ]

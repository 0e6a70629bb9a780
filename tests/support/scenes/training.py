"""The training room."""

from tests.support.page import control

_ROOM = "#/equations/training"
_CALLS = "rules=basic&kind=call"
_GIVE_UP = control("give_up")
_RUSH_LOST = (f"{_ROOM}/rush?{_CALLS}&new=1", _GIVE_UP, "#next", _GIVE_UP, "#next", _GIVE_UP)

NAMES = ("basic", "elementary", "middle", "junior", "senior")

SCENES = {
    "training-room": (_ROOM, control("choose_division", "middle"), control("toggle", "base=8")),
    "training-drill": (f"{_ROOM}/drill?rules=junior&variation=multiple-of=7&kind=write&clock=on",),
    "training-refused": (f"{_ROOM}/drill?rules=senior",),
    "training-rush": (f"{_ROOM}/rush?{_CALLS}&new=1", _GIVE_UP, "#next"),
    "training-rush-over": _RUSH_LOST,
    "training-misses": (*_RUSH_LOST, f'[href="{_ROOM}"].button', f'[href="{_ROOM}/misses"]'),
    "training-no-misses": (f"{_ROOM}/misses",),
    "training-progress": (*_RUSH_LOST, f'[href="{_ROOM}"].button', '[href="#/progress"].tile'),
    "training-lessons": (f"{_ROOM}/lessons",),
    "training-lesson": (f"{_ROOM}/lessons/0-wild", "#next", "#next"),
    "training-cycles": (f"{_ROOM}/lessons/cycles",),
    "training-try": (f"{_ROOM}/lessons/traps?step=5", "#next"),
}

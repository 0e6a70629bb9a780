"""The way in, the map and the friends."""

from tests.support.page import control

_HAND = "[data-guide]"
_HINT = control("hint")
#: Three hints make a move. The first chapter's puzzles take this many moves.
_FIRST_CHAPTER = [step for moves in (1, 2, 3, 3, 3, 4) for step in (*[_HINT] * 3 * moves, "#next")]

SCENES = {
    "first-puzzle": ("#/", _HAND),
    "first-puzzle-won": ("#/", *[_HAND] * 4),
    "map": ("#/shapes/course",),
    "friend-waiting": ("#/friends/shapes?chapter=swap",),
    "friend-met": ("#/shapes/course/swap-1", *_FIRST_CHAPTER),
    "friends": ("#/friends",),
}

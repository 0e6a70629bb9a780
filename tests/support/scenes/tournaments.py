"""Running a tournament."""

from tests.support.scenes.rosters import CLASS

_TOURNAMENT = ("#/class/list?for=tournament", ("names", CLASS), "Save list")

SCENES = {
    "class-register": (*_TOURNAMENT, "Start", "#here-5"),
    "class-round": (*_TOURNAMENT, "Start", "Draw round 1", ("score-0-1", "12")),
    "class-standings": (*_TOURNAMENT, "Start", "Draw round 1", "Standings"),
    "class-projector": (*_TOURNAMENT, "Start", "Draw round 1", "Projector"),
}

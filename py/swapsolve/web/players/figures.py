"""The figures on My progress. A game adds its own here; none of its code need be loaded."""

from collections.abc import Callable

from swapsolve.core.messages import Message, _
from swapsolve.storage.profile import Profile

Figure = Callable[[Profile], int]


def total(name: str) -> Figure:
    return lambda profile: profile.total(name)


def stars(group: str) -> Figure:
    return lambda profile: sum(bits.bit_count() for bits in profile.stars(group).values())


def solved(group: str) -> Figure:
    return lambda profile: len(profile.stars(group))


#: By the game's key in play/titles.py.
FIGURES: dict[str, dict[Message, Figure]] = {
    "shapes": {
        _("Wins"): total("shapes.wins"),
        _("Right claims"): total("shapes.claims"),
        _("Course stars"): stars("shapes.course"),
        _("Daily puzzles"): solved("shapes.daily"),
    },
    "equations": {
        _("Matches won"): total("equations.wins"),
        _("Matches"): total("equations.matches"),
        _("Shakes"): total("equations.shakes"),
        _("Points"): total("equations.points"),
        _("Puzzles"): total("equations.puzzles"),
        _("Course stars"): stars("equations.course"),
        _("Daily puzzles"): solved("equations.daily"),
    },
    "balance": {
        _("Course stars"): stars("balance.course"),
        _("Daily puzzles"): solved("balance.daily"),
    },
}

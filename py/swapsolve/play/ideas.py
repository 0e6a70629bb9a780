"""Which kinds of move a player knows. The guiding hand shows the others as they come up."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from swapsolve.play.titles import GAME_NAMES
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile
from swapsolve.storage.record import GameRecord

#: The hand leads a new player through this many puzzles, and on to the next.
FIRST_PUZZLES = 2
#: An event for `History.once`: the hand showed a move or an answer. It costs no star, but a
#: teacher's results and the puzzle level must not take it for unaided work.
LED = "led"


class Idea(NamedTuple):
    """A kind of move. It is known once puzzles have been solved with it."""

    #: Saved, so it must not change.
    id: str
    #: Whether a move, as it is saved, is of this kind.
    used_by: Callable[[str], object]
    #: How many puzzles it takes to know it, and how many times the hand shows it in each.
    times: int = 1
    #: Progress that proves it known, for a player whose ideas were never counted.
    proved_by: Callable[[Profile], object] = lambda _profile: False


def solved_in(course: str, *chapters: str) -> Callable[[Profile], bool]:
    """For `Idea.proved_by`: a lesson of one of these chapters has a star."""
    starts = tuple(f"{chapter}-" for chapter in chapters)
    return lambda profile: any(one.startswith(starts) for one in profile.stars(f"{course}.course"))


def puzzles_solved(profile: Profile) -> int:
    """In any game, roughly: it is only to tell a new player from the rest."""
    totals = profile.totals.all()
    counted = ("shapes.wins", "equations.shakes", "equations.puzzles")
    starred = (
        profile.stars(f"{game}.{kind}") for game in GAME_NAMES for kind in ("course", "daily")
    )
    return max(sum(totals.get(name, 0) for name in counted), sum(map(len, starred)))


class KnownIdeas:
    """What the player of one game knows. Each idea is looked up once, when it first comes up."""

    def __init__(self, profile: Profile, history: History[Any]) -> None:
        self._profile = profile
        self._history = history
        self._known: dict[Idea, bool] = {}

    def knows(self, idea: Idea) -> bool:
        if idea not in self._known:
            count = self._profile.total(_total(idea))
            self._known[idea] = count >= idea.times if count else self._is_evident(idea)
        return self._known[idea]

    def should_show(self, idea: Idea) -> bool:
        """Whether it is new, and has not been tried often enough in this game."""
        return not self.knows(idea) and self._uses(idea) < idea.times

    def learn(self, *ideas: Idea) -> None:
        """The puzzle is solved: count those of these ideas that its moves used."""
        gains = {}
        for idea in filter(self._uses, ideas):
            if missing := max(idea.times - self._profile.total(_total(idea)), 0):
                gains[_total(idea)] = missing if self.knows(idea) else 1
        if self._history.once("ideas") and gains:
            self._profile.totals.add(gains)

    def _uses(self, idea: Idea) -> int:
        return sum(bool(idea.used_by(move)) for move in self._history.moves)

    def _is_evident(self, idea: Idea) -> bool:
        return bool(idea.proved_by(self._profile)) or any(
            idea.used_by(move) for game in self._uncounted for move in game.moves[: game.played]
        )

    @cached_property
    def _uncounted(self) -> list[GameRecord]:
        """Games that were finished before ideas were counted."""
        games = (
            game for game in self._profile.games.recent() if game.id != self._history.record.id
        )
        return [game for game in games if game.over and "ideas" not in game.counted]


def _total(idea: Idea) -> str:
    return f"idea.{idea.id}"

"""One puzzle after another, at a level of any game."""

from collections.abc import Callable
from typing import Any

from swapsolve.core.messages import Words
from swapsolve.play.host import Host
from swapsolve.play.mode import NEXT_PUZZLE, Dealt, Mode, Opening, Opens
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile

#: Deals a level's puzzle with this number, counting from 0.
Source = Callable[[int, Dealt], None]


def solved_at(profile: Profile, game: str, level: object) -> int:
    return profile.total(f"{game}.endless-{level}.solved")


class Endless(Mode):
    repeats = False
    opens = Opens.UNFINISHED

    def __init__(self, host: Host, game: str, level: object, title: Words, source: Source) -> None:
        self.parent = f"#/{game}/endless"
        super().__init__(
            host, title, f"{game}-endless/{level}", f"{self.parent}/{level}", NEXT_PUZZLE
        )
        self._totals = f"{game}.endless-{level}"
        self._source = source

    def deal(self, then: Dealt) -> None:
        def count(opening: Opening) -> None:
            self.host.profile.add(f"{self._totals}.dealt")
            then(opening)

        self._source(self.host.profile.total(f"{self._totals}.dealt"), count)

    def finished(self, result: Result, history: History[Any]) -> None:
        if result.solved:
            history.count_once("level", f"{self._totals}.solved")

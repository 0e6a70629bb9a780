"""Goes through the player's recent matches in the worker, a shake at a time, to find misses."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import takewhile

from swapsolve.equations.puzzles.puzzle import Puzzle
from swapsolve.play.equations.matches import SLOT
from swapsolve.play.equations.training.jobs import examine_shake
from swapsolve.play.equations.training.misses import keep_miss
from swapsolve.play.equations.training.tallies import TALLIES, WEEKS_SHOWN, add_to, week_of
from swapsolve.play.host import Host
from swapsolve.storage.record import GameRecord

#: In a match's tally: the shakes examined, and how many moves it had when none was left.
_SHAKES, _MOVES = "#shakes", "#moves"
_KEY = "examining"
_DAY = 24 * 60 * 60


class Examiner:
    def __init__(self, host: Host, changed: Callable[[], None]) -> None:
        self._host = host
        self._changed = changed
        games = host.profile.games.newest_first(SLOT)
        recent = takewhile(lambda match: self._days_since(match) < 7 * WEEKS_SHOWN, games)
        self._matches = [match for match in recent if match.played > self._done(match, _MOVES)]
        self._ask()

    @property
    def is_busy(self) -> bool:
        return self._host.waiting(_KEY)

    def _days_since(self, match: GameRecord) -> int:
        return max(int((self._host.app.device.now() - match.touched) // _DAY), 0)

    def _done(self, match: GameRecord, what: str) -> int:
        kept = self._host.profile.shelf(TALLIES).get(f"match-{match.id}")
        return kept.value.counts[what] if kept else 0

    def _ask(self) -> None:
        if self._matches:
            match = self._matches[0]
            index = self._done(match, _SHAKES)
            self._host.ask(
                examine_shake,
                match.deal,
                match.moves[: match.played],
                index,
                then=partial(self._examined, index),
                otherwise=lambda _refusal: self._pass_over(),
                key=_KEY,
            )

    def _pass_over(self) -> None:
        """The next visit tries this match again."""
        self._matches.pop(0)
        self._ask()

    def _examined(self, index: int, found: tuple[list[Puzzle], Counter[str]] | None) -> None:
        match, profile = self._matches[0], self._host.profile
        week = week_of(self._host.app.today(), self._days_since(match))
        count = partial(add_to, profile, f"match-{match.id}", week)
        if found is None:
            count(Counter({_MOVES: match.played - self._done(match, _MOVES)}))
            self._matches.pop(0)
        # Another tab may have got there first.
        elif self._done(match, _SHAKES) == index:
            for puzzle in found[0]:
                keep_miss(profile, puzzle, afresh=False)
            count(found[1] + Counter([_SHAKES]))
            self._changed()
        self._ask()

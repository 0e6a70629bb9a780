"""Tries and misses, week by week.

Each match has its own tally, and so has each device's week of drills. Their counts only grow, so
two copies join by the higher of each, and nothing is counted twice.
"""

from collections import Counter
from datetime import date
from math import sqrt
from typing import NamedTuple

from swapsolve.core.saved import JsonObject, read, read_dict
from swapsolve.equations.training.slips import missed_key
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import ShelfFormat

WEEKS_SHOWN = 8
#: With fewer tries, a share of misses says nothing.
FEWEST_TRIES = 5
#: Standard errors by which two shares must differ to be called a change.
_CLEAR_CHANGE = 2


class Tally(NamedTuple):
    week: int
    counts: Counter[str]


def _read(data: JsonObject) -> Tally:
    return Tally(read(data, "week", int), +Counter(read_dict(data, "counts", int)))


def _write(tally: Tally) -> JsonObject:
    return {"week": tally.week, "counts": dict(tally.counts)}


def _join(one: Tally, other: Tally) -> Tally:
    return Tally(min(one.week, other.week), one.counts | other.counts)


TALLIES = ShelfFormat("equations-tallies", _read, _write, _join)


def week_of(day: str, days_before: int = 0) -> int:
    """Weeks start on Monday."""
    return (date.fromisoformat(day).toordinal() - days_before - 1) // 7


def add_to(profile: Profile, tally_id: str, week: int, counts: Counter[str]) -> None:
    shelf = profile.shelf(TALLIES)
    if kept := shelf.get(tally_id):
        shelf.update(kept, kept.value._replace(counts=kept.value.counts + counts))
    else:
        shelf.put(tally_id, Tally(week, counts))


class Share(NamedTuple):
    missed: int
    tries: int


class Trend(NamedTuple):
    #: The oldest first, and this week last.
    weeks: tuple[Share, ...]

    @property
    def whole(self) -> Share:
        return _summed(self.weeks)

    @property
    def change(self) -> int:
        """Of the later weeks against the earlier: -1 for clearly fewer misses, 1 for more, or 0."""
        half = len(self.weeks) // 2
        then, now, whole = _summed(self.weeks[:half]), _summed(self.weeks[half:]), self.whole
        if min(then.tries, now.tries) < 2 * FEWEST_TRIES or whole.missed in (0, whole.tries):
            return 0
        share = whole.missed / whole.tries
        error = sqrt(share * (1 - share) * (1 / then.tries + 1 / now.tries))
        gap = (now.missed / now.tries - then.missed / then.tries) / error
        return (gap >= _CLEAR_CHANGE) - (gap <= -_CLEAR_CHANGE)


def _summed(shares: tuple[Share, ...]) -> Share:
    return Share(sum(one.missed for one in shares), sum(one.tries for one in shares))


class Weeks:
    """The latest weeks' counts, read once."""

    def __init__(self, profile: Profile, today: str) -> None:
        first = week_of(today) - WEEKS_SHOWN + 1
        self._counts = [Counter[str]() for _week in range(WEEKS_SHOWN)]
        for kept in profile.shelf(TALLIES).all():
            if 0 <= kept.value.week - first < WEEKS_SHOWN:
                self._counts[kept.value.week - first] += kept.value.counts

    def trend(self, skill: str) -> Trend:
        shares = ((counts[missed_key(skill)], counts[skill]) for counts in self._counts)
        return Trend(tuple(Share(min(missed, tries), tries) for missed, tries in shares))

    def weakest(self, skills: list[str]) -> list[str]:
        """Those with a miss and enough tries to judge, the most often missed first."""
        wholes = {skill: self.trend(skill).whole for skill in skills}
        weak = [skill for skill, one in wholes.items() if one.missed and one.tries >= FEWEST_TRIES]
        return sorted(weak, key=lambda skill: -wholes[skill].missed / wholes[skill].tries)

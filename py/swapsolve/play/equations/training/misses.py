"""My misses: positions that wait until they are solved at the first try, with no hint."""

from contextlib import suppress
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, canonical, read
from swapsolve.equations.puzzles.puzzle import Puzzle
from swapsolve.equations.rules.position import ZONES, position_to_link
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import ShelfFormat
from swapsolve.storage.versions import id_from


class Miss(NamedTuple):
    #: Empty once it is solved. The rest is kept, so that an older copy cannot bring it back.
    deal: JsonObject
    #: Odd while it waits. Solving it adds one, and so does missing it afresh.
    round: int = 1
    #: When it was last missed. The oldest comes first.
    at: int = 0

    @property
    def is_waiting(self) -> bool:
        return self.round % 2 == 1


def _read(data: JsonObject) -> Miss:
    return Miss(read(data, "deal", dict), read(data, "round", int), read(data, "at", int))


def _join(one: Miss, other: Miss) -> Miss:
    return max(one, other, key=lambda miss: (miss.round, miss.at, canonical(miss.deal)))


MISSES = ShelfFormat("equations-misses", _read, Miss._asdict, _join)


def id_of(puzzle: Puzzle) -> str:
    """The same for one question on one mat, in whatever order its cubes were moved."""
    position = puzzle.position
    for zone in ZONES:
        position = position.with_cubes(zone, tuple(sorted(position.cubes_in(zone), key=str)))
    return id_from(canonical([puzzle.kind, position_to_link(position, puzzle.challenge)]))


def waiting(profile: Profile) -> list[Miss]:
    misses = (kept.value for kept in profile.shelf(MISSES).all())
    return sorted((miss for miss in misses if miss.is_waiting), key=lambda miss: miss.at)


def next_miss(profile: Profile) -> Puzzle | None:
    """One that is damaged does not hold up the rest."""
    for miss in waiting(profile):
        with suppress(Refusal):
            return Puzzle.from_json(miss.deal)
    return None


def keep_miss(profile: Profile, puzzle: Puzzle, *, afresh: bool = True) -> None:
    """Not `afresh` for one from a past match, which may have been found and solved already."""
    shelf, now = profile.shelf(MISSES), int(profile.documents.now())
    kept = shelf.get(id_of(puzzle))
    if kept is None:
        shelf.put(id_of(puzzle), Miss(puzzle.to_json(), at=now))
    elif afresh:
        last = max((miss.at for miss in waiting(profile)), default=0)
        shelf.update(kept, Miss(puzzle.to_json(), kept.value.round | 1, max(now, last + 1)))


def clear_miss(profile: Profile, puzzle: Puzzle) -> None:
    shelf = profile.shelf(MISSES)
    if (kept := shelf.get(id_of(puzzle))) and kept.value.is_waiting:
        shelf.update(kept, Miss({}, kept.value.round + 1))

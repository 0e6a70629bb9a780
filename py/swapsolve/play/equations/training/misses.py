"""My misses: positions that wait until they are solved at the first try, with no hint."""

from contextlib import suppress
from typing import Any, NamedTuple

from swapsolve.core.messages import Words, _, ngettext, sentences
from swapsolve.core.refusal import NothingYet, Refusal
from swapsolve.core.saved import JsonObject, canonical, read
from swapsolve.equations.puzzles.learner import Grade
from swapsolve.equations.puzzles.puzzle import Puzzle
from swapsolve.equations.rules.position import ZONES, position_to_link
from swapsolve.play.equations.puzzles.game import DOUBTFUL, grade_of
from swapsolve.play.equations.training.room import ROOM_LINK, ROOM_TITLE, SLOT
from swapsolve.play.host import Host
from swapsolve.play.mode import NEXT_PUZZLE, Dealt, Mode, Opening, Opens, Purpose, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import ShelfFormat
from swapsolve.storage.versions import id_from

MISSES_LINK, MISSES_TITLE = f"{ROOM_LINK}/misses", _("My misses")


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


def waiting_words(count: int) -> Words:
    if not count:
        return _("No misses are waiting.")
    return ngettext("{count} miss is waiting.", "{count} misses are waiting.", count)


class MyMisses(Mode):
    purpose = Purpose.TEST
    opens = Opens.UNFINISHED
    repeats = False
    parent = ROOM_LINK

    def __init__(self, host: Host) -> None:
        super().__init__(host, MISSES_TITLE, f"{SLOT}/misses", MISSES_LINK)
        self._left = 0

    def deal(self, then: Dealt) -> None:
        puzzle = next_miss(self.host.profile)
        if puzzle is None:
            about = _("A puzzle that you miss comes back here, until you solve it by yourself.")
            raise NothingYet(sentences(waiting_words(0), about), ROOM_TITLE, ROOM_LINK)
        then(Opening(puzzle.to_json(), DOUBTFUL.holding(True)))

    def finished(self, result: Result, history: History[Any]) -> None:
        """It goes into no tally, as its answer has been seen before."""
        if history.once("finished"):
            is_clean = grade_of(result, history) is Grade.CLEAN
            (clear_miss if is_clean else keep_miss)(self.host.profile, history.state.puzzle)
        self._left = len(waiting(self.host.profile))

    def praise(self) -> Words:
        return waiting_words(self._left)

    def ways_on(self) -> list[WayOn]:
        return [NEXT_PUZZLE if self._left else WayOn(ROOM_TITLE, ROOM_LINK)]

"""One pupil's work on one assignment. It holds moves and counts, never a score."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from swapsolve.classroom.assignments.short_code import read_code, write_code
from swapsolve.classroom.rosters.pupils import pupil_name
from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, read, read_dict, read_list, read_record

_LONGEST_ID = 40
LATEST_TIME = 10**11


class Struggle(NamedTuple):
    """What leaves no move behind, so that no replay can check it."""

    hints: int = 0
    restarts: int = 0
    undos: int = 0
    #: How often the pupil turned back from a position with no way forward.
    dead_ends: int = 0
    #: How many of each kind, in order of kind.
    mistakes: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, counts: Iterable[int], mistakes: Counter[str]) -> "Struggle":
        return cls._make([*counts, tuple(sorted((+mistakes).items()))])

    @property
    def counts(self) -> tuple[int, int, int, int]:
        return self.hints, self.restarts, self.undos, self.dead_ends

    @property
    def wrong(self) -> int:
        return sum(times for _kind, times in self.mistakes)

    def joined(self, other: "Struggle") -> "Struggle":
        """Of two counts of the same puzzle, the higher stands."""
        mistakes = Counter(dict(self.mistakes)) | Counter(dict(other.mistakes))
        return Struggle.of(map(max, self.counts, other.counts), mistakes)


class Attempt(NamedTuple):
    """What was done on one puzzle."""

    moves: tuple[str, ...] = ()
    struggle: Struggle = Struggle()

    def to_json(self) -> JsonObject:
        data = {**self.struggle._asdict(), "mistakes": dict(self.struggle.mistakes)}
        data["moves"] = list(self.moves)
        return {name: value for name, value in data.items() if value}

    @classmethod
    def from_json(cls, data: JsonObject) -> "Attempt":
        moves, mistakes = read_list(data, "moves", str), read_dict(data, "mistakes", int)
        counts = read_record(Struggle, data, mistakes=()).counts
        if not all(0 <= count < LATEST_TIME for count in (*counts, *mistakes.values())):
            raise Damaged(_("That work is damaged."))
        return cls(tuple(moves), Struggle.of(counts, Counter(mistakes)))


@dataclass(frozen=True)
class Work:
    #: Tells a second hand-in from the same pupil apart from one by a namesake.
    id: str
    code: str
    name: str
    #: One for each puzzle of the assignment.
    attempts: tuple[Attempt, ...]
    #: When it last changed, in seconds since 1970.
    time: int
    #: The ids of the pupil's work from other devices, which has been joined to this.
    joined_ids: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        has_sound_id = self.id.isalnum() and self.id.isascii() and len(self.id) <= _LONGEST_ID
        is_whole = len(self.attempts) == len(read_code(self.code))
        if not (is_whole and has_sound_id and 0 <= self.time < LATEST_TIME):
            raise Damaged(_("That work is damaged."))

    def to_json(self) -> JsonObject:
        attempts = [attempt.to_json() for attempt in self.attempts]
        return {**vars(self), "attempts": attempts}

    @classmethod
    def from_json(cls, data: JsonObject) -> "Work":
        return cls(
            read(data, "id", str),
            write_code(read_code(read(data, "code", str))),
            pupil_name(read(data, "name", str)),
            tuple(map(Attempt.from_json, read_list(data, "attempts", dict))),
            read(data, "time", int),
            tuple(read_list(data, "joined_ids", str)),
        )

"""One pupil's work on one assignment. It holds moves, never a score."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from swapsolve.classroom.assignments.short_code import read_code, write_code
from swapsolve.classroom.rosters.pupils import pupil_name
from swapsolve.core.saved import Damaged, JsonObject, read, read_dict, read_list

MOST_MOVES = 500
LONGEST_MOVE = 400
MOST_COUNTED = 9999
_MOST_KINDS = 30
_LONGEST_WORD = 40


class Attempt(NamedTuple):
    """What was done on one puzzle."""

    moves: tuple[str, ...] = ()
    hints: int = 0
    #: Refused moves by kind. They and the hints leave no move, so no replay can check them.
    mistakes: tuple[tuple[str, int], ...] = ()

    def with_counts(self, other: "Attempt") -> "Attempt":
        """Hints and mistakes are never forgotten: the higher count of each stands."""
        mistakes = list((Counter(dict(self.mistakes)) | Counter(dict(other.mistakes))).items())
        return self._replace(
            hints=min(max(self.hints, other.hints), MOST_COUNTED),
            mistakes=tuple((kind, min(n, MOST_COUNTED)) for kind, n in mistakes[:_MOST_KINDS]),
        )

    def to_json(self) -> JsonObject:
        data = {"moves": list(self.moves), "hints": self.hints, "mistakes": dict(self.mistakes)}
        return {name: value for name, value in data.items() if value}

    @classmethod
    def from_json(cls, data: JsonObject) -> "Attempt":
        moves, hints = read_list(data, "moves", str), read(data, "hints", int, 0)
        mistakes = read_dict(data, "mistakes", int)
        is_sound = (
            len(moves) <= MOST_MOVES
            and all(len(move) <= LONGEST_MOVE for move in moves)
            and len(mistakes) <= _MOST_KINDS
            and all(len(kind) <= _LONGEST_WORD for kind in mistakes)
            and all(0 <= count <= MOST_COUNTED for count in (hints, *mistakes.values()))
        )
        if not is_sound:
            raise Damaged("The moves in that work are damaged, or too many.")
        return cls(tuple(moves), hints, tuple(mistakes.items()))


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

    @property
    def signature(self) -> tuple[str, str]:
        """Whose work it says it is. Under another name, a copy must not displace the original."""
        return self.id, self.name.casefold()

    def to_json(self) -> JsonObject:
        return {**vars(self), "attempts": [attempt.to_json() for attempt in self.attempts]}

    @classmethod
    def from_json(cls, data: JsonObject) -> "Work":
        picks = read_code(read(data, "code", str))
        attempts = read_list(data, "attempts", dict)
        work_id, time = read(data, "id", str), read(data, "time", int)
        has_sound_id = work_id.isalnum() and work_id.isascii() and len(work_id) <= _LONGEST_WORD
        if len(attempts) != len(picks) or not has_sound_id or not 0 <= time < 1e11:
            raise Damaged("That work is damaged.")
        name = pupil_name(read(data, "name", str))
        return cls(work_id, write_code(picks), name, tuple(map(Attempt.from_json, attempts)), time)

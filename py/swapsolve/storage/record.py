"""One saved game: its deal and its moves."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from swapsolve.core.saved import Damaged, JsonObject, read, read_dict, read_list

Value = TypeVar("Value")


@dataclass(frozen=True)
class Note(Generic[Value]):
    """A JSON value that is saved with a game but is no move, such as a half-written Solution."""

    name: str
    default: Value

    def holding(self, value: Value) -> JsonObject:
        return {} if value == self.default else {self.name: value}


#: What a player has half written. A tab that lacks it is behind, as if by a move.
DRAFT = Note("draft", list[object]())
#: How many steps of a hint are shown.
HINT_STEP = Note("hint", 0)
#: The note on a finished game that was put in front of an unfinished one just to be seen.
LOOKED_AT = "looked-at"


@dataclass
class GameRecord:
    id: str
    #: Where the game is played, such as "shapes" or "shapes-course/12". The part before any "/"
    #: is its family. The most recently touched game of a slot is the one in play there.
    slot: str
    #: The route that opens the slot.
    link: str
    deal: JsonObject
    moves: list[str] = field(default_factory=list)
    #: How many of the moves are played; the rest were undone and can be redone.
    played: int = 0
    over: bool = False
    touched: float = 0.0
    hints: int = 0
    mistakes: dict[str, int] = field(default_factory=dict)
    notes: JsonObject = field(default_factory=dict)
    #: What this game has already added to the totals.
    counted: list[str] = field(default_factory=list)
    #: The game that was put away for this one, as by "New game".
    replaced: str = ""

    @property
    def family(self) -> str:
        return self.slot.partition("/")[0]

    @property
    def is_only_looked_at(self) -> bool:
        return self.over and LOOKED_AT in self.notes

    def keep_counts_of(self, other: "GameRecord") -> None:
        """Take in what another copy of this game has counted, so that saving over it loses none."""
        self.hints = max(self.hints, other.hints)
        for kind, count in other.mistakes.items():
            self.mistakes[kind] = max(self.mistakes.get(kind, 0), count)
        self.counted = list(dict.fromkeys([*self.counted, *other.counted]))

    def to_json(self) -> JsonObject:
        return {name: value for name, value in vars(self).items() if value or name == "deal"}

    @classmethod
    def from_json(cls, data: JsonObject) -> "GameRecord":
        record = cls(
            id=read(data, "id", str),
            slot=read(data, "slot", str),
            link=read(data, "link", str),
            deal=read(data, "deal", dict),
            moves=read_list(data, "moves", str),
            played=read(data, "played", int, 0),
            over=read(data, "over", bool, False),
            touched=read(data, "touched", float, 0.0),
            hints=read(data, "hints", int, 0),
            mistakes=read_dict(data, "mistakes", int),
            notes=read(data, "notes", dict, {}),
            counted=read_list(data, "counted", str),
            replaced=read(data, "replaced", str, ""),
        )
        is_sound = (
            0 <= record.played <= len(record.moves)
            and 0 <= record.touched < 1e11
            and record.link.startswith("#/")
            and record.id.isalnum()
        )
        if not is_sound:
            raise Damaged("A saved game is damaged.")
        return record

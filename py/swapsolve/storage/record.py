"""One saved game: its deal and its moves."""

from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, read, read_record
from swapsolve.storage.copies import Seen, merged

Value = TypeVar("Value")


class Note(NamedTuple, Generic[Value]):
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
    #: Where the game is played: "shapes" for free play, or such as "shapes-course/12". The part
    #: before any "/" is its family. The most recently touched game of a slot is in play there.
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
    #: The events that have happened once, for good.
    counted: list[str] = field(default_factory=list)
    #: What this game adds to each total as it stands.
    counts: dict[str, int] = field(default_factory=dict)
    #: The device that last changed the counts, and what they were when it took them over.
    counter: str = ""
    inherited: dict[str, int] = field(default_factory=dict)
    #: Saved in format 1, which added to the totals without noting how much.
    counts_unknown: bool = False
    #: The game that was put away for this one, as by "New game".
    replaced: str = ""
    #: The saved copy that this one builds on.
    seen: Seen = field(default_factory=dict, compare=False)

    @property
    def family(self) -> str:
        return self.slot.partition("/")[0]

    @property
    def is_only_looked_at(self) -> bool:
        return self.over and LOOKED_AT in self.notes

    def keep_counts_of(self, other: "GameRecord") -> None:
        """Take in what another copy of this game has counted, so that saving over it loses none."""
        self.hints = max(self.hints, other.hints)
        self.mistakes = merged(self.mistakes, other.mistakes, max)
        self.counted = list(dict.fromkeys([*self.counted, *other.counted]))

    def joined(self, older: "GameRecord") -> "GameRecord | None":
        """The copy that went further, if the other's moves and writing are all in it."""
        further, other = sorted([self, older], key=lambda record: -len(record.moves))
        drafts = [
            record.notes[DRAFT.name] for record in (self, older) if DRAFT.name in record.notes
        ]
        differ = self.moves == older.moves and len(drafts) == 2 and drafts[0] != drafts[1]
        if differ or self.deal != older.deal or further.moves[: len(other.moves)] != other.moves:
            return None
        whole = replace(further, touched=max(self.touched, older.touched))
        if self.moves == older.moves:
            whole.notes = older.notes | self.notes
        whole.keep_counts_of(other)
        return whole

    def to_json(self) -> JsonObject:
        """The id and the slot are in the document's name."""
        data = {name: value for name, value in vars(self).items() if value or name == "deal"}
        return {name: data[name] for name in data if name not in ("id", "slot", "seen")}

    @classmethod
    def from_json(cls, data: JsonObject) -> "GameRecord":
        link, deal = read(data, "link", str), read(data, "deal", dict)
        record = read_record(cls, data, id="", slot="", link=link, deal=deal, seen={})
        is_sound = (
            0 <= record.played <= len(record.moves)
            and 0 <= record.touched < 1e11
            and record.link.startswith("#/")
        )
        if not is_sound:
            raise Damaged(_("A saved game is damaged."))
        return record

"""The saved games of one profile, and which of them are kept."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from swapsolve.storage.documents import compact
from swapsolve.storage.record import LOOKED_AT, GameRecord
from swapsolve.storage.surroundings import Surroundings

T = TypeVar("T")

#: Room for one profile's past games, sized so that 30 profiles fit the smallest quota.
PAST_GAMES_CHARACTERS = 40_000
#: Unfinished games kept whatever their age, in each family of slots.
UNFINISHED_PER_FAMILY = 10

_TICK = 0.001


class Games:
    def __init__(self, around: Surroundings, prefix: str) -> None:
        self.around = around
        self._prefix = prefix

    def latest(self, slot: str | None = None) -> list[GameRecord]:
        """The games of one slot, or of all, newest first."""
        prefix = self._prefix if slot is None else f"{self._prefix}{slot}:"
        vault = self.around.vault
        records = [vault.load(name, GameRecord.from_json) for name in vault.names(prefix)]
        return sorted(filter(None, records), key=lambda record: -record.touched)

    def unfinished(self) -> list[GameRecord]:
        """The games that wait in their slots, newest first."""
        in_play = _first_of_each_slot(_played(self.latest()))
        return [record for record in in_play if not record.over]

    def load(self, record: GameRecord, use: Callable[[GameRecord], T]) -> T | None:
        """Use the stored copy of a game. A game that `use` cannot read is set aside."""
        return self.around.vault.load(
            self._name(record), lambda data: use(GameRecord.from_json(data))
        )

    def text_of(self, record: GameRecord) -> str | None:
        """The stored copy of a game, unread."""
        return self.around.vault.text(self._name(record))

    def save(self, record: GameRecord) -> None:
        # Always later than before, even if the device's clock has been set back.
        record.touched = round(max(self.around.now(), record.touched + _TICK), 3)
        self.keep(record)

    def keep(self, record: GameRecord) -> None:
        """Store a game without making it the newest."""
        self.around.vault.save(self._name(record), record.to_json())

    def bring_to_front(self, record: GameRecord) -> None:
        """Make this the newest game of its slot, which is the one in play there."""
        record.touched = max((other.touched for other in self.latest(record.slot)), default=0.0)
        self.save(record)

    def put_in_play(self, record: GameRecord) -> None:
        """Bring a game to the front, noting the one that it replaces so that this can be undone."""
        for previous in _played(self.latest(record.slot))[:1]:
            if previous.id != record.id:
                record.replaced = previous.id
        self.bring_to_front(record)

    def bring_out(self, record: GameRecord) -> None:
        """Put a past game in play. If it is over, an unfinished one there only waits behind it."""
        record.notes.pop(LOOKED_AT, None)
        if record.over and any(not other.over for other in _played(self.latest(record.slot))[:1]):
            record.notes[LOOKED_AT] = True
        self.put_in_play(record)

    def prune(self, keeping: Iterable[str] = ()) -> None:
        """Drop the oldest past games that do not fit. Stars and totals are kept elsewhere."""
        records, kept = self.latest(), set(keeping)
        families: Counter[str] = Counter()
        # Looking at a finished game, or loading a backup, can put an unfinished one behind it.
        for record in _first_of_each_slot(record for record in records if not record.over):
            families[record.family] += 1
            if families[record.family] <= UNFINISHED_PER_FAMILY:
                kept.add(record.id)
        room = PAST_GAMES_CHARACTERS
        for record in records:
            if record.id not in kept:
                name = self._name(record)
                room -= len(name) + len(compact(record.to_json()))
                if room < 0:
                    self.around.vault.remove(name)

    def _name(self, record: GameRecord) -> str:
        return f"{self._prefix}{record.slot}:{record.id}"


def _played(records: list[GameRecord]) -> list[GameRecord]:
    return [record for record in records if not record.is_only_looked_at]


def _first_of_each_slot(records: Iterable[GameRecord]) -> list[GameRecord]:
    first: dict[str, GameRecord] = {}
    for record in records:
        first.setdefault(record.slot, record)
    return list(first.values())

"""The saved games of one profile, and which of them are kept."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from swapsolve.progress.record import GameRecord
from swapsolve.progress.surroundings import Surroundings
from swapsolve.progress.vault import compact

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
        return _waiting(self.latest())

    def load(self, record: GameRecord, use: Callable[[GameRecord], T]) -> T | None:
        """Use the stored copy of a game. A game that `use` cannot read is set aside."""
        return self.around.vault.load(
            self._name(record), lambda data: use(GameRecord.from_json(data))
        )

    def save(self, record: GameRecord) -> None:
        # Always later than before, even if the device's clock has been set back.
        record.touched = round(max(self.around.now(), record.touched + _TICK), 3)
        self.keep(record)

    def keep(self, record: GameRecord) -> None:
        """Store a game without making it the newest."""
        self.around.vault.save(self._name(record), record.to_json())

    def bring_to_front(self, record: GameRecord) -> None:
        """Make this the game in play in its slot."""
        record.touched = max((other.touched for other in self.latest(record.slot)), default=0.0)
        self.save(record)

    def prune(self) -> None:
        """Drop the oldest past games that do not fit. Stars and totals are kept elsewhere."""
        records = self.latest()
        kept = {record.id for record in records[:1]} | {record.replaced for record in records[:1]}
        families: Counter[str] = Counter()
        for record in _waiting(records):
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


def _waiting(newest_first: list[GameRecord]) -> list[GameRecord]:
    in_play: dict[str, GameRecord] = {}
    for record in newest_first:
        in_play.setdefault(record.slot, record)
    return [record for record in in_play.values() if not record.over]

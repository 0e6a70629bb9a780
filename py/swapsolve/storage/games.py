"""The saved games of one profile.

A small index lists the recent ones, so that play never reads a year of history.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import reduce
from operator import or_
from typing import TypeVar

from swapsolve.core.refusal import Refusal
from swapsolve.storage.documents import Documents, Trouble
from swapsolve.storage.joins import RULES
from swapsolve.storage.record import LOOKED_AT, GameRecord
from swapsolve.storage.shelf import Kept, Shelf, ShelfFormat
from swapsolve.storage.totals import Totals

T = TypeVar("T")

_GAME = ShelfFormat("game", GameRecord.from_json, GameRecord.to_json, GameRecord.joined)
_TICK = 0.001


class Games:
    def __init__(self, documents: Documents, prefix: str, totals: Totals) -> None:
        self.documents = documents
        self.totals = totals
        self._shelf = Shelf(documents, prefix + "game:", _GAME)
        self._index = prefix + "recent"

    # Finding.

    def newest_first(
        self, slot: str | None = None, *, holding: Collection[str] = ()
    ) -> Iterator[GameRecord]:
        """The games of one slot, or of all. Older ones are read only if they are asked for.

        Games that surely lack one of the strings in `holding` are passed over unread.
        """

        def is_wanted(key: str) -> bool:
            return not holding or self.documents.may_hold(self._shelf.document_name(key), holding)

        start = "" if slot is None else f"{slot}:"
        recent = [key for key in self._recent() if key.startswith(start)]
        for key in filter(is_wanted, recent):
            yield from self._read([key])
        older = (key for key in self._shelf.ids(start) if key not in recent)
        yield from self._read(filter(is_wanted, older))

    def latest(self, slot: str | None = None) -> list[GameRecord]:
        """Every game of one slot, or of all, newest first. Prefer `newest_first` on a tap."""
        return self._read(self._shelf.ids("" if slot is None else f"{slot}:"))

    def recent(self) -> list[GameRecord]:
        """The games in the index, newest first."""
        return self._read(self._recent())

    def unfinished(self) -> list[GameRecord]:
        """The games that wait at each table and in the puzzles lately played, newest first."""
        in_play: dict[str, GameRecord] = {}
        for record in self.recent():
            if not record.is_only_looked_at:
                in_play.setdefault(record.slot, record)
        return [record for record in in_play.values() if not record.over]

    def get(self, slot: str, game_id: str) -> GameRecord | None:
        kept = self._shelf.get(f"{slot}:{game_id}")
        return _record(kept) if kept else None

    def fresh(self, record: GameRecord) -> GameRecord | None:
        """The game as it is stored now."""
        return self.get(record.slot, record.id)

    def load(self, record: GameRecord, use: Callable[[GameRecord], T]) -> T | None:
        """Use the stored copy of a game. One that `use` refuses stays, for an update to try."""
        stored = self.fresh(record)
        try:
            return use(stored) if stored else None
        except Refusal:
            self.documents.troubles.add(Trouble.DAMAGED)
            self.documents.refused.add(self.document_name(record))
            return None

    def text_of(self, record: GameRecord) -> str | None:
        """The stored copy of a game, unread."""
        return self.documents.text(self.document_name(record))

    def document_name(self, record: GameRecord) -> str:
        return self._shelf.document_name(_key(record))

    # Saving.

    def keep(self, record: GameRecord) -> None:
        """Store a game without making it the newest."""
        record.seen = self._shelf.save(Kept(_key(record), "", record, record.seen)).seen

    def bring_to_front(self, record: GameRecord) -> None:
        """Store a game as the newest, which is the one in play in its slot."""
        key, front = _key(record).partition("~")[0], self._recent()[:1]
        others = [] if front == [key] and key == _key(record) else self._read(front)
        # Always later than before, even if the device's clock has been set back.
        latest = max(game.touched for game in (record, *others))
        record.touched = round(max(self.documents.now(), latest + _TICK), 3)
        with self.documents.together(may_wait=True):
            self.keep(record)
            if front != [key]:
                self.documents.save(self._index, {key: _milliseconds(record)})

    def put_in_play(self, record: GameRecord) -> None:
        """Bring a game to the front, noting the one that it replaces so that this can be undone."""
        previous = self._in_play(record.slot)
        if previous and previous.id != record.id:
            record.replaced = previous.id
        self.bring_to_front(record)

    def bring_out(self, record: GameRecord) -> None:
        """Put a past game in play. If it is over, an unfinished one there only waits behind it."""
        record.notes.pop(LOOKED_AT, None)
        previous = self._in_play(record.slot)
        if record.over and previous and not previous.over:
            record.notes[LOOKED_AT] = True
        self.put_in_play(record)

    def take_stock(self, here: set[str], arrived: set[str]) -> None:
        """Put things in order after a backup, given the keys of the games from each side."""
        records = self._read(here | arrived)
        slots: dict[str, list[GameRecord]] = {}
        for record in records:
            slots.setdefault(record.slot, []).append(record)
        for front, *behind in slots.values():
            # Opening a table deals a game. One with no move must not hide the other device's.
            begun = next((record for record in behind if record.moves), None)
            if begun and not front.moves and (_key(begun) in here) != (_key(front) in here):
                begun.touched, begun.replaced = round(front.touched + _TICK, 3), front.id
                self.keep(begun)
        self._list(records)

    def count_as_one(self, key: str) -> None:
        """Of what several devices have counted for one game since they parted, the most stands."""
        copies = self._shelf.unjoined(key)
        shared, by_device = Counter[str](), dict[str, Counter[str]]()
        for copy in copies:
            shared |= Counter(copy.inherited)
            by_device[copy.counter] = by_device.get(copy.counter, Counter()) | Counter(copy.counts)
        gains = [counts - shared for counts in by_device.values()]
        doubled = sum(gains, Counter[str]()) - reduce(or_, gains, Counter[str]())
        self.totals.take_back_doubled(key.rpartition(":")[2], doubled)

    def expendable(self, keys: Iterable[str]) -> list[GameRecord]:
        """Of these, the replays of finished free play that are no longer on a table."""
        free = [key for key in keys if key.partition(":")[0].isalnum()]
        slots, replays = set(), []
        for record in self._read(free):
            if record.over and record.slot in slots and len(self._shelf.copies(_key(record))) == 1:
                replays.append(record)
            slots.add(record.slot)
        return replays

    def _in_play(self, slot: str) -> GameRecord | None:
        return next((game for game in self.newest_first(slot) if not game.is_only_looked_at), None)

    def _read(self, keys: Iterable[str]) -> list[GameRecord]:
        records = (_record(kept) for key in keys for kept in self._shelf.copies(key))
        return sorted(records, key=lambda record: (-record.touched, record.id))

    def _recent(self) -> list[str]:
        times = self.documents.load(self._index) or self._list(self.latest())
        return sorted(times, key=lambda key: -times[key])

    def _list(self, records: list[GameRecord]) -> dict[str, int]:
        oldest_first = sorted(records, key=lambda record: record.touched)
        times = {_key(game).partition("~")[0]: _milliseconds(game) for game in oldest_first}
        if times := RULES["recent"].trim(times):
            self.documents.save(self._index, times)
        return times


def _key(record: GameRecord) -> str:
    return f"{record.slot}:{record.id}"


def _milliseconds(record: GameRecord) -> int:
    return round(record.touched * 1000)


def _record(kept: Kept[GameRecord]) -> GameRecord:
    record = kept.value
    record.slot, _colon, record.id = kept.id.rpartition(":")
    record.seen = kept.seen
    return record

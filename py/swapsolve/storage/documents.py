"""JSON documents in a storage that other tabs share, and that may be full, blocked or damaged.

A write never replaces a document: it is joined to what is stored at that moment. What cannot be
stored is held in memory, where reads see it, until `flush` finds room for all of it.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from itertools import count
from random import Random

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged, JsonObject, compact
from swapsolve.storage import versions
from swapsolve.storage.copies import Seen, changed
from swapsolve.storage.encoding import PLAIN, decode, encode
from swapsolve.storage.joins import document_type, rule_for
from swapsolve.storage.store import Storage, StorageBlocked, StorageFull

#: Every site under one origin shares one localStorage.
PREFIX = "swapsolve:"
ASIDE = "aside:"
#: Characters freed beyond what a write needs, so that the next moves find room.
SPARE_ROOM = 20_000

_ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789"


class Trouble(Enum):
    FULL = "full"
    BLOCKED = "blocked"
    DAMAGED = "damaged"
    NEWER = "newer"
    PRUNED = "pruned"


class NoRoom(Refusal):
    """A change that had to be stored whole did not fit, and none of it was made."""


def new_writer() -> str:
    """Not from the app's random source, so that saving never changes what is dealt next."""
    return os.urandom(4).hex()


class Documents:
    def __init__(self, storage: Storage, now: Callable[[], float], random: Random) -> None:
        self.now = now
        self.troubles: set[Trouble] = set()
        #: Documents that are sound, but that their game refused. Each read tries them again.
        self.refused: set[str] = set()
        #: The games and kept things that this tab has changed.
        self.worked_on: set[str] = set()
        #: Names what may go when storage is full, the least missed first.
        self.expendable: Callable[[], Iterable[str]] = tuple
        self.tab_id = new_writer()
        self._storage = storage
        self._random = random
        self._held: dict[str, JsonObject] = {}
        self._removed: set[str] = set()
        self._newer: set[str] = set()
        self._is_gathering = False
        self._writers: dict[tuple[str, str], int] = {}

    @property
    def device_id(self) -> str:
        return str(self.fields("device").get("id", self.tab_id))

    def new_id(self) -> str:
        return "".join(self._random.choices(_ID_CHARACTERS, k=8))

    # Reading.

    def names(self, prefix: str = "") -> list[str]:
        """This goes through every key, so it is not for use on each move."""
        try:
            keys = self._storage.keys()
        except StorageBlocked:
            self.troubles.add(Trouble.BLOCKED)
            keys = []
        start = PREFIX + prefix
        stored = {key[len(PREFIX) :] for key in keys if key.startswith(start)} - self._removed
        return sorted(stored.union(name for name in self._held if name.startswith(prefix)))

    def text(self, name: str) -> str | None:
        """The document just as it is stored, without what is held."""
        try:
            return None if name in self._removed else self._storage.get(PREFIX + name)
        except StorageBlocked:
            self.troubles.add(Trouble.BLOCKED)
            return None

    def exists(self, name: str) -> bool:
        return name in self._held or self.text(name) is not None

    def may_hold(self, name: str, strings: Iterable[str]) -> bool:
        """False if a document surely lacks one of these. It is far quicker than loading it."""
        text = self.text(name) or ""
        is_plain = name not in self._held and text.startswith(PLAIN)
        return not is_plain or all(compact(string) in text for string in strings)

    def load(self, name: str) -> JsonObject:
        """Empty if there is none that can be read."""
        stored = self._stored(name) or {}
        return rule_for(name).join(stored, self._held[name]) if name in self._held else stored

    def forget(self, prefix: str) -> None:
        """Drop what is held under a prefix."""
        self._held = {
            name: data for name, data in self._held.items() if not name.startswith(prefix)
        }

    def fields(self, name: str) -> JsonObject:
        """The values of a document in which the latest change to each field stands."""
        return {key: value for key, (_time, value) in self.load(name).items()}

    # Writing.

    @property
    def all_stored(self) -> bool:
        return not (self._held or self._removed)

    def save(self, name: str, data: JsonObject) -> None:
        """Join this to the document. `all_stored` then says whether it is only held for now."""
        # As it will read back once stored, and safe from later changes by the caller.
        data, held = json.loads(compact(data)), self._held.get(name)
        self._held[name] = data if held is None else rule_for(name).join(held, data)
        self.flush()

    def save_fields(self, name: str, /, **values: object) -> None:
        latest = max((time for time, _value in self.load(name).values()), default=0)
        time = max(int(self.now() * 1000), latest + 1)
        self.save(name, {key: [time, value] for key, value in values.items()})

    def next_version(self, name: str, seen: Seen) -> Seen:
        """Mark a change to a copy. A writer's changes must each build on the last, so a change to
        any other copy than the one that this tab last wrote gets a new writer."""
        own = (writer for writer, time in seen.items() if self._writers.get((name, writer)) == time)
        writer = next(own, None) or new_writer()
        seen = changed(seen, writer, self.now())
        self._writers[name, writer] = seen[writer]
        return seen

    def remove(self, *names: str) -> None:
        for name in names:
            self._held.pop(name, None)
            if self._is_gathering:
                self._removed.add(name)
            else:
                with suppress(StorageBlocked):
                    self._storage.remove(PREFIX + name)
        self.flush()

    @contextmanager
    def together(self, *, may_wait: bool = False) -> Iterator[None]:
        """Store all the changes made inside, or none.

        With no room it raises NoRoom and drops them, unless they `may_wait` in memory.
        """
        if self._is_gathering:
            yield
            return
        before = dict(self._held), set(self._removed)
        self._is_gathering = True
        try:
            yield
            self._is_gathering = False
            self.flush(insist=not may_wait)
            if Trouble.FULL in self.troubles and not may_wait:
                raise NoRoom(_("This browser’s storage has no room for that. Nothing was changed."))
        except BaseException:
            self._held, self._removed = before
            if self.all_stored:
                self.troubles.discard(Trouble.FULL)
            raise
        finally:
            self._is_gathering = False

    def flush(self, *, insist: bool = False) -> None:
        """Store all that is held, if it fits."""
        if self._is_gathering:
            return
        # Looking for what may go reads every game, so it is not done again on each move.
        may_prune = insist or Trouble.FULL not in self.troubles
        self.troubles.discard(Trouble.FULL)
        if self.all_stored:
            return
        try:
            texts = self._texts_to_write()
            if not (self._write(texts) or (may_prune and self._prune_and_write(texts))):
                self.troubles.add(Trouble.FULL)
                return
        except StorageBlocked:
            self.troubles.add(Trouble.BLOCKED)
            return
        self.troubles.discard(Trouble.BLOCKED)
        self._removed.clear()
        self._held = {name: data for name, data in self._held.items() if name in self._newer}

    # Old and damaged documents.

    def recover(self) -> None:
        """Bring in what an older release saved under another name, or could not read."""
        names = self.names()
        owners = {_owner(name) for name in names}
        for name in names:
            is_aside = name.startswith(ASIDE)
            if not (is_aside or document_type(name) in versions.MOVED):
                continue
            origin = name.removeprefix(ASIDE).rpartition(":")[0] if is_aside else name
            try:
                home, data = decode(origin, self.text(name) or "")
            except Refusal:
                if not is_aside:
                    self._stored(name)
                continue
            # What an erased player left must not bring them back.
            if _owner(home) in owners:
                with self.together(may_wait=True):
                    # The list of recent games is made again, as this may be one.
                    self.remove(name, f"{_owner(home)}recent")
                    self.save(home, data)

    def unreadable(self) -> dict[str, str]:
        """What could not be read, just as it was found."""
        texts = {name: self.text(name) for name in (*self.names(ASIDE), *sorted(self.refused))}
        return {name: text for name, text in texts.items() if text is not None}

    def _stored(self, name: str) -> JsonObject | None:
        """None if there is something there that cannot be read."""
        text = self.text(name)
        try:
            return {} if text is None else decode(name, text)[1]
        except versions.Newer:
            self.troubles.add(Trouble.NEWER)
            self._newer.add(name)
        except Damaged:
            self.troubles.add(Trouble.DAMAGED)
            with suppress(StorageBlocked):
                # The copy is made first. With no room for it, the original stays where it is.
                self._write({self._place_aside(name): text, name: None})
        return None

    def _place_aside(self, name: str) -> str:
        places = (f"{ASIDE}{name}:{number}" for number in count(1))
        return next(place for place in places if self.text(place) is None)

    def _texts_to_write(self) -> dict[str, str | None]:
        texts: dict[str, str | None] = dict.fromkeys(self._removed)
        for name, data in self._held.items():
            stored = self._stored(name)
            if name in self._newer:
                continue
            if stored is None and (damaged := self.text(name)) is not None:
                texts[self._place_aside(name)] = damaged
            texts[name] = encode(rule_for(name).join(stored or {}, data))
        return texts

    def _write(self, texts: dict[str, str | None]) -> bool:
        """All of them or, if they do not fit, none."""
        before: dict[str, str | None] = {}
        try:
            for name, text in texts.items():
                old = self._storage.get(PREFIX + name)
                if old != text:
                    self._put(name, text)
                    before[name] = old
        except StorageFull:
            # Backwards, each step returns to a state that did fit.
            for name, old in reversed(before.items()):
                self._put(name, old)
            return False
        return True

    def _put(self, name: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(PREFIX + name)
        else:
            self._storage.set(PREFIX + name, text)

    def _prune_and_write(self, texts: dict[str, str | None]) -> bool:
        wanted = SPARE_ROOM + sum(len(name) + len(text or "") for name, text in texts.items())
        going: dict[str, str | None] = {}
        for name in self.expendable():
            if wanted > 0 and name not in texts:
                going[name] = None
                wanted -= len(name) + len(self.text(name) or "")
        if not (going and self._write(going | texts)):
            return False
        self.troubles.add(Trouble.PRUNED)
        return True


def _owner(name: str) -> str:
    """A profile's prefix, or nothing for a document of the device."""
    return f"p:{name.split(':')[1]}:" if name.startswith("p:") else ""

"""Versioned JSON documents in a storage that may be full, blocked or damaged.

Nothing here fails. What cannot be written is held in memory and tried again with the next write;
what cannot be read is set aside or left alone, and never overwritten.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from itertools import count
from typing import TypeVar

from swapsolve.core.saved import JsonObject, read
from swapsolve.storage import versions
from swapsolve.storage.store import Storage, StorageBlocked, StorageFull

T = TypeVar("T")

#: Every site under one origin shares one localStorage.
PREFIX = "swapsolve:"
ASIDE = "aside:"

#: What reading data of the wrong form can raise. Refusals and JSON errors are ValueErrors.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class Trouble(Enum):
    FULL = "full"
    BLOCKED = "blocked"
    DAMAGED = "damaged"
    NEWER = "newer"


def compact(data: object) -> str:
    # ASCII only: Safari then counts one byte a character against the quota.
    return json.dumps(data, separators=(",", ":"))


class Vault:
    def __init__(self, storage: Storage) -> None:
        self.troubles: set[Trouble] = set()
        self._storage = storage
        self._held: dict[str, str | None] = {}
        self._untouchable: set[str] = set()

    def names(self, prefix: str = "") -> list[str]:
        try:
            keys = self._storage.keys()
        except StorageBlocked:
            self.troubles.add(Trouble.BLOCKED)
            keys = []
        start = PREFIX + prefix
        names = {key[len(PREFIX) :] for key in keys if key.startswith(start)}
        names.update(name for name in self._held if name.startswith(prefix))
        return sorted(name for name in names if self._held.get(name, "") is not None)

    def text(self, name: str) -> str | None:
        """The document as it is stored."""
        if name in self._held:
            return self._held[name]
        try:
            return self._storage.get(PREFIX + name)
        except StorageBlocked:
            self.troubles.add(Trouble.BLOCKED)
            return None

    def load(self, name: str, parse: Callable[[JsonObject], T]) -> T | None:
        """The parsed document, or None if there is none that `parse` can read."""
        text = self.text(name)
        if text is None:
            return None
        try:
            stored = json.loads(text)
            version = read(stored, "v", int)
            versions.check_version(version)
            return parse(versions.upgraded(name, read(stored, "data", dict), version))
        except versions.Newer:
            self.troubles.add(Trouble.NEWER)
            self._untouchable.add(name)
        except UNREADABLE:
            self._set_aside(name, text)
        return None

    def save(self, name: str, data: JsonObject) -> None:
        if name not in self._held:
            # Looking first protects a damaged or newer document that nothing has read yet.
            self.load(name, dict)
        self._held[name] = compact({"v": versions.VERSION, "data": data})
        self._write_held()

    def remove(self, name: str) -> None:
        # Removals go first, so that the room they make serves the writes that are waiting.
        self._held.pop(name, None)
        self._held = {name: None, **self._held}
        self._write_held()

    def set_aside_texts(self) -> dict[str, str]:
        """Damaged documents, as they were found."""
        return {name[len(ASIDE) :]: self.text(name) or "" for name in self.names(ASIDE)}

    def _write_held(self) -> None:
        self.troubles.discard(Trouble.FULL)
        for name, text in list(self._held.items()):
            if name in self._untouchable:
                continue
            try:
                if text is None:
                    self._storage.remove(PREFIX + name)
                else:
                    self._storage.set(PREFIX + name, text)
                del self._held[name]
            except StorageFull:
                self.troubles.add(Trouble.FULL)
            except StorageBlocked:
                self.troubles.add(Trouble.BLOCKED)
                return

    def _set_aside(self, name: str, text: str) -> None:
        self.troubles.add(Trouble.DAMAGED)
        places = (f"{ASIDE}{name}:{number}" for number in count(1))
        place = next(place for place in places if self.text(place) in (None, text))
        self._held[name] = None
        self._untouchable.add(name)
        # With no room for the copy, the original stays where it is and stays untouchable.
        with suppress(StorageFull, StorageBlocked):
            self._storage.set(PREFIX + place, text)
            self._untouchable.remove(name)
        self._write_held()
        if name in self._untouchable:
            self.troubles.add(Trouble.FULL)

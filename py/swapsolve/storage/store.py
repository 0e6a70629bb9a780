"""A key-value store of text, as localStorage is."""

from typing import Protocol


class StorageFull(Exception):
    """There is no room for a write."""


class StorageBlocked(Exception):
    """The browser allows no storage at all."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...

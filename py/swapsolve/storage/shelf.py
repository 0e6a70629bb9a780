"""Things that a profile keeps by name, such as decks, house rules or class lists."""

from collections.abc import Callable
from typing import TypeVar

from swapsolve.core.saved import JsonObject
from swapsolve.storage.documents import Vault
from swapsolve.storage.names import clean_name

T = TypeVar("T")


class Shelf:
    def __init__(self, vault: Vault, prefix: str) -> None:
        self._vault = vault
        self._prefix = prefix

    def names(self) -> list[str]:
        names = (name[len(self._prefix) :] for name in self._vault.names(self._prefix))
        return sorted(names, key=str.casefold)

    def get(self, name: str, parse: Callable[[JsonObject], T]) -> T | None:
        """One item. An item that `parse` refuses is set aside as damaged."""
        return self._vault.load(self._prefix + name, parse)

    def all(self, parse: Callable[[JsonObject], T]) -> dict[str, T]:
        items = {name: self.get(name, parse) for name in self.names()}
        return {name: item for name, item in items.items() if item is not None}

    def put(self, name: str, data: JsonObject) -> str:
        """Save an item over any of that name, and return the name as it was tidied."""
        name = clean_name(name)
        self._vault.save(self._prefix + name, data)
        return name

    def remove(self, name: str) -> None:
        self._vault.remove(self._prefix + name)

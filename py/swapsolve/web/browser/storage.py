"""The browser's localStorage and sessionStorage, with their errors named."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyodide.ffi import JsException

import js
from swapsolve.storage.store import StorageBlocked, StorageFull
from swapsolve.web.browser.bridge import Js

# One string crosses from JavaScript far faster than a list of a thousand.
_JOINER = "\0"


@contextmanager
def _storage(name: str) -> Iterator[Js]:
    try:
        if not (storage := getattr(js, name)):
            raise StorageBlocked
        yield storage
    except JsException as error:
        raise (StorageFull if "quota" in error.name.lower() else StorageBlocked) from error
    except AttributeError as error:
        raise StorageBlocked from error


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        with _storage(self._name) as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _storage(self._name) as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage(self._name) as storage:
            storage.removeItem(key)

    def keys(self) -> list[str]:
        with _storage(self._name) as storage:
            joined: str = js.Object.keys(storage).join(_JOINER)
        return joined.split(_JOINER)

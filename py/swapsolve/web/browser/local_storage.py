"""The browser's localStorage, with its errors named."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyodide.ffi import JsException

import js
from swapsolve.progress.storage import StorageBlocked, StorageFull
from swapsolve.web.browser.bridge import Js

# One string crosses from JavaScript far faster than a list of a thousand.
_JOINER = "\0"


@contextmanager
def _storage() -> Iterator[Js]:
    try:
        if not js.localStorage:
            raise StorageBlocked
        yield js.localStorage
    except JsException as error:
        raise (StorageFull if "quota" in error.name.lower() else StorageBlocked) from error
    except AttributeError as error:
        raise StorageBlocked from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)

    def keys(self) -> list[str]:
        with _storage() as storage:
            joined: str = js.Object.keys(storage).join(_JOINER)
        return joined.split(_JOINER)

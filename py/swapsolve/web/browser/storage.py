"""The browser's localStorage and sessionStorage, with their errors named."""

from functools import cached_property

from pyodide.ffi import JsException

import js
from swapsolve.storage.store import StorageBlocked, StorageFull
from swapsolve.web.browser.bridge import Js

# One string crosses from JavaScript far faster than a list of a thousand.
_JOINER = "\0"


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._methods: dict[str, Js] = {}

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        self.get("")  # Raises if storage is blocked.
        return str(js.Object.keys(self._storage).join(_JOINER)).split(_JOINER)

    @cached_property
    def _storage(self) -> Js:
        return getattr(js, self._name)

    def _call(self, method: str, *args: str) -> Js:
        try:
            if method not in self._methods:
                self._methods[method] = getattr(self._storage, method)
            return self._methods[method](*args)
        except JsException as error:
            raise (StorageFull if "quota" in error.name.lower() else StorageBlocked) from error
        except AttributeError as error:
            raise StorageBlocked from error

"""Small helpers for crossing between Python and JavaScript."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from js import JSON
from swapsolve.storage.documents import compact

#: A DOM node, event or other JavaScript object. `null` is falsy, and is not None.
Js = Any


def plain(value: object) -> Js:
    """A JavaScript copy of JSON data."""
    return JSON.parse(compact(value))


def listen(target: Js, event: str, handler: Callable[[Js], object]) -> None:
    """Listen for the life of the page. Each call keeps a proxy, so never call it per redraw."""
    target.addEventListener(event, create_proxy(handler))

"""Small helpers for crossing between Python and JavaScript."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from swapsolve.core.saved import compact

#: A DOM node, event or other JavaScript object. `null` is falsy, and is not None.
Js = Any


def plain(value: object) -> Js:
    """A JavaScript copy of JSON data."""
    return window.JSON.parse(compact(value))


def listen(target: Js, event: str, handler: Callable[[Js], object]) -> None:
    """Listen for the life of the page. Each call keeps a proxy, so never call it per redraw."""
    target.addEventListener(event, create_proxy(handler))


def when_settled(
    promise: Js, kept: Callable[[Js], object], broken: Callable[[str], object]
) -> None:
    """Call `kept` with the promise's value, or `broken` with the name of its error."""

    def settled(_promise: Js) -> None:
        try:
            value = promise.result()
        except JsException as error:
            broken(error.name)
        else:
            kept(value)

    promise.add_done_callback(settled)

"""Ties a control on the page to the function that it calls, with arguments that mypy checks."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import partial
from typing import NamedTuple, TypeVarTuple

from htpy import Attribute

Args = TypeVarTuple("Args")
Attributes = Mapping[str, Attribute]
#: A control's values of ADDRESS_PARTS.
Address = tuple[str, ...]
_Call = tuple[Callable[..., object], tuple[object, ...]]

#: The function's name, its arguments as text, and its class, as two may have methods of one name.
ADDRESS_PARTS = ("data-action", "data-args", "data-owner")
#: Parts the arguments in data-args. Nobody can type it.
SEPARATOR = "\x1f"


class Upload(NamedTuple):
    name: str
    content: bytes


class Actions:
    """The calls that one screen's controls make. The page holds only their addresses."""

    def __init__(self) -> None:
        self._calls: dict[Address, _Call] = {}
        self._this_drawing: dict[Address, _Call] = {}

    @contextmanager
    def collecting(self) -> Iterator[None]:
        token = _collector.set(self)
        try:
            yield
        finally:
            _collector.reset(token)
            # Earlier calls stay, for the pieces that were not drawn again.
            self._calls |= self._this_drawing
            self._this_drawing = {}

    def add(self, address: Address, call: _Call) -> None:
        if self._this_drawing.setdefault(address, call) != call:
            raise ValueError(f"Two controls call different things as {address}")

    def find(self, address: Address) -> Callable[..., object] | None:
        call = self._calls.get(address)
        return partial(call[0], *call[1]) if call else None


_collector: ContextVar[Actions | None] = ContextVar("collector", default=None)


def act(function: Callable[[*Args], object], *args: *Args, repeat: bool = False) -> Attributes:
    """For a button's tap or a form's submit. The function must have a name, so not a lambda.

    The second tap of a double tap is dropped, unless `repeat` says that quick taps are meant, as
    on Undo or a keypad.
    """
    return {**_attributes(function, args), "data-repeat": repeat}


def on_typing(function: Callable[[*Args, str], object], *args: *Args) -> Attributes:
    """For an input. The function also gets the text."""
    return _attributes(function, args)


def on_files(function: Callable[[*Args, list[Upload]], object], *args: *Args) -> Attributes:
    """For a file input. The function also gets the files."""
    return _attributes(function, args)


def _attributes(function: Callable[..., object], args: tuple[object, ...]) -> Attributes:
    owner, _dot, name = function.__qualname__.rpartition(".")
    text = SEPARATOR.join([str(arg.value if isinstance(arg, Enum) else arg) for arg in args])
    if collector := _collector.get():
        collector.add((name, text, owner), (function, args))
    return {"data-action": name, "data-args": text if args else None, "data-owner": owner}

"""Reading JSON that came from a save, a file or a code, and so may hold anything."""

import json
from typing import Any, TypeVar

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

JsonObject = dict[str, Any]
T = TypeVar("T")


class Damaged(Refusal):
    """Saved data that does not have the form in which it is written."""


def compact(data: object) -> str:
    # ASCII only: Safari then counts one byte a character against the quota.
    return json.dumps(data, separators=(",", ":"))


def canonical(data: object) -> str:
    """The same text for equal values."""
    return json.dumps(data, sort_keys=True)


def checked(value: object, kind: type[T], name: str) -> T:
    """The value, if it is exactly of this JSON type. A whole number counts as a float."""
    if kind is float and type(value) is int and abs(value) < 2**53:
        value = float(value)
    if type(value) is not kind:
        raise Damaged(_("The saved “{name}” is missing or damaged.", name=name))
    return value


def read(data: object, name: str, kind: type[T], default: T | None = None) -> T:
    """One field of an object. It may be absent only when a default is given."""
    return checked(checked(data, dict, name).get(name, default), kind, name)


def read_list(data: object, name: str, kind: type[T]) -> list[T]:
    """A list field whose items all have one type. An absent list is empty."""
    return [checked(item, kind, name) for item in read(data, name, list, [])]


def read_dict(data: object, name: str, kind: type[T]) -> dict[str, T]:
    """An object field whose values all have one type. An absent object is empty."""
    return {key: checked(item, kind, name) for key, item in read(data, name, dict, {}).items()}


def is_showable(name: str) -> bool:
    """False for a name with a control character or half a surrogate pair, as JSON can hold."""
    return not any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in name)

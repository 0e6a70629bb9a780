"""Reading JSON that came from a save, a file or a code, and so may hold anything."""

import json
from itertools import repeat
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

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


def checked(value: Any, form: type[T], name: str) -> T:
    """The value, if it has this form: a JSON type, or such as `list[tuple[str, int | None]]`."""
    sound: T = value if type(value) is form else _converted(value, form, name)
    return sound


def _converted(value: Any, form: Any, name: str) -> Any:
    outer, parts = get_origin(form), get_args(form)
    if form is Any:
        return value
    if form is float and type(value) is int and abs(value) < 2**53:
        return float(value)
    if outer is UnionType:
        return None if value is None else checked(value, parts[0], name)
    if outer is dict and type(value) is dict:
        return {key: checked(item, parts[1], name) for key, item in value.items()}
    if outer in (list, tuple) and type(value) is list:
        forms = parts[:1] * len(value) if outer is list or ... in parts else parts
        if len(forms) == len(value):
            return outer(map(checked, value, forms, repeat(name)))
    raise Damaged(_("The saved “{name}” is missing or damaged.", name=name))


def read(data: object, name: str, form: type[T], default: T | None = None) -> T:
    """One field of an object. It may be absent only when a default is given."""
    return checked(checked(data, dict, name).get(name, default), form, name)


def read_list(data: object, name: str, form: type[T]) -> list[T]:
    """A list field whose items all have one form. An absent list is empty."""
    return [checked(item, form, name) for item in read(data, name, list, [])]


def read_dict(data: object, name: str, form: type[T]) -> dict[str, T]:
    """An object field whose values all have one form. An absent object is empty."""
    return {key: checked(item, form, name) for key, item in read(data, name, dict, {}).items()}


def read_record(record_type: type[T], data: JsonObject, **given: object) -> T:
    """A dataclass or NamedTuple, with each field checked by its annotation. An absent field takes
    its default, so those that have none must be `given`."""
    forms = record_type.__annotations__
    names = (forms.keys() & data.keys()) - given.keys()
    return record_type(**{name: checked(data[name], forms[name], name) for name in names}, **given)


def is_showable(name: str) -> bool:
    """False for a name with a control character or half a surrogate pair, as JSON can hold."""
    return not any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in name)

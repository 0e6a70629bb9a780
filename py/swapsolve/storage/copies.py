"""The copies of one thing that tabs and devices have saved, and which of them are stale.

A copy lists the changes that it has seen: a version vector. One that has seen all of another's
changes, and more, replaces it. Copies that were changed apart both stay.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import NamedTuple, TypeVar

from swapsolve.core.messages import _
from swapsolve.core.saved import (
    Damaged,
    JsonObject,
    canonical,
    checked,
    is_showable,
    read,
    read_dict,
)

K = TypeVar("K")
V = TypeVar("V")
#: For each writer, the time of its latest change, in milliseconds.
Seen = Mapping[str, int]
LATEST_TIME = 10**14


class Copy(NamedTuple):
    seen: Seen
    #: Any JSON value; None once this copy is deleted.
    data: object
    name: str = ""
    #: Which of several copies it was shown as when it was saved, so that it stays that one.
    number: int = 0

    @property
    def time(self) -> int:
        return max(self.seen.values(), default=0)

    def replaces(self, other: "Copy") -> bool:
        return self.seen != other.seen and all(
            self.seen.get(writer, -1) >= time for writer, time in other.seen.items()
        )

    def to_json(self) -> JsonObject:
        return {key: value for key, value in self._asdict().items() if value or key == "data"}

    @classmethod
    def from_json(cls, data: object) -> "Copy":
        seen = read_dict(data, "seen", int)
        if not seen or not all(0 <= time < LATEST_TIME for time in seen.values()):
            raise Damaged(_("The time of a save is damaged."))
        value, name = checked(data, dict, "copies").get("data"), read(data, "name", str, "")
        if not is_showable(name):
            raise Damaged(_("The name of a save is damaged."))
        return cls(seen, value, name, read(data, "number", int, 0))


def read_copies(items: object) -> list[Copy]:
    return [Copy.from_json(item) for item in checked(items, list, "copies")]


def join_copies(ours: object, theirs: object) -> list[JsonObject]:
    """Every copy that no other replaces, once, newest first."""
    copies = read_copies(ours) + read_copies(theirs)
    fresh = [copy for copy in copies if not any(other.replaces(copy) for other in copies)]
    if len(fresh) > 1:
        distinct = {(copy.time, canonical(copy)): copy for copy in fresh}
        fresh = [distinct[key] for key in sorted(distinct, reverse=True)]
    return [copy.to_json() for copy in fresh]


def merged(one: Mapping[K, V], other: Mapping[K, V], join: Callable[[V, V], V]) -> dict[K, V]:
    """Every key of both, with `join` settling those that they share."""
    return {**one, **other, **{key: join(one[key], other[key]) for key in one.keys() & other}}


def seen_by_any(versions: Iterable[Seen]) -> Seen:
    return reduce(lambda one, other: merged(one, other, max), versions, {})


def changed(seen: Seen, writer: str, now: float) -> Seen:
    """With one more change, which is the latest even if the clock has been set back."""
    return {**seen, writer: max(int(now * 1000), max(seen.values(), default=0) + 1)}

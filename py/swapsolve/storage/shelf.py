"""Things that a player keeps, such as decks or class lists. Each has an id; its name is a field."""

from collections.abc import Callable
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, checked
from swapsolve.storage.copies import Copy, Seen, read_copies, seen_by_any
from swapsolve.storage.documents import Documents, Trouble
from swapsolve.storage.names import clean_name, unused_name
from swapsolve.storage.versions import id_from

T = TypeVar("T")

#: Between an id and the number of a second or third copy.
_TWIN = "~"


class ShelfFormat(NamedTuple, Generic[T]):
    """How one kind of kept thing is saved. Declare it beside the thing's own code."""

    name: str
    #: Raises a Refusal for data of the wrong form.
    read: Callable[[JsonObject], T]
    write: Callable[[T], JsonObject]
    #: Makes one of a newer and an older copy that were changed apart, with nothing of either
    #: hidden. None keeps both.
    join: Callable[[T, T], T | None] = lambda _newer, _older: None


class Kept(NamedTuple, Generic[T]):
    """A thing as it was when it was read or written."""

    id: str
    name: str
    value: T
    seen: Seen
    #: Whether another copy, changed apart from this one, is on the shelf beside it.
    has_twin: bool = False


class Shelf(Generic[T]):
    def __init__(self, documents: Documents, prefix: str, saved_as: ShelfFormat[T]) -> None:
        self._documents = documents
        self._prefix = prefix
        self._format = saved_as

    def ids(self, start: str = "") -> list[str]:
        """Without reading the things, and so without their twins."""
        return [name[len(self._prefix) :] for name in self._documents.names(self._prefix + start)]

    def all(self) -> list[Kept[T]]:
        """In order of name, and the newest first among namesakes."""
        things = (kept for thing_id in self.ids() for kept in self.copies(thing_id))
        return sorted(things, key=lambda kept: (kept.name.casefold(), -max(kept.seen.values())))

    def by_name(self) -> dict[str, Kept[T]]:
        """For showing: namesakes are told apart as "8C" and "8C (2)"."""
        things: dict[str, Kept[T]] = {}
        for kept in self.all():
            things[unused_name(kept.name, things)] = kept
        return things

    def get(self, thing_id: str) -> Kept[T] | None:
        """A twin's id means that copy alone, and a plain id the first that is left."""
        copies = self.copies(thing_id)
        return next((kept for kept in copies if _TWIN not in thing_id or kept.id == thing_id), None)

    def find(self, id_or_name: str) -> Kept[T] | None:
        """What a link names. A link from before things had ids holds the name at that time."""
        by_id = self.get(id_or_name)
        return by_id or self.by_name().get(id_or_name) or self.get(id_from(id_or_name))

    def copies(self, thing_id: str) -> list[Kept[T]]:
        """One, or several that were changed apart and that their format cannot join."""
        thing_id = thing_id.partition(_TWIN)[0]
        found: list[tuple[int, Kept[T]]] = []
        for copy, value in self._readable(self._prefix + thing_id):
            for at, (number, newer) in enumerate(found):
                whole = value if value == newer.value else self._format.join(newer.value, value)
                if whole is not None:
                    seen = seen_by_any([newer.seen, copy.seen])
                    found[at] = number, newer._replace(value=whole, seen=seen)
                    break
            else:
                found.append((copy.number, Kept(thing_id, copy.name, value, copy.seen)))
        return _numbered(found)

    def unjoined(self, thing_id: str) -> list[T]:
        """Each copy as it was saved."""
        return [value for _copy, value in self._readable(self._prefix + thing_id)]

    def add(self, name: str, value: T) -> Kept[T]:
        return self.put(self._documents.new_id(), value, name)

    def put(self, thing_id: str, value: T, name: str = "") -> Kept[T]:
        """Add or replace a thing with an id of its own, which every device would agree on."""
        return self.update(self.get(thing_id) or Kept(thing_id, name, value, {}), value, name=name)

    def update(self, kept: Kept[T], value: T, *, name: str | None = None) -> Kept[T]:
        """Save a change to `kept`. If it has changed elsewhere since, neither change is lost."""
        name = kept.name if name is None else name
        return self.save(kept._replace(name=name and clean_name(name), value=value))

    def remove(self, kept: Kept[T]) -> None:
        """Saving it again undoes this, and so does loading a backup that holds it."""
        name = self.document_name(kept.id)
        gone = Copy(self._documents.next_version(name, kept.seen), None)
        if all(copy.data is None or gone.replaces(copy) for copy in self._stored(name)):
            self._documents.remove(name)
        else:
            self._documents.save(name, {"copies": [gone.to_json()]})

    def save(self, kept: Kept[T]) -> Kept[T]:
        name, twin = self.document_name(kept.id), kept.id.partition(_TWIN)[2]
        seen = self._documents.next_version(name, kept.seen)
        copy = Copy(seen, self._format.write(kept.value), kept.name, int(twin or kept.has_twin))
        self._documents.worked_on.add(name)
        self._documents.save(name, {"copies": [copy.to_json()]})
        return kept._replace(seen=seen)

    def document_name(self, thing_id: str) -> str:
        return self._prefix + thing_id.partition(_TWIN)[0]

    def _stored(self, name: str) -> list[Copy]:
        return read_copies(self._documents.load(name).get("copies", []))

    def _readable(self, name: str) -> list[tuple[Copy, T]]:
        """A copy that is refused stays where it is, for an update that can read it."""
        copies, readable = [copy for copy in self._stored(name) if copy.data is not None], []
        for copy in copies:
            try:
                readable.append((copy, self._format.read(checked(copy.data, dict, "data"))))
            except Refusal:
                self._documents.troubles.add(Trouble.DAMAGED)
        if copies and not readable:
            self._documents.refused.add(name)
        return readable


def _numbered(found: list[tuple[int, Kept[T]]]) -> list[Kept[T]]:
    """Give twins their ids. Each keeps the number that it was last saved under, if it can."""
    places: dict[int, Kept[T]] = {}
    for wanted, kept in sorted(found, key=lambda pair: pair[0] < 1):
        number = next(number for number in count(max(wanted, 1)) if number not in places)
        twin_id = kept.id if number == 1 else f"{kept.id}{_TWIN}{number}"
        is_plain = number == 1 and len(found) == 1
        places[number] = kept if is_plain else kept._replace(id=twin_id, has_twin=len(found) > 1)
    return [places[number] for number in sorted(places)]

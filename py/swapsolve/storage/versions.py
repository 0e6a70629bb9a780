"""The version of the save format, and the steps that bring older saves up to it."""

from binascii import crc32
from collections.abc import Callable

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged, JsonObject, canonical, read
from swapsolve.storage.copies import Copy
from swapsolve.storage.joins import document_type

VERSION = 2
#: The types of document that a migration moves to another name, so that none is asked for by it.
MOVED = ("badge", "shelf")


class Newer(Refusal):
    """Saved by a later release, in a form that this one cannot know."""


def id_from(text: str) -> str:
    """An id that every device works out alike."""
    return f"{crc32(ascii(text).encode()):08x}"


def _first_copy(data: object, name: str = "") -> list[JsonObject]:
    # Equal copies on two devices become one, and unequal ones were changed apart.
    return [Copy({id_from(canonical([data, name])): 0}, data, name).to_json()]


def _to_version_2(name: str, data: JsonObject) -> tuple[str, JsonObject]:
    old_type = document_type(name)
    if old_type == "shelf":
        owner, _shelf, rest = name.partition(":shelf:")
        shelf, _colon, label = rest.partition(":")
        thing_id = read(data, "id", str, "") or read(data, "code", str, "") or id_from(label)
        return f"{owner}:kept:{shelf}:{thing_id}", {"copies": _first_copy(data, label)}
    if old_type == "game":
        game = {key: value for key, value in data.items() if key not in ("id", "slot", "title")}
        game |= {"counts_unknown": True} if data.get("counted") else {}
        return name, {"copies": _first_copy(game)}
    if old_type == "settings":
        return name, {key: _first_copy(value) for key, value in data.items()}
    if old_type in ("badge", "device", "tab"):
        name = name.removesuffix("badge") + "player" if old_type == "badge" else name
        # A name that someone chose outranks the one that a player starts with.
        return name, {key: [int(value != "Player"), value] for key, value in data.items()}
    return name, data


#: MIGRATIONS[n] takes a document's name and data from version n to version n + 1.
MIGRATIONS: dict[int, Callable[[str, JsonObject], tuple[str, JsonObject]]] = {1: _to_version_2}


def check_version(version: int) -> None:
    if version > VERSION:
        raise Newer(_("This was saved by a newer Swap & Solve. Update the game to open it."))
    if version < 1:
        raise Damaged(_("The saved version number is damaged."))


def upgraded(name: str, data: JsonObject, version: int) -> tuple[str, JsonObject]:
    check_version(version)
    for step in range(version, VERSION):
        name, data = MIGRATIONS[step](name, data)
    return name, data

"""The version of the save format, and the steps that bring older saves up to it."""

from collections.abc import Callable

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged, JsonObject

VERSION = 1

#: MIGRATIONS[n] rewrites a document, given its name, from version n to version n + 1.
MIGRATIONS: dict[int, Callable[[str, JsonObject], JsonObject]] = {}


class Newer(Refusal):
    """Saved by a later release, in a form that this one cannot know."""


def check_version(version: int) -> None:
    if version > VERSION:
        raise Newer("This was saved by a newer Swap & Solve. Update the game to open it.")
    if version < 1:
        raise Damaged("The saved version number is damaged.")


def upgraded(name: str, data: JsonObject, version: int) -> JsonObject:
    check_version(version)
    for step in range(version, VERSION):
        data = MIGRATIONS[step](name, data)
    return data

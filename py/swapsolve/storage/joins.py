"""The types of document, each with the one rule by which two copies of it join.

Every rule gives the same result in any order and any number of times. Each write goes through
one, whether it comes from this tab, was held while storage was full, or is in a backup.
"""

from collections.abc import Callable
from operator import or_
from typing import Any, NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, canonical, checked
from swapsolve.storage.copies import LATEST_TIME, join_copies, merged, read_copies

RECENT_GAMES = 30


class JoinRule(NamedTuple):
    """How to check and join one field. A document's fields join one by one."""

    #: Raises Damaged for a value of the wrong form.
    check_field: Callable[[Any], object]
    join_field: Callable[[Any, Any], object]
    trim: Callable[[JsonObject], JsonObject] = dict

    def check(self, data: JsonObject) -> JsonObject:
        for value in data.values():
            self.check_field(value)
        return data

    def join(self, ours: JsonObject, theirs: JsonObject) -> JsonObject:
        return self.trim(merged(ours, theirs, self.join_field))


def _count(value: object) -> None:
    if not 0 <= checked(value, int, "count") < LATEST_TIME:
        raise Damaged(_("A saved number is damaged."))


def _timed(value: object) -> None:
    pair = checked(value, list, "time")
    _count(pair[0] if len(pair) == 2 else None)


def _recent(games: JsonObject) -> JsonObject:
    """The latest games, and the latest at each table however old it is."""
    kept: JsonObject = {}
    slots = set()
    for game in sorted(games, key=lambda game: (games[game], game), reverse=True):
        slot = game.rpartition(":")[0]
        if len(kept) < RECENT_GAMES or ("/" not in slot and slot not in slots):
            kept[game] = games[game]
        slots.add(slot)
    return kept


_HIGHEST = JoinRule(_count, max)
#: Each field is [time, value], and the later one stands.
_LATEST = JoinRule(
    _timed, lambda *pairs: max(pairs, key=lambda pair: (pair[0], canonical(pair[1])))
)
_COPIES = JoinRule(read_copies, join_copies)

#: By the first part of a document's name, after any "p:ID:".
RULES = {
    "device": _LATEST,
    "tab": _LATEST,
    "player": _LATEST,
    "stars": JoinRule(_count, or_),
    "totals": JoinRule(
        lambda shares: _HIGHEST.check(checked(shares, dict, "totals")), _HIGHEST.join
    ),
    "settings": _COPIES,
    "kept": _COPIES,
    "game": _COPIES,
    "recent": JoinRule(_count, max, _recent),
}


def document_type(name: str) -> str:
    parts = name.split(":", 3)
    return parts[2] if parts[0] == "p" and len(parts) > 2 else parts[0]


def rule_for(name: str) -> JoinRule:
    if document_type(name) not in RULES:
        raise Damaged(_("“{name}” is not a known kind of save.", name=name[:40]))
    return RULES[document_type(name)]

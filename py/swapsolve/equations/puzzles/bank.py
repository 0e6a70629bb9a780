"""The frozen bank. Daily puzzles, short codes and worksheets index it, so it never changes."""

import json
import pkgutil
from datetime import date
from functools import cache

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.equations.puzzles.puzzle import PuzzleKind

BANK_FILE = "bank_v1.json"
#: Puzzles of each kind at each level, and in each variation's practice set.
SHELF_SIZE = 40
PRACTICE_SIZE = 6

_DAILY_SHELVES = (
    (PuzzleKind.WRITE, 2),
    (PuzzleKind.SAFE, 3),
    (PuzzleKind.WRITE, 4),
    (PuzzleKind.SAFE, 2),
    (PuzzleKind.WRITE, 3),
    (PuzzleKind.SAFE, 4),
)


@cache
def _shelves() -> dict[str, list[JsonObject]]:
    shelves: dict[str, list[JsonObject]] = json.loads(
        pkgutil.get_data(__package__, BANK_FILE) or b""
    )
    return shelves


def shelf_name(kind: PuzzleKind, level: int) -> str:
    return f"{kind}-{level}"


def practice_shelf_name(variation: str) -> str:
    return f"practice-{variation}"


def _deal(shelf: str, index: int) -> JsonObject:
    deals = _shelves().get(shelf, [])
    if not 0 <= index < len(deals):
        raise Refusal(
            _("There is no such puzzle. The link may be cut off, or from a newer version.")
        )
    return deals[index]


def banked_deal(kind: PuzzleKind, level: int, index: int) -> JsonObject:
    return _deal(shelf_name(kind, level), index)


def has_practice(variation: str) -> bool:
    """A variation that is newer than the bank has no set in it."""
    return practice_shelf_name(variation) in _shelves()


def practice_deal(variation: str, index: int) -> JsonObject:
    """From the set for a variation's name, such as "base". The easiest come first."""
    return _deal(practice_shelf_name(variation), index)


def daily_deal(day: date) -> JsonObject:
    turn, shelf = divmod(day.toordinal(), len(_DAILY_SHELVES))
    return banked_deal(*_DAILY_SHELVES[shelf], turn % SHELF_SIZE)

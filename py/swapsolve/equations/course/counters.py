"""What has been written so far, as a row of counters."""

import re
from fractions import Fraction
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.rules.cubes import plain

MOST_COUNTERS = 24


class Counter(NamedTuple):
    #: The digit that brought it, for its colour. Equal groups take turns as "1" and "2".
    digit: str
    is_taken_away: bool = False


def counters_for(text: str) -> tuple[Counter, ...] | None:
    """Those that are left, and then those taken away. None for what counters cannot show."""
    text = plain(text).replace(" ", "").rstrip("+-x/(")
    if re.fullmatch(r"(\d([+-]\d)*)?", text):
        row = _added_and_taken(text)
    elif groups := re.fullmatch(r"(\d)x(\d)", text):
        count, size = map(int, groups.groups())
        row = [Counter("12"[group % 2]) for group in range(count) for _place in range(size)]
    elif share := re.fullmatch(r"(\d)/([1-9])", text):
        whole, (each, over) = share[1], divmod(int(share[1]), int(share[2]))
        row = None if over else [Counter(whole, place >= each) for place in range(int(whole))]
    else:
        row = _all_alike(text + ")" * (text.count("(") - text.count(")")))
    return tuple(row) if row is not None and len(row) <= MOST_COUNTERS else None


def _added_and_taken(text: str) -> list[Counter] | None:
    kept: list[str] = []
    taken: list[str] = []
    for sign, digit in re.findall(r"([+-]?)(\d)", text):
        if sign != "-":
            kept, taken = kept + [digit] * int(digit), []
        elif (left := len(kept) - int(digit)) >= 0:
            kept, taken = kept[:left], kept[left:] + taken
        else:
            return None
    return [*map(Counter, kept), *(Counter(digit, True) for digit in taken)]


def _all_alike(text: str) -> list[Counter] | None:
    if not re.fullmatch(r"[-+x/()\d]*", text):
        return None
    try:
        value = value_of(text)
    except Refusal:
        return None
    fits = isinstance(value, Fraction | int) and value in range(MOST_COUNTERS + 1)
    return [Counter("2")] * int(str(value)) if fits else None

"""Changes that keep an input's outer form, so that they reach the checks behind it."""

import json
import re
from collections.abc import Iterator
from random import Random

from fuzz.target import bytes_of, json_bytes, text_of

_ODD_TEXTS = (
    *"0123456789+-x/*^√!()=.,:;&%?#|>\"'\\ \n\t\0",
    *("", "-1", "99", "9" * 30, "9" * 5000, "1e999", "nan", "²", "①", "٣", "９", "½", "ß", "İ"),
    *("😀", "\ud83d", "\u200b", "\ufeff", "\x1f", "%00", "%ff", "<b>", "=1+1", "9*(9*9)", "0/0"),
    *("SC", "rT", "D", "red:", "draw", "claim", "keep:", "0001-01-01", "9999-12-31"),
)
_ODD_VALUES = (None, True, False, 0, 1, -1, 2, 7, 99, 2**31, 10**30, 10**400, 0.5, 1e308)
_ODD_SHAPES = (float("nan"), float("inf"), "", "x", [], [[]], [None], [""], [-1], {}, {"": None})
_PIECE = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)


def mutated(data: bytes, random: Random) -> bytes:
    """JSON has one value changed. Anything else is changed as text."""
    try:
        tree = json.loads(data)
    except (ValueError, RecursionError):
        tree = None
    if isinstance(tree, dict) and tree:
        _change_tree(tree, random)
        return json_bytes(tree)
    text = _changed_text(text_of(data), random)
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return bytes_of(text)


def _changed_text(text: str, random: Random) -> str:
    pieces = _PIECE.findall(text) or [""]
    start = random.randrange(len(pieces))
    end = start + random.choice((0, 1, 1, 1, 2, 5))
    pieces[start:end] = random.choice(
        (
            [],
            [random.choice(_ODD_TEXTS)],
            [random.choice(_ODD_TEXTS)],
            [random.choice(pieces)],
            pieces[start:end] * random.choice((2, 3, 12, 400)),
        )
    )
    return "".join(pieces)


def _change_tree(tree: dict, random: Random) -> None:
    places = list(_places(tree))
    holder, key = random.choice(places)
    value, chance = holder[key], random.random()
    if chance < 0.1:
        del holder[key]
    elif chance < 0.2:
        other, other_key = random.choice(places)
        holder[key] = json.loads(json.dumps(other[other_key]))
    elif chance < 0.25 and isinstance(key, str):
        holder[_changed_text(key, random)] = holder.pop(key)
    elif chance < 0.8 and isinstance(value, str):
        holder[key] = _changed_text(value, random)
    elif chance < 0.6 and isinstance(value, list):
        holder[key] = random.choice((value * 2, value * 40, value[::-1], value[1:]))
    elif chance < 0.8 and isinstance(value, int | float):
        holder[key] = random.choice(_ODD_VALUES)
    else:
        holder[key] = random.choice(_ODD_VALUES + _ODD_SHAPES)


def _places(holder: dict | list) -> Iterator[tuple[dict | list, str | int]]:
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])

"""Pupils, their saved form, and telling which pupil a typed name means."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, read, read_list
from swapsolve.storage.names import clean_name
from swapsolve.storage.shelf import ShelfFormat

MOST_PUPILS = 200
LONGEST_NAME = 60


class Pupil(NamedTuple):
    name: str
    team: str = ""


def pupil_name(text: str) -> str:
    return clean_name(text, LONGEST_NAME)


def pupils_to_json(pupils: Iterable[Pupil]) -> JsonObject:
    return {"pupils": [pupil._asdict() if pupil.team else {"name": pupil.name} for pupil in pupils]}


def pupils_from_json(data: JsonObject) -> tuple[Pupil, ...]:
    items = read_list(data, "pupils", dict)
    if not 0 < len(items) <= MOST_PUPILS:
        raise Damaged(_("A saved class list is damaged."))
    return tuple(map(pupil_from_json, items))


def pupil_from_json(item: JsonObject) -> Pupil:
    team = read(item, "team", str, "")
    return Pupil(pupil_name(read(item, "name", str)), team and pupil_name(team))


CLASS_LISTS = ShelfFormat[tuple[Pupil, ...]]("class-lists", pupils_from_json, pupils_to_json)


def teams_of(pupils: Iterable[Pupil]) -> list[str]:
    return sorted({pupil.team for pupil in pupils if pupil.team}, key=str.casefold)


@lru_cache(maxsize=1024)
def words_of(text: str) -> tuple[str, ...]:
    """The words in lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub("['’´`]", "", text.casefold()))
    plain = re.sub(r"[\u0300-\u036f\u0640\u064b-\u0655]", "", letters)
    return tuple(re.sub(r"[\s!-/:-@\[-`{-~]+", " ", plain).split())


def pupils_fitting(typed: str, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Those whom a name fits best."""
    words = words_of(typed)
    sharing = (pupil for pupil in pupils if not set(words).isdisjoint(words_of(pupil.name)))
    names = {pupil: words_of(pupil.name) for pupil in sharing}
    for found in (
        [pupil for pupil in pupils if pupil.name.casefold() == typed.casefold()],
        [pupil for pupil, name in names.items() if sorted(name) == sorted(words)],
        [pupil for pupil, name in names.items() if _is_short_for(words, name)],
        [pupil for pupil, name in names.items() if _is_short_for(name, words)],
    ):
        if found:
            return found
    return []


def _is_short_for(short: Sequence[str], full: Sequence[str]) -> bool:
    """Whether each word is one of the full name's or an initial, and not all are initials."""
    whole = [word for word in short if word in full]
    initials = {word[0] for word in full if word not in whole}
    return bool(whole) and all(word in full or word in initials for word in short)

"""Telling which pupil of a class list each hand-in is from, with no guessing."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from swapsolve.classroom.assignments.entry import HandIn
from swapsolve.classroom.rosters.pupils import Pupil, pupils_fitting, words_of
from swapsolve.core.saved import JsonObject, read_dict
from swapsolve.storage.shelf import ShelfFormat

#: What a teacher has said for one class: each hand-in's `author`, and the pupil's name or NOBODY.
Ties = Mapping[str, str]
NOBODY = ""


def _read_ties(data: JsonObject) -> Ties:
    return read_dict(data, "ties", str)


#: The id of a class's ties is that of its list.
TIES = ShelfFormat[Ties](
    "hand-in-ties", _read_ties, lambda ties: {"ties": ties}, lambda newer, older: {**older, **newer}
)


class Matcher:
    def __init__(self, pupils: Sequence[Pupil], ties: Ties) -> None:
        self.pupils = pupils
        self._names = {pupil.name for pupil in pupils}
        self._ties = {who: name for who, name in ties.items() if name in self._names or not name}
        #: The pupils whom each name is known to mean: by the list, or because the teacher said so.
        self._meant: dict[tuple[str, ...], set[str]] = {}
        for pupil in pupils:
            self._meant.setdefault(_key(pupil.name), set()).add(pupil.name)
        for author, name in self._ties.items():
            self._meant.setdefault(_key(author.partition(" ")[2]), set()).add(name)
        self._fitting = lru_cache(maxsize=None)(lambda name: pupils_fitting(name, pupils))

    def match(self, hand_ins: Iterable[HandIn]) -> dict[str, str]:
        """For each author in one assignment who is known, the pupil's name or NOBODY."""
        names = {hand_in.author: hand_in.name for hand_in in hand_ins}
        tied = {author: self._ties[author] for author in names if author in self._ties}
        known = {author: self._known(name) for author, name in names.items() if author not in tied}
        # Two pieces of work for one pupil may be a namesake's, so the teacher is asked.
        claims = Counter([*tied.values(), *known.values()])
        return tied | {author: name for author, name in known.items() if name and claims[name] == 1}

    def likely(self, typed: str) -> list[str]:
        """Whom to suggest for a name such as "ada" or "Ada L."."""
        meant = sorted(self._meant.get(_key(typed), set()) - {NOBODY})
        return list(dict.fromkeys([*meant, *(pupil.name for pupil in self._fitting(typed))]))

    def _known(self, typed: str) -> str | None:
        meant = self._meant.get(_key(typed), set())
        if len(meant) != 1:
            return None
        [name] = meant
        # That "Sam" was Sam Ng last week says nothing while there is also a Sam Li.
        is_shared = _key(name) != _key(typed) and len(self._fitting(typed)) > 1
        has_namesake = f"{name} (2)" in self._names
        return None if is_shared or has_namesake else name


@lru_cache(maxsize=1024)
def _key(name: str) -> tuple[str, ...]:
    """The same whatever the case, the accents and the order of the words."""
    return tuple(sorted(words_of(name))) or (name,)

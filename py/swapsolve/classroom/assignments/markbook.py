"""The assignments that a teacher has set, each with the work that was handed in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from swapsolve.classroom.assignments.assignment import Assignment
from swapsolve.classroom.assignments.copies import joined
from swapsolve.classroom.assignments.hand_in import read_hand_ins
from swapsolve.classroom.assignments.short_code import read_code, write_code
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.rosters.pupils import MOST_PUPILS
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, read
from swapsolve.storage.names import LONGEST_NAME
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import Kept, Kind


@dataclass(frozen=True)
class Entry:
    code: str
    #: The day it was set, as 2030-01-31.
    day: str
    class_list: str = ""
    #: Each work's JSON, as a class's compresses well together, or the code that was handed in.
    hand_ins: tuple[str | JsonObject, ...] = ()

    @classmethod
    def from_json(cls, data: JsonObject) -> "Entry":
        return cls(
            write_code(read_code(read(data, "code", str))),
            read(data, "day", str),
            read(data, "class_list", str, ""),
            tuple(read(data, "hand_ins", list, [])),
        )

    def to_json(self) -> JsonObject:
        return {**vars(self), "hand_ins": list(self.hand_ins)}

    @property
    def works(self) -> list[Work]:
        return [work for work in map(self._read, self.hand_ins) if work]

    def with_works(self, works: Iterable[Work]) -> "Entry":
        """These in place of its own. Copies of one pupil's work are joined."""
        latest = joined(works, lambda work: work.signature)
        if len(latest) > MOST_PUPILS:
            raise Refusal(f"One assignment takes {MOST_PUPILS} hand-ins at most.")
        # What cannot be read here is kept all the same: a newer version may have written it.
        unread = (text for text in self.hand_ins if not self._read(text))
        return replace(self, hand_ins=(*unread, *map(Work.to_json, latest)))

    def joined(self, older: "Entry") -> "Entry | None":
        both = Entry(
            self.code,
            min(self.day, older.day),
            self.class_list or older.class_list,
            self.hand_ins + tuple(one for one in older.hand_ins if one not in self.hand_ins),
        )
        try:
            return both.with_works(both.works)
        except Refusal:
            return None

    def _read(self, saved: str | JsonObject) -> Work | None:
        try:
            work = read_hand_ins(saved)[0] if isinstance(saved, str) else Work.from_json(saved)
        except Refusal:
            return None
        return work if isinstance(work, Work) and work.code == self.code else None


#: An entry's id is its code, so any device can take in work for it.
ENTRIES = Kind[Entry]("assignments", Entry.from_json, Entry.to_json, Entry.joined)


class Markbook:
    def __init__(self, profile: Profile, today: str) -> None:
        self.shelf = profile.shelf(ENTRIES)
        self._today = today

    def entries(self) -> dict[str, Kept[Entry]]:
        """By title, newest first."""
        entries = self.shelf.by_name().items()
        return dict(sorted(entries, key=lambda item: item[1].value.day, reverse=True))

    def entry(self, code: str) -> Entry:
        """The one for a code, new if need be."""
        kept = self.shelf.get(code)
        return kept.value if kept else Entry(code, self._today)

    def keep(self, assignment: Assignment, entry: Entry) -> None:
        if kept := self.shelf.get(entry.code):
            self.shelf.update(kept, entry)
        else:
            self.shelf.add(assignment.title[:LONGEST_NAME], entry, thing_id=entry.code)

    def add(self, assignment: Assignment, works: Iterable[Work] = ()) -> None:
        entry = self.entry(assignment.code)
        self.keep(assignment, entry.with_works([*entry.works, *works]))

    def take_out(self, assignment: Assignment, unwanted: Work) -> None:
        entry = self.entry(assignment.code)
        others = (work for work in entry.works if work.signature != unwanted.signature)
        self.keep(assignment, entry.with_works(others))

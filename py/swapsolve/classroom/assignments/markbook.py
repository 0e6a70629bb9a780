"""The assignments that a teacher has set, each with the work that was handed in."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from swapsolve.classroom.assignments.assignment import Assignment, read_assignment
from swapsolve.classroom.assignments.copies import joined
from swapsolve.classroom.assignments.hand_in import read_hand_ins, write_hand_in
from swapsolve.classroom.assignments.short_code import read_code, write_code
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.rosters.pupils import MOST_PUPILS
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, read, read_list
from swapsolve.storage.names import LONGEST_NAME, unused_name
from swapsolve.storage.profile import Profile


@dataclass(frozen=True)
class Entry:
    code: str
    #: The day it was set, as 2030-01-31.
    day: str
    class_list: str = ""
    #: Kept as the codes that were handed in, which take half the room of their JSON.
    hand_ins: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, data: JsonObject) -> "Entry":
        return cls(
            write_code(read_code(read(data, "code", str))),
            read(data, "day", str),
            read(data, "class_list", str, ""),
            tuple(read_list(data, "hand_ins", str)),
        )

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
        return replace(self, hand_ins=(*unread, *map(write_hand_in, latest)))

    def _read(self, text: str) -> Work | None:
        try:
            work = read_hand_ins(text)[0]
        except Refusal:
            return None
        return work if isinstance(work, Work) and work.code == self.code else None


class Markbook:
    def __init__(self, profile: Profile, today: str) -> None:
        self.shelf = profile.shelf("assignments")
        self._today = today

    def entries(self) -> dict[str, Entry]:
        """By title, newest first."""
        entries = self.shelf.all(Entry.from_json).items()
        return dict(sorted(entries, key=lambda item: item[1].day, reverse=True))

    def entry(self, code: str) -> Entry:
        """The one for a code, new if need be, so that any device can take in work."""
        copies = [entry for entry in self.entries().values() if entry.code == code]
        if len(copies) > 1:
            # Merging a backup from another device keeps both copies.
            hand_ins = dict.fromkeys(text for copy in copies for text in copy.hand_ins)
            class_list = next((copy.class_list for copy in copies if copy.class_list), "")
            whole = replace(copies[0], class_list=class_list, hand_ins=tuple(hand_ins))
            return whole.with_works(whole.works)
        return copies[0] if copies else Entry(code, self._today)

    def join_copies(self) -> None:
        """Leave one entry for each code, or deleting a seeming double would lose its hand-ins."""
        for code, copies in Counter(entry.code for entry in self.entries().values()).items():
            if copies > 1:
                with suppress(Refusal):
                    self.add(read_assignment(code))

    def keep(self, assignment: Assignment, entry: Entry) -> None:
        titles = [title for title, other in self.entries().items() if other.code == entry.code]
        fresh = unused_name(assignment.title[:LONGEST_NAME], self.shelf.names())
        self.shelf.put(titles[0] if titles else fresh, vars(entry))
        for title in titles[1:]:
            self.shelf.remove(title)

    def add(self, assignment: Assignment, works: Iterable[Work] = ()) -> None:
        entry = self.entry(assignment.code)
        self.keep(assignment, entry.with_works([*entry.works, *works]))

    def take_out(self, assignment: Assignment, unwanted: Work) -> None:
        entry = self.entry(assignment.code)
        others = (work for work in entry.works if work.signature != unwanted.signature)
        self.keep(assignment, entry.with_works(others))

"""An assignment in the markbook, with its hand-ins. Nothing here needs a game's rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import reduce
from itertools import filterfalse
from typing import NamedTuple

from swapsolve.classroom.assignments.marks import MARKS_FORM, Mark, read_marks
from swapsolve.classroom.assignments.short_code import label_of, read_code, write_code
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.core.messages import Message, _
from swapsolve.core.saved import Damaged, JsonObject, is_showable, read, read_dict, read_list
from swapsolve.storage.copies import merged
from swapsolve.storage.versions import id_from

_VERSION = 2
#: Earlier than any hand-in.
_NEVER = -1
_SKILLS = {skill.value: skill for skill in Skill}


class HandIn(NamedTuple):
    """Work that has been marked. Its moves are unpacked only to be watched."""

    work_id: str
    name: str
    time: int
    #: As `write_marks` gives them.
    marks_text: str
    #: As `write_hand_in` gives it.
    text: str
    #: The id of the class list that it is filed under, if any.
    class_list: str = ""

    @property
    def author(self) -> str:
        """Whose work it says it is. Under another name, a copy must not displace the original."""
        return f"{self.work_id} {self.name.casefold()}"

    @property
    def marks(self) -> tuple[Mark, ...]:
        return read_marks(self.marks_text)


_FIELD_TYPES = [str, str, int, str, str, str]


def joined_marks(hand_ins: Iterable[HandIn]) -> tuple[Mark, ...]:
    """One pupil's best at each puzzle, with the highest counts."""
    return reduce(
        lambda ours, theirs: tuple(map(Mark.joined, ours, theirs)), (one.marks for one in hand_ins)
    )


@dataclass(frozen=True)
class Entry:
    code: str
    #: When it was set, or first taken in.
    day: date
    #: Whether it was set here. Taking work in, as a pupil might their own, does not make it so.
    is_set: bool = False
    #: The id of the list that is chosen, under which new hand-ins are filed.
    class_list: str = ""
    hand_ins: tuple[HandIn, ...] = ()
    #: What an earlier version kept, until it has been marked: a code, or a work's JSON.
    unmarked: tuple[str | JsonObject, ...] = ()
    #: Each puzzle's, once any work is in. With these the gradebook need load no game.
    skills: tuple[Skill, ...] = ()
    #: So that another device's copy cannot bring work back. By the id of an author: how often the
    #: teacher has taken their work out or put it back, and the time up to which it is now out.
    taken_out: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @classmethod
    def from_json(cls, data: JsonObject) -> "Entry":
        picks = read_code(read(data, "code", str))
        day, class_list = _day(read(data, "day", str)), read(data, "class_list", str, "")
        if read(data, "v", int, 1) < _VERSION:
            # Lists went by name, and the id of each such list was made from its name.
            old = tuple(read(data, "hand_ins", list, []))
            return cls(write_code(picks), day, True, class_list and id_from(class_list), (), old)
        hand_ins = tuple(_hand_in(row, len(picks)) for row in read(data, "hand_ins", list))
        is_set, unmarked = read(data, "is_set", bool), tuple(read(data, "unmarked", list))
        skills = tuple(_SKILLS[name] for name in read_list(data, "skills", str) if name in _SKILLS)
        if hand_ins and len(skills) != len(picks):
            raise Damaged(_("That work is damaged."))
        out = read_dict(data, "taken_out", tuple[int, int])
        return cls(write_code(picks), day, is_set, class_list, hand_ins, unmarked, skills, out)

    def to_json(self) -> JsonObject:
        data = {"v": _VERSION, **vars(self), "day": self.day.isoformat()}
        return {name: value for name, value in data.items() if value or name != "taken_out"}

    @property
    def caption(self) -> Message:
        return _("{code} · {day}", code=label_of(self.code), day=self.day)

    @property
    def size(self) -> int:
        """How many pupils have handed in."""
        return len({hand_in.author for hand_in in self.hand_ins}) + len(self.unmarked)

    @property
    def classes(self) -> set[str]:
        """The ids of the lists that work is filed under."""
        return {hand_in.class_list for hand_in in self.hand_ins} - {""}

    def adds_to(self, new: HandIn) -> bool:
        """False for a hand-in that has nothing in it that is not here already."""
        earlier = [one for one in self.hand_ins if one.author == new.author]
        return not earlier or joined_marks(earlier) != joined_marks([*earlier, new])

    def with_hand_in(self, new: HandIn) -> "Entry":
        """A pupil's earlier hand-in stays only while it holds something that the new one lacks."""
        if self._is_out(new) or not self.adds_to(new):
            return self
        earlier = [one for one in self.hand_ins if one.author == new.author]
        spent = [one for one in earlier if joined_marks([new, one]) == new.marks]
        new = new._replace(class_list=earlier[0].class_list) if earlier else new
        return replace(self, hand_ins=(*(one for one in self.hand_ins if one not in spent), new))

    def without(self, author: str) -> "Entry":
        """Take a pupil's work out. What they do later may still come in."""
        times = [one.time for one in self.hand_ins if one.author == author]
        return self._out_up_to(author, max(times)) if times else self

    def allowing(self, hand_in: HandIn) -> "Entry":
        """For work that the teacher takes in again, or puts back."""
        return self._out_up_to(hand_in.author, _NEVER) if self._is_out(hand_in) else self

    def joined(self, older: "Entry") -> "Entry":
        both = replace(
            self,
            day=min(self.day, older.day),
            is_set=self.is_set or older.is_set,
            class_list=self.class_list or older.class_list,
            skills=self.skills or older.skills,
            unmarked=(*self.unmarked, *(one for one in older.unmarked if one not in self.unmarked)),
        )
        both = reduce(Entry.with_hand_in, older.hand_ins, both._with_taken_out(older.taken_out))
        # One device may have chosen the class while the other took work in.
        filed = (
            one._replace(class_list=one.class_list or both.class_list) for one in both.hand_ins
        )
        return replace(both, hand_ins=tuple(filed))

    def _is_out(self, hand_in: HandIn) -> bool:
        return hand_in.time <= self.taken_out.get(id_from(hand_in.author), (0, _NEVER))[1]

    def _out_up_to(self, author: str, time: int) -> "Entry":
        changes, _time = self.taken_out.get(id_from(author), (0, _NEVER))
        return self._with_taken_out({id_from(author): (changes + 1, time)})

    def _with_taken_out(self, other: Mapping[str, tuple[int, int]]) -> "Entry":
        """For each author, the teacher's later word stands."""
        entry = replace(self, taken_out=merged(self.taken_out, other, max))
        return replace(entry, hand_ins=tuple(filterfalse(entry._is_out, self.hand_ins)))


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Damaged(_("That work is damaged.")) from None


def _hand_in(row: object, puzzles: int) -> HandIn:
    if isinstance(row, list) and list(map(type, row)) == _FIELD_TYPES:
        hand_in = HandIn(*row)
        has_marks = hand_in.marks_text.count(" ") == puzzles - 1
        has_name = hand_in.name.isprintable() or is_showable(hand_in.name)
        if has_name and has_marks and MARKS_FORM.fullmatch(hand_in.marks_text):
            return hand_in
    raise Damaged(_("That work is damaged."))

"""The assignments that a teacher has set, with the work that was handed in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce

from swapsolve.classroom.assignments.entry import Entry, HandIn
from swapsolve.classroom.assignments.jobs import Marked
from swapsolve.classroom.assignments.matching import TIES, Matcher, Ties
from swapsolve.classroom.assignments.report import Report, report_on
from swapsolve.classroom.assignments.short_code import is_typeable, label_of
from swapsolve.classroom.rosters.pupils import CLASS_LISTS, MOST_PUPILS
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import ShelfFormat
from swapsolve.storage.versions import id_from

#: Several classes may be set one code.
MOST_HAND_INS = 5 * MOST_PUPILS

ENTRIES = ShelfFormat[Entry]("assignments", Entry.from_json, Entry.to_json, Entry.joined)


def entry_id(code: str) -> str:
    """It follows from the code, so any device can take in work for the same entry."""
    return code if is_typeable(code) else id_from(code)


def was_set_here(profile: Profile, code: str) -> bool:
    """Whether this player set the assignment. Joining it, or taking work in, does not count."""
    kept = profile.shelf(ENTRIES).get(entry_id(code))
    return bool(kept and kept.value.is_set and kept.value.code == code)


class Markbook:
    def __init__(self, profile: Profile, today: str) -> None:
        self.shelf = profile.shelf(ENTRIES)
        self.lists = profile.shelf(CLASS_LISTS)
        self._ties = profile.shelf(TIES)
        self._documents = profile.documents
        self._today = today

    # Reading.

    def entries(self) -> list[Entry]:
        """Newest first."""
        kept = (kept for one in self.shelf.ids() for kept in self.shelf.copies(one))
        return sorted((one.value for one in kept), key=lambda entry: entry.day, reverse=True)

    def entry(self, code: str) -> Entry:
        """The one for a code, new if need be."""
        kept = self.shelf.get(entry_id(code))
        return kept.value if kept else Entry(code, date.fromisoformat(self._today))

    def class_names(self) -> dict[str, str]:
        """By the id of each list."""
        return {kept.id: name for name, kept in self.lists.by_name().items()}

    def matcher(self, list_id: str) -> Matcher | None:
        """None for no list, or one that has been deleted."""
        pupils = self.lists.get(list_id) if list_id else None
        return Matcher(pupils.value, self._ties_of(list_id)) if pupils else None

    def report(self, entry: Entry, list_id: str | None = None) -> Report:
        """On one class's work, by default the chosen one's. With no list, on everyone's."""
        list_id = entry.class_list if list_id is None else list_id
        matcher = self.matcher(list_id)
        shown = [one for one in entry.hand_ins if not matcher or one.class_list == list_id]
        return report_on(shown, matcher)

    # Changing. Each is stored whole, or raises a Refusal and changes nothing.

    def set_assignment(self, code: str, list_id: str | None = None) -> None:
        """Note that it is set here and, given a list's id, for which class."""
        with self._documents.together():
            self._keep(replace(self.entry(code), is_set=True))
            if list_id is not None:
                self.choose_list(code, list_id)

    def take_in(self, found: Sequence[Marked], only: str = "") -> list[Refusal | None]:
        """For each, why it was not taken in. `only` is the code that the teacher is collecting:
        work on another is then taken only if this markbook has that assignment."""
        entries = {code: self.entry(code) for code in {one.code for one in found}}
        before, known = dict(entries), self.shelf.ids() if only else []
        refusals: list[Refusal | None] = []
        for marked in found:
            code = marked.code
            is_foreign = only not in ("", code) and entry_id(code) not in known
            refusals.append(_why_not(entries[code], marked.hand_in, is_foreign))
            if refusals[-1] is None:
                list_id = self._class_of(entries[code], marked.hand_in)
                entries[code] = _filed_in(entries[code].allowing(marked.hand_in), marked, list_id)
        self._keep(*(entry for code, entry in entries.items() if entry is not before[code]))
        return refusals

    def take_out(self, code: str, authors: Iterable[str]) -> None:
        self._keep(reduce(Entry.without, authors, self.entry(code)))

    def put_back(self, was: Entry, hand_ins: Iterable[HandIn]) -> None:
        entry = replace(self.entry(was.code), skills=was.skills)
        for hand_in in hand_ins:
            entry = entry.allowing(hand_in).with_hand_in(hand_in)
        self._keep(entry)

    def choose_list(self, code: str, list_id: str) -> None:
        """Choose a class, or with "" none. Work that fits the class it is under stays there."""
        entry, staying = self.entry(code), set[str]()
        # With several classes, choosing none is a look at them all.
        is_switching_off = not list_id and entry.classes == {entry.class_list}
        if not is_switching_off:
            for other in entry.classes:
                staying |= _fitting(self.report(entry, other))
        hand_ins = tuple(
            one if one.author in staying else one._replace(class_list=list_id)
            for one in entry.hand_ins
        )
        self._keep(replace(entry, class_list=list_id, hand_ins=hand_ins))

    def tie(self, list_id: str, pupils: Mapping[str, str]) -> None:
        """Say, for each hand-in's `author`, which pupil it is. Their name is known from then on."""
        with self._documents.together():
            self._ties.put(list_id, {**self._ties_of(list_id), **pupils})

    def keep_marks(self, code: str, found: Iterable[tuple[object, Marked | Refusal]]) -> None:
        """Take what `mark_saved` gave. What cannot be read here stays as it is."""
        entry = before = self.entry(code)
        for saved, marked in found:
            if isinstance(marked, Marked) and marked.code == code and saved in entry.unmarked:
                rest = tuple(other for other in entry.unmarked if other != saved)
                entry = _filed_in(replace(entry, unmarked=rest), marked, entry.class_list)
        if entry is not before:
            self._keep(entry, may_wait=True)

    def _ties_of(self, list_id: str) -> Ties:
        kept = self._ties.get(list_id)
        return kept.value if kept else {}

    def _class_of(self, entry: Entry, hand_in: HandIn) -> str:
        """The chosen class, unless this is plainly late work from another that did the code."""
        others = entry.classes - {entry.class_list}
        chosen = self.matcher(entry.class_list) if others else None
        if not others or (chosen and chosen.likely(hand_in.name)):
            return entry.class_list
        matchers = {other: self.matcher(other) for other in others}
        own = [other for other, one in matchers.items() if one and one.match([hand_in])]
        return own[0] if len(own) == 1 else entry.class_list

    def _keep(self, *entries: Entry, may_wait: bool = False) -> None:
        with self._documents.together(may_wait=may_wait):
            for entry in entries:
                self.shelf.put(entry_id(entry.code), entry)


def _filed_in(entry: Entry, marked: Marked, list_id: str) -> Entry:
    filed = marked.hand_in._replace(class_list=list_id)
    return replace(entry, skills=marked.skills).with_hand_in(filed)


def _fitting(report: Report) -> set[str]:
    """The authors who are matched, or who may well be a pupil that is missing."""
    lines = [line for line in report.lines if line.pupil]
    lines += [line for line, likely in report.to_match if set(likely) & set(report.missing)]
    return {author for line in lines for author in line.authors}


def _why_not(entry: Entry, hand_in: HandIn, is_foreign: bool) -> Refusal | None:
    name = hand_in.name
    if is_foreign:
        reason = _(
            "The work from {name} is on another assignment, {code}, which was not set here.",
            name=name,
            code=label_of(entry.code),
        )
        return Refusal(reason, "foreign")
    if not entry.adds_to(hand_in):
        return Refusal(_("The work from {name} is in already.", name=name), "repeated")
    if len(entry.hand_ins) >= MOST_HAND_INS:
        reason = _("One assignment takes {most:,} hand-ins at most.", most=MOST_HAND_INS)
        return Refusal(reason, "oversized")
    return None

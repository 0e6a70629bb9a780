"""The work that pupils have done on this profile. It outlasts the saved games that it came from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from swapsolve.classroom.assignments.assignment import Assignment, read_assignment
from swapsolve.classroom.assignments.marks import Status, mark
from swapsolve.classroom.assignments.mistakes import known_kind
from swapsolve.classroom.assignments.task import Task
from swapsolve.classroom.assignments.work import Attempt, Struggle, Work
from swapsolve.classroom.rosters.pupils import pupil_name
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.play.ideas import LED
from swapsolve.storage.profile import Profile
from swapsolve.storage.record import GameRecord, Note
from swapsolve.storage.shelf import ShelfFormat
from swapsolve.storage.versions import id_from

#: What the table counts, in the notes of a saved game.
RESTARTS, UNDOS, DEAD_ENDS = Note("restarts", 0), Note("undos", 0), Note("dead-ends", 0)
#: An id is this, four characters that stand for its code, and eight of its own.
_ID_START = "w"


def joined(newer: Work, older: Work) -> Work:
    """The newer's id and name, and at each puzzle the better moves and the higher counts."""

    def best(task: Task, one: Attempt, other: Attempt) -> Attempt:
        better = max(one, other, key=lambda attempt: _merit(task, attempt))
        return better._replace(struggle=one.struggle.joined(other.struggle))

    attempts = newer.attempts
    if attempts != older.attempts:
        attempts = tuple(map(best, read_assignment(newer.code).tasks, attempts, older.attempts))
    ids = {*newer.joined_ids, *older.joined_ids, older.id} - {newer.id}
    return replace(newer, attempts=attempts, joined_ids=tuple(sorted(ids)))


def _join_copies(newer: Work, older: Work) -> Work | None:
    return joined(newer, older) if newer.code == older.code else None


WORKS = ShelfFormat[Work]("class-work", Work.from_json, Work.to_json, _join_copies)


def slot_of(work: Work, number: int) -> str:
    return f"class/{work.id}-{number}"


class ClassWork:
    def __init__(self, profile: Profile) -> None:
        self._games = profile.games
        self._shelf = profile.shelf(WORKS)

    def works(self, code: str | None = None) -> list[Work]:
        """On one assignment, or on all. Whoever had theirs open last comes first."""
        ids = self._shelf.ids()
        if code:
            start = _id_start(code)
            ids = [one for one in ids if one.startswith(start) or not one.startswith(_ID_START)]
        works = (kept.value for one in ids for kept in self._shelf.copies(one))
        return sorted((w for w in works if code in (None, w.code)), key=lambda work: -work.time)

    def find(self, work_id: str) -> Work | None:
        if kept := self._shelf.get(work_id):
            return kept.value
        return next((work for work in self.works() if work_id in work.joined_ids), None)

    def named(self, code: str, name: str) -> list[Work]:
        """There are several only if a backup has brought some from another device."""
        name = pupil_name(name).casefold()
        return [work for work in self.works(code) if work.name.casefold() == name]

    def begin(self, assignment: Assignment, name: str, random: Random) -> Work:
        self._check_is_free(assignment.code, name)
        work_id = f"{_id_start(assignment.code)}{random.getrandbits(32):08x}"
        blank = (Attempt(),) * len(assignment.picks)
        return self.take_up(Work(work_id, assignment.code, pupil_name(name), blank, 0))

    def rename(self, work: Work, name: str) -> Work:
        if pupil_name(name).casefold() != work.name.casefold():
            self._check_is_free(work.code, name)
        return self.take_up(replace(work, name=pupil_name(name)))

    def take_up(self, work: Work) -> Work:
        """Store it as the newest, even if the device's clock has been set back."""
        latest = max((other.time for other in self.works(work.code)), default=0)
        work = replace(work, time=max(int(self._games.documents.now()), latest + 1))
        return self._shelf.put(work.id, work).value

    def updated(self, work: Work, numbers: Sequence[int] | None = None) -> Work:
        """Bring the work up to date with the saved games of these puzzles, or of all."""
        stored = self.find(work.id) or work
        attempts, tasks = list(stored.attempts), read_assignment(work.code).tasks
        for number in range(len(tasks)) if numbers is None else numbers:
            records = self._games.latest(slot_of(work, number))[::-1]
            attempts[number] = _with_games(tasks[number], attempts[number], records)
        work = replace(stored, attempts=tuple(attempts))
        return stored if work == stored else self.take_up(work)

    def gathered(self, work: Work) -> tuple[Work, list[Work]]:
        """The work, joined with any under its name that needs no asking; and the rest of those."""
        work, doubtful = self.updated(work), []
        for other in self.named(work.code, work.name):
            if other.id == work.id:
                continue
            other = self.updated(other)
            was_joined = {work.id, *work.joined_ids} & {other.id, *other.joined_ids}
            if was_joined or _is_blank(work) or _is_blank(other):
                work = self.join(work, other)
            else:
                doubtful.append(other)
        return work, doubtful

    def join(self, work: Work, other: Work) -> Work:
        """Make one of two that a pupil began apart."""
        # The one with moves keeps its id, as its saved games and earlier hand-ins go by that.
        staying, going = sorted((work, other), key=lambda one: (_is_blank(one), one.id))
        with self._games.documents.together(may_wait=True):
            whole = self.take_up(joined(staying, going))
            if kept := self._shelf.get(going.id):
                self._shelf.remove(kept)
        return whole

    def _check_is_free(self, code: str, name: str) -> None:
        for namesake in self.named(code, name):
            raise Refusal(
                _(
                    "{name} has work here already. Add a letter to tell you apart.",
                    name=namesake.name,
                )
            )


def _id_start(code: str) -> str:
    """So that one assignment's work is found without reading a whole year's."""
    return _ID_START + id_from(code)[:4]


def _is_blank(work: Work) -> bool:
    return not any(attempt.moves or any(attempt.struggle) for attempt in work.attempts)


def _merit(task: Task, attempt: Attempt) -> tuple[object, ...]:
    return *mark(task, attempt).merit, len(attempt.moves), attempt.moves


def _with_games(task: Task, kept: Attempt, records: list[GameRecord]) -> Attempt:
    """The records come oldest first. A win is never lost by an undo, or by playing on."""
    for record in records:
        # After a restart, the line that was given up shows the teacher more than none does.
        for moves in (record.moves, record.moves[: record.played or None]):
            played = Attempt(tuple(map(task.shortened, moves)))
            if played.moves != kept.moves and _replaces(task, played, kept):
                kept = kept._replace(moves=played.moves)
    return kept._replace(struggle=kept.struggle.joined(_struggle_in(task, records)))


def _replaces(task: Task, played: Attempt, kept: Attempt) -> bool:
    old, new = (mark(task, attempt._replace(struggle=Struggle())) for attempt in (kept, played))
    if not old.is_over:
        return bool(played.moves) and (new.status is not Status.FORGED or not kept.moves)
    # Once an answer has been shown or guessed at, giving it at a later go does not count.
    return old.solved and not old.struggle.mistakes and new.merit > old.merit


def _struggle_in(task: Task, records: list[GameRecord]) -> Struggle:
    def total(note: Note[int]) -> int:
        counts = (record.notes.get(note.name) for record in records)
        return sum(count for count in counts if isinstance(count, int) and count > 0)

    mistakes = Counter[str]()
    for record in records:
        for kind in filter(task.is_mistake, record.mistakes):
            mistakes[known_kind(kind)] += record.mistakes[kind]
    was_led = any(record.moves and LED in record.counted for record in records)
    hints = sum(max(record.hints, 0) for record in records) or int(was_led)
    return Struggle.of([hints, total(RESTARTS), total(UNDOS), total(DEAD_ENDS)], mistakes)

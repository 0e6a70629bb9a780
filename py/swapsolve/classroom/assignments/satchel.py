"""The work that pupils have done on this profile. It outlasts the saved games that it came from."""

from dataclasses import replace
from random import Random

from swapsolve.classroom.assignments.assignment import Assignment
from swapsolve.classroom.assignments.copies import joined
from swapsolve.classroom.assignments.marking import mark
from swapsolve.classroom.assignments.task import Task
from swapsolve.classroom.assignments.work import MOST_MOVES, Attempt, Work
from swapsolve.classroom.rosters.pupils import pupil_name
from swapsolve.core.refusal import Refusal
from swapsolve.storage.profile import Profile
from swapsolve.storage.record import GameRecord
from swapsolve.storage.shelf import Kind

WORKS = Kind[Work](
    "class-work",
    Work.from_json,
    Work.to_json,
    lambda newer, older: joined([older, newer], lambda work: work.id)[0],
)


def slot_of(work: Work, number: int) -> str:
    return f"class/{work.id}-{number}"


class Satchel:
    def __init__(self, profile: Profile) -> None:
        self._games = profile.games
        self._shelf = profile.shelf(WORKS)

    def works(self) -> list[Work]:
        """Newest first."""
        return sorted((kept.value for kept in self._shelf.all()), key=lambda work: -work.time)

    def find(self, work_id: str) -> Work | None:
        kept = self._shelf.get(work_id)
        return kept.value if kept else None

    def current(self, code: str) -> Work | None:
        """The work of whoever had this assignment open last."""
        return next((work for work in self.works() if work.code == code), None)

    def begin(self, assignment: Assignment, name: str, random: Random) -> Work:
        """Start work under a name, or go back to that pupil's work."""
        name = pupil_name(name)
        if begun := self._named(assignment.code, name):
            return self.keep(begun)
        blank = (Attempt(),) * len(assignment.tasks)
        return self.keep(Work(f"{random.getrandbits(40):010x}", assignment.code, name, blank, 0))

    def rename(self, work: Work, name: str) -> Work:
        """A name leads back to one work, so a namesake's would be put out of reach."""
        name = pupil_name(name)
        if (namesake := self._named(work.code, name)) and namesake.id != work.id:
            raise Refusal(f"{namesake.name} has work here already. Add a letter to tell you apart.")
        return self.keep(replace(work, name=name))

    def keep(self, work: Work) -> Work:
        # Always the newest, even if the device's clock has been set back.
        latest = max((other.time for other in self.works()), default=0)
        work = replace(work, time=max(int(self._games.documents.now()), latest + 1))
        if kept := self._shelf.get(work.id):
            self._shelf.update(kept, work)
        else:
            self._shelf.add("", work, thing_id=work.id)
        return work

    def updated(self, work: Work, assignment: Assignment) -> Work:
        """Bring the work up to date with its saved games."""
        stored = self.find(work.id) or work
        attempts = list(stored.attempts)
        for number, task in enumerate(assignment.tasks):
            for record in self._games.latest(slot_of(work, number))[:1]:
                attempts[number] = _better(task, attempts[number], record)
        work = replace(stored, attempts=tuple(attempts))
        return stored if work == stored else self.keep(work)

    def _named(self, code: str, name: str) -> Work | None:
        works = (work for work in self.works() if work.code == code)
        return next((work for work in works if work.name.casefold() == name.casefold()), None)


def _better(task: Task, kept: Attempt, record: GameRecord) -> Attempt:
    """A win is never lost by playing on."""
    moves = tuple(record.moves[: record.played][:MOST_MOVES])
    if moves != kept.moves:
        old, new = mark(task, kept).outcome, mark(task, Attempt(moves)).outcome
        is_better = new.solved and (not new.is_best, new.steps) < (not old.is_best, old.steps)
        # Once an answer has been shown, giving it later does not count.
        moves = kept.moves if old.is_over and not (old.solved and is_better) else moves
    played = Attempt(moves, record.hints, tuple(record.mistakes.items()))
    return kept._replace(moves=moves).with_counts(played)

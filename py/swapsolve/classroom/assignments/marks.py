"""Marking work by playing its moves again, and a mark as the few letters that are kept of it."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.mistakes import kind_at, known_kind, number_of
from swapsolve.classroom.assignments.task import Task
from swapsolve.classroom.assignments.work import Attempt, Struggle, Work
from swapsolve.core.messages import pgettext
from swapsolve.core.refusal import Refusal

#: Hints, mistakes and dead ends count 1 each, a restart 2, and an undo a third.
HARD_GOING = 3


class Status(StrEnum):
    """From the least to the most. The values are saved."""

    #: The moves break the rules, which the game itself never lets them do.
    FORGED = "f"
    NOT_BEGUN = "n"
    UNFINISHED = "u"
    MISSED = "m"
    SOLVED = "s"
    #: At par, or at the first try.
    BEST = "b"


STATUS_NAMES = {
    Status.FORGED: pgettext("mark", "moves do not replay"),
    Status.NOT_BEGUN: pgettext("mark", "not begun"),
    Status.UNFINISHED: pgettext("mark", "unfinished"),
    Status.MISSED: pgettext("mark", "missed"),
    Status.SOLVED: pgettext("mark", "solved"),
    Status.BEST: pgettext("mark", "solved"),
}
_RANKS = {status: rank for rank, status in enumerate(Status)}
_NUMBER = "[0-9]{1,12}"
_MARK = rf"[{''.join(Status)}]{_NUMBER}(?:,{_NUMBER}){{0,4}}(?:;{_NUMBER}x{_NUMBER})*"
MARKS_FORM = re.compile(rf"{_MARK}(?: {_MARK})*")


class Mark(NamedTuple):
    status: Status = Status.NOT_BEGUN
    steps: int = 0
    #: Its mistakes include the wrong answers among the moves.
    struggle: Struggle = Struggle()

    @property
    def solved(self) -> bool:
        return self.status in (Status.SOLVED, Status.BEST)

    @property
    def is_over(self) -> bool:
        return self.solved or self.status is Status.MISSED

    @property
    def has_moves(self) -> bool:
        return bool(self.steps) or self.is_over

    @property
    def has_star(self) -> bool:
        hints, restarts, _undos, dead_ends = self.struggle.counts
        return self.status is Status.BEST and not (hints or restarts or dead_ends)

    @property
    def was_hard_going(self) -> bool:
        hints, restarts, undos, dead_ends = self.struggle.counts
        return hints + 2 * restarts + undos // 3 + dead_ends + self.struggle.wrong >= HARD_GOING

    @property
    def merit(self) -> tuple[int, int]:
        """Says which of two lines of play is the one to keep."""
        return _RANKS[self.status], -self.steps if self.solved else self.steps

    def joined(self, other: "Mark") -> "Mark":
        best = max(self, other, key=lambda mark: mark.merit)
        return best._replace(struggle=self.struggle.joined(other.struggle))


def replay(task: Task, attempt: Attempt) -> list[Any]:
    """The state at the deal and after each move, as far as the moves keep to the rules."""
    states = [task.start()]
    for move in attempt.moves:
        try:
            states.append(task.play(states[-1], move))
        except Refusal:
            break
    return states


def mark(task: Task, attempt: Attempt) -> Mark:
    states, mistakes = replay(task, attempt), Counter[str]()
    for kind, times in attempt.struggle.mistakes:
        mistakes[known_kind(kind)] += times
    if len(states) <= len(attempt.moves):
        return Mark(Status.FORGED, 0, Struggle.of(attempt.struggle.counts, mistakes))
    outcome = task.outcome(states[-1], mistakes)
    mistakes.update(map(known_kind, outcome.slips))
    struggle = Struggle.of(attempt.struggle.counts, mistakes)
    if outcome.solved:
        status = Status.BEST if outcome.is_best else Status.SOLVED
    elif outcome.is_over:
        status = Status.MISSED
    else:
        status = Status.UNFINISHED if outcome.steps or any(struggle) else Status.NOT_BEGUN
    return Mark(status, outcome.steps, struggle)


def mark_work(work: Work) -> tuple[Mark, ...]:
    return tuple(map(mark, read_assignment(work.code).tasks, work.attempts))


def solved_count(marks: Iterable[Mark]) -> int:
    return sum(each.solved for each in marks)


def total_struggle(marks: Iterable[Mark]) -> Struggle:
    counts, mistakes = [0, 0, 0, 0], Counter[str]()
    for each in marks:
        counts = [so_far + more for so_far, more in zip(counts, each.struggle.counts, strict=True)]
        mistakes.update(dict(each.struggle.mistakes))
    return Struggle.of(counts, mistakes)


def write_marks(marks: Iterable[Mark]) -> str:
    """Such as "b4 s7,1,2;3x1": status and steps, any counts, and each mistake by its number."""

    def one(mark: Mark) -> str:
        counts = re.sub("(,0)*$", "", "".join(f",{count}" for count in mark.struggle.counts))
        mistakes = (f";{number_of(kind)}x{times}" for kind, times in mark.struggle.mistakes)
        return f"{mark.status}{mark.steps}{counts}{''.join(mistakes)}"

    return " ".join(map(one, marks))


def read_marks(text: str) -> tuple[Mark, ...]:
    """The text must have MARKS_FORM."""
    return tuple(map(_read_mark, text.split()))


# Most marks of a class are alike.
@lru_cache(maxsize=4096)
def _read_mark(text: str) -> Mark:
    numbers, *pairs = text[1:].split(";")
    steps, *counts = map(int, f"{numbers},0,0,0,0".split(","))
    mistakes = Counter[str]()
    for pair in pairs:
        number, times = map(int, pair.split("x"))
        mistakes[kind_at(number)] += times
    return Mark(Status(text[0]), steps, Struggle.of(counts[:4], mistakes))

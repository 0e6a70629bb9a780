"""Joining the copies of one pupil's work that two devices have made."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.marking import mark
from swapsolve.classroom.assignments.task import Task
from swapsolve.classroom.assignments.work import Attempt, Work


def joined(works: Iterable[Work], identity: Callable[[Work], Hashable]) -> list[Work]:
    """One work for each identity, with its latest name and the best attempt at each puzzle."""
    found: dict[Hashable, Work] = {}
    for work in sorted(works, key=lambda work: work.time):
        earlier = found.get(identity(work))
        found[identity(work)] = _join(earlier, work) if earlier else work
    return list(found.values())


def _join(earlier: Work, later: Work) -> Work:
    if earlier.code != later.code or earlier.attempts == later.attempts:
        return later
    tasks = read_assignment(later.code).tasks
    return replace(later, attempts=tuple(map(_best, tasks, earlier.attempts, later.attempts)))


def _best(task: Task, earlier: Attempt, later: Attempt) -> Attempt:
    def merit(moves: tuple[str, ...]) -> tuple[int, ...]:
        outcome = mark(task, Attempt(moves)).outcome
        brevity = -outcome.steps if outcome.solved else 0
        return outcome.solved, outcome.is_best, brevity, outcome.is_over, bool(moves)

    if earlier == later:
        return later
    return (
        Attempt(max(later.moves, earlier.moves, key=merit)).with_counts(later).with_counts(earlier)
    )

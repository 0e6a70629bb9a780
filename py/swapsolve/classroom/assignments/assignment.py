"""An assignment is a few puzzles from the frozen banks, so its code is all there is to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from swapsolve.classroom.assignments.short_code import NEWER, Pick, read_code, write_code
from swapsolve.classroom.assignments.task import FIRST_EQUATIONS_BANK, Subject, Task, Topic
from swapsolve.storage.versions import Newer


@dataclass(frozen=True)
class Assignment:
    code: str
    picks: tuple[Pick, ...]
    tasks: tuple[Task, ...]

    @classmethod
    def of(cls, picks: Sequence[Pick]) -> "Assignment":
        return cls(write_code(picks), tuple(picks), tuple(map(task_at, picks)))

    @property
    def title(self) -> str:
        sources = {task.source for task in self.tasks}
        return sources.pop() if len(sources) == 1 else "Chosen puzzles"

    @property
    def games(self) -> str:
        return " and ".join(dict.fromkeys(task.subject for task in self.tasks))


def read_assignment(code: str) -> Assignment:
    return Assignment.of(read_code(code))


# Each game is imported only when it is needed: a pupil's page should not load both.


@lru_cache(maxsize=256)
def task_at(pick: Pick) -> Task:
    task: Task | None
    if pick.bank < FIRST_EQUATIONS_BANK:
        from swapsolve.classroom.assignments import shape_tasks

        task = shape_tasks.task_at(pick)
    else:
        from swapsolve.classroom.assignments import equation_tasks

        task = equation_tasks.task_at(pick)
    if task is None:
        raise Newer(NEWER)
    return task


def topics_of(subject: Subject) -> list[Topic]:
    if subject is Subject.SHAPES:
        from swapsolve.classroom.assignments.shape_tasks import topics
    else:
        from swapsolve.classroom.assignments.equation_tasks import topics
    return topics()


def some_of(
    picks: Sequence[Pick],
    count: int,
    random: Random,
    used_codes: Collection[str] = (),
    *,
    other_than: tuple[Pick, ...] = (),
) -> tuple[Pick, ...]:
    """Neighbours, as their code is short. A new code keeps two classes' results apart."""
    runs = [tuple(picks[at : at + count]) for at in range(max(len(picks) - count, 0) + 1)]
    runs = [run for run in runs if run != other_than] or runs
    return random.choice([run for run in runs if write_code(run) not in used_codes] or runs)

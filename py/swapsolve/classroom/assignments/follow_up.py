"""The mistakes that a class has in common, and the work that follows from them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple

from swapsolve.classroom.assignments.assignment import Assignment, set_holding, shuffled_runs
from swapsolve.classroom.assignments.entry import Entry
from swapsolve.classroom.assignments.mistakes import MISTAKES, OTHER
from swapsolve.classroom.assignments.report import Line
from swapsolve.classroom.assignments.short_code import Choice, Pick, read_code
from swapsolve.classroom.assignments.skills import Skill

FOLLOW_UP_SIZE = 5


class CommonMistake(NamedTuple):
    kind: str
    #: Those who made it, the most often first.
    pupils: tuple[str, ...]
    times: int
    #: A puzzle of the set that helps with it.
    practice: Pick


def common_mistakes(results: Iterable[tuple[Entry, Sequence[Line]]]) -> list[CommonMistake]:
    """Those that the most pupils made come first."""
    who: dict[str, Counter[str]] = defaultdict(Counter)
    where: dict[str, Counter[tuple[Choice, Skill]]] = defaultdict(Counter)
    for entry, lines in results:
        puzzles = list(zip(read_code(entry.code), entry.skills, strict=False))
        for line in lines:
            for puzzle, mark in zip(puzzles, line.marks, strict=True):
                for kind, times in mark.struggle.mistakes:
                    who[kind][line.name] += times
                    where[kind][puzzle] += times
    found = [
        CommonMistake(
            kind,
            tuple(name for name, _times in pupils.most_common()),
            pupils.total(),
            _practice(kind, *where[kind].most_common(1)[0][0]),
        )
        for kind, pupils in who.items()
        if kind != OTHER
    ]
    return sorted(found, key=lambda one: (-len(one.pupils), -one.times, one.kind))


def follow_up(practice: Pick, already_set: Collection[Choice], random: Random) -> Assignment:
    """A few neighbours from that puzzle's set, with as few as can be that were set before."""
    runs = shuffled_runs(set_holding(practice).picks, FOLLOW_UP_SIZE, random)
    return Assignment.of(min(runs, key=lambda run: sum(pick in already_set for pick in run)))


def _practice(kind: str, commonest_at: Choice, its_skill: Skill) -> Pick:
    skill = MISTAKES[kind].practice
    if skill is None and isinstance(commonest_at, Pick):
        return commonest_at
    return (skill or its_skill).practice

"""An assignment is a few puzzles, and its code is all there is to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from random import Random

from swapsolve.classroom.assignments.games import assignable
from swapsolve.classroom.assignments.short_code import (
    NEWER,
    Choice,
    GameId,
    Own,
    Pick,
    label_of,
    read_code,
    write_code,
)
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.assignments.task import PuzzleSet, Task, Topic
from swapsolve.core.messages import Words, _, listed
from swapsolve.play.titles import GAME_NAMES
from swapsolve.storage.versions import Newer


@dataclass(frozen=True)
class Assignment:
    code: str
    picks: tuple[Choice, ...]

    @classmethod
    def of(cls, picks: Sequence[Choice]) -> "Assignment":
        return cls(write_code(picks), tuple(picks))

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(map(task_at, self.picks))

    @property
    def label(self) -> str:
        return label_of(self.code)

    @property
    def title(self) -> Words:
        own = _("Teacher’s own puzzles")
        titles = [set_holding(pick).title if isinstance(pick, Pick) else own for pick in self.picks]
        banks = {pick.bank if isinstance(pick, Pick) else None for pick in self.picks}
        first, *others = dict.fromkeys(titles)
        if len(others) == 1 and len(banks) == 1:
            return _("{first} · {second}", first=first, second=others[0])
        return _("Chosen puzzles") if others else first

    @property
    def games(self) -> Words:
        return listed(dict.fromkeys(GAME_NAMES[pick.game] for pick in self.picks))

    @property
    def skills(self) -> list[Skill]:
        """One for each puzzle."""
        return list(map(_skill_of, self.picks))

    @property
    def more(self) -> str:
        """Where there are more puzzles like the last."""
        last = self.picks[-1]
        return set_holding(last).more if isinstance(last, Pick) else assignable(last.game).more


def read_assignment(code: str) -> Assignment:
    """Raises a Refusal unless this version has every puzzle."""
    assignment = Assignment.of(read_code(code))
    for pick in assignment.picks:
        if isinstance(pick, Pick):
            set_holding(pick)
        else:
            task_at(pick)
    return assignment


@lru_cache(maxsize=256)
def task_at(pick: Choice) -> Task:
    if isinstance(pick, Own):
        return assignable(pick.game).read_own(pick.text)
    set_holding(pick)
    return assignable(pick.game).banked(pick)


def make_own(game: GameId, fields: Mapping[str, str]) -> Own:
    """For the worker."""
    return assignable(game).make_own(fields)


@cache
def topics_of(game: GameId) -> Sequence[Topic]:
    return assignable(game).topics()


@lru_cache(maxsize=4096)
def set_holding(pick: Pick) -> PuzzleSet:
    for topic in topics_of(pick.game):
        for puzzles in topic.sets:
            if puzzles.bank == pick.bank and pick.place in puzzles.places:
                return puzzles
    raise Newer(NEWER)


def shuffled_runs(picks: Sequence[Pick], count: int, random: Random) -> list[tuple[Pick, ...]]:
    """Each way to take that many neighbours, as their code is short."""
    runs = [tuple(picks[at : at + count]) for at in range(max(len(picks) - count, 0) + 1)]
    return random.sample(runs, len(runs))


@lru_cache(maxsize=256)
def _skill_of(pick: Choice) -> Skill:
    if isinstance(pick, Own):
        return assignable(pick.game).own_skill(pick.text)
    found = set_holding(pick)
    return found.skills[(pick.place - found.places.start) % len(found.skills)]

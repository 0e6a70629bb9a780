"""Which puzzle comes next: the level follows the player, and a missed kind comes back."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from swapsolve.core.saved import JsonObject
from swapsolve.equations.puzzles.puzzle import LEVELS, Puzzle, PuzzleKind

CLEAN_TO_RISE = 3
MISSED_TO_FALL = 2


class Grade(Enum):
    #: Solved at the first try, with no hint.
    CLEAN = auto()
    #: Solved after a wrong try, or with a hint that stopped short of the answer.
    HELPED = auto()
    #: Not solved, or solved only once the answer was shown.
    MISSED = auto()


class Learner(NamedTuple):
    level: int = LEVELS[0]
    #: Puzzles in a row solved cleanly or, below zero, missed.
    run: int = 0
    #: The kinds missed and not yet solved cleanly since, oldest first.
    owed: tuple[PuzzleKind, ...] = ()
    last: PuzzleKind | None = None

    def next_kind(self, random: Random) -> PuzzleKind:
        """An owed kind comes as every other puzzle. A beginner starts by writing."""
        if self.last is None:
            return PuzzleKind.WRITE
        owed = [kind for kind in self.owed if kind is not self.last]
        return (
            owed[0]
            if owed
            else random.choice([kind for kind in PuzzleKind if kind is not self.last])
        )

    def after(self, puzzle: Puzzle, grade: Grade) -> "Learner":
        """A puzzle counts only towards its own level."""
        kind = puzzle.kind
        if puzzle.level != self.level:
            return self._replace(last=kind)
        owed = tuple(other for other in self.owed if other is not kind)
        if grade is Grade.CLEAN:
            learner = Learner(self.level, max(self.run, 0) + 1, owed, kind)
            return learner.at_level(self.level + 1) if learner.run >= CLEAN_TO_RISE else learner
        run = min(self.run, 0) - 1 if grade is Grade.MISSED else 0
        learner = Learner(self.level, run, (*owed, kind), kind)
        return learner.at_level(self.level - 1) if -run >= MISSED_TO_FALL else learner

    def at_level(self, level: int) -> "Learner":
        return self._replace(level=min(max(level, LEVELS[0]), LEVELS[-1]), run=0)

    def to_json(self) -> JsonObject:
        return {**self._asdict(), "owed": list(self.owed)}

    @classmethod
    def from_json(cls, data: JsonObject) -> "Learner":
        """This is only a setting, so whatever is damaged starts afresh."""
        level, run, owed, last = (data.get(name) for name in cls._fields)
        return cls(
            level if type(level) is int and level in LEVELS else LEVELS[0],
            run if type(run) is int and abs(run) < CLEAN_TO_RISE else 0,
            tuple(PuzzleKind(kind) for kind in owed if kind in list(PuzzleKind))
            if type(owed) is list
            else (),
            PuzzleKind(str(last)) if last in list(PuzzleKind) else None,
        )

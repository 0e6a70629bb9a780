"""What a game supplies, so that its puzzles can be assigned. See the modules in games/."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from swapsolve.classroom.assignments.short_code import BANK_ROOM, Own, Pick
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.core.messages import Words, _, pgettext
from swapsolve.play.mode import Opening


class Outcome(NamedTuple):
    """What a replay shows."""

    is_over: bool = False
    solved: bool = False
    #: Moves that count, or answers given in Equations.
    steps: int = 0
    #: Solved as well as can be: at par, or at the first try.
    is_best: bool = False
    #: The kind of each wrong answer among the moves.
    slips: tuple[str, ...] = ()


class Task(Protocol):
    """One puzzle. The states are the game's own."""

    #: Its id in the game's course, if it is from there.
    lesson: str
    #: Shown until the first move.
    idea: Words
    #: Whether cards are shown as letters, whatever the setting.
    letters: bool = False

    @property
    def note(self) -> Words:
        """A few words for the teacher, such as "Par 6"."""

    def opening(self, all_set: Sequence["Task"]) -> Opening: ...

    def start(self) -> Any: ...

    def play(self, state: Any, move: str) -> Any:
        """Raises Refusal if the move cannot have been played."""

    def legal_moves(self, state: Any) -> list[str]:
        """Hand-ins give a move by its place here, so neither these nor their order may change."""

    def shortened(self, move: str) -> str:
        """A move of the table, without what `play` can do without."""
        return move

    def is_dead_end(self, state: Any) -> bool:
        return False

    def is_mistake(self, kind: str) -> bool:
        """Whether a refusal of this kind tells a teacher anything, as a slip of typing does not."""
        return True

    def outcome(self, state: Any, mistakes: Counter[str]) -> Outcome: ...


class PuzzleSet(NamedTuple):
    """Neighbours in one bank, such as a level of a topic or a chapter of a course."""

    #: Within its topic, such as "2".
    label: Words
    #: On its own, such as "Grow to shrink, level 2".
    title: Words
    bank: int
    places: range
    #: Its puzzles practise these in turn.
    skills: tuple[Skill, ...]
    #: Where a pupil who has finished finds more of the kind.
    more: str

    @property
    def picks(self) -> tuple[Pick, ...]:
        return tuple(Pick(self.bank, place) for place in self.places if place < BANK_ROOM)


class Topic(NamedTuple):
    title: Words
    idea: Words
    #: What its sets are, such as "Level".
    divided_by: Words
    sets: Sequence[PuzzleSet]

    @classmethod
    def course(cls, bank: int, link: str, chapters: Iterable[tuple[Words, list[Skill]]]) -> "Topic":
        """From each chapter's title and the skill of each of its puzzles, in the bank's order."""
        sets, places = [], range(0)
        for title, skills in chapters:
            places = range(places.stop, places.stop + len(skills))
            sets.append(PuzzleSet(title, title, bank, places, tuple(skills), link))
        chapter = pgettext("course", "Chapter")
        return cls(_("The course"), _("One new idea a chapter."), chapter, sets)


class Assignable(NamedTuple):
    """A game's module names one of these `GAME`."""

    topics: Callable[[], Sequence[Topic]]
    #: Is given only a pick from one of the topics.
    banked: Callable[[Pick], Task]
    #: Makes a teacher's own puzzle of a link's fields. It may need the solver, so ask the worker.
    make_own: Callable[[Mapping[str, str]], Own]
    read_own: Callable[[str], Task]
    #: The skill of an own puzzle, and where to find more.
    own_skill: Callable[[str], Skill]
    more: str

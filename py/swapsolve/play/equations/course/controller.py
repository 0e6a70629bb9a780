"""A puzzle of the course: the hand leads each new kind, and a slip shows on the cubes."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

from swapsolve.core.messages import _, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.equations.course.lesson import CALLS, Chapter, Lesson, Point
from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.puzzles.puzzle import PuzzleKind
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import plain
from swapsolve.equations.rules.position import Zone
from swapsolve.play.controller import Remark
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.guide import IDEAS, Pointed, next_tap
from swapsolve.play.ideas import Idea
from swapsolve.play.mode import Mode, Purpose
from swapsolve.storage.history import History


def _idea(name: str, moves: str, times: int = 1) -> Idea:
    return Idea(f"equations.{name}", re.compile(moves).search, times)


_BUILD, _REQUIRED = _idea("build", "^write", times=2), _idea("required", "^write")
#: Slips that are about which cubes were used, and not about what they make.
CUBE_SLIPS = ("required-unused", "resources")
_ONE_MORE = _idea("one-more", "^write")
#: By what an answer holds. Adding and the signs like it need no showing.
_WAYS_OF_WRITING = {
    "-": _idea("minus", "^write.*[-−]"),
    "(": _idea("brackets", r"^write.*\("),
    "√": _idea("root", "^write.*√"),
}


class LessonController(PuzzleController):
    def __init__(
        self, mode: Mode, history: History[Solving], chapter: Chapter, lesson: Lesson
    ) -> None:
        super().__init__(mode, history)
        self.chapter, self.lesson = chapter, lesson
        mat = self.mat
        hidden = [zone for zone in Zone if not (mat.zones[zone] or zone in chapter.areas)]
        self.mat = replace(mat, rules=replace(mat.rules, dots=chapter.has_counters), hidden=hidden)
        self.writer.vet = self._vet
        #: The cubes that the last refusal was about.
        self._pointed_out: Collection[int] = ()

    @property
    def ideas(self) -> tuple[Idea, ...]:
        """The last is the puzzle tables' own, so that they need not show it again."""
        point, own = self.lesson.point, IDEAS[self.puzzle.kind]
        if point in CALLS:
            return _idea(f"call-{CALLS[point]}", f"^call {CALLS[point]}"), own
        if point is Point.SAFE_MOVE:
            return _idea("safe-move", "^move "), own
        ideas = [idea for sign, idea in _WAYS_OF_WRITING.items() if sign in self.lesson.answer]
        ideas += [_REQUIRED] if self.lesson.required else []
        ideas += [_ONE_MORE] if point is Point.ONE_MORE else []
        return *ideas, _BUILD, own

    @property
    def pointed(self) -> Pointed:
        """The hand leads while something is new, and once a hint has given the answer."""
        hint, draft = self.hint_shown, self.writer.draft
        is_new = not (
            self.mode.purpose is Purpose.REVISION or all(map(self.known.knows, self.ideas))
        )
        if self.is_over or not (is_new or (hint and hint.move)):
            return Pointed()
        if self.puzzle.kind is PuzzleKind.WRITE:
            return self._next_to_write(plain(draft.text))
        if self.try_shown:
            return Pointed(erase=True)
        return next_tap(self.puzzle, self.mat, draft, self.mover.selected)

    def _next_to_write(self, written: str) -> Pointed:
        """A child who starts from the other end, or has another Solution, is not sent back."""
        answer = self.lesson.answer
        if self._is_right(written):
            return Pointed(hand_in=True)
        ways = (way for way in (answer, answer[::-1]) if way.startswith(written))
        way = next(filter(self._is_right, ways), None)
        if way is None:
            return Pointed(erase=True)
        wanted = way[len(written)]
        if wanted in "()":
            return Pointed(key=wanted)
        return Pointed(self._unspent(wanted.__eq__)[0])

    def _is_right(self, text: str) -> bool:
        return bool(text) and check(text, self.puzzle.position, self.puzzle.challenge).correct

    def _unspent(self, wanted: Callable[[str], bool]) -> list[int]:
        pad = self.writer.pad()
        spent = pad.spent(self.writer.draft) if pad else {}
        free = (cube for cube in (pad.offered if pad else ()) if cube not in spent)
        return [cube for cube in free if wanted(self.mat.cubes[cube].face)]

    @property
    def has_slipped(self) -> bool:
        """Whether a wrong try or a refusal is on the table."""
        shown = self.try_shown
        return bool(shown and not shown.right) or bool(
            self.remark and self.remark.tone == "problem"
        )

    @property
    def lit(self) -> Collection[int]:
        """The cubes that would put a slip right, or that caused it. Otherwise, a hint's."""
        shown, pad, zones = self.try_shown, self.writer.pad(), self.mat.zones
        if self.remark:
            return self._pointed_out
        if shown and pad and shown.slip in CUBE_SLIPS:
            spent = set(pad.spent(self.writer.draft))
            is_greedy = shown.slip == "resources"
            return (
                spent & set(zones[Zone.RESOURCES])
                if is_greedy
                else set(zones[Zone.REQUIRED]) - spent
            )
        hint: Hint | None = self.hint_shown
        return hint.cubes if hint else ()

    def _vet(self, cube: int) -> None:
        """Refuse a cube that cannot come next, and light those that can."""
        face, last = self.mat.cubes[cube].face, plain(self.writer.draft.text).strip()[-1:]
        if cube in self.mat.zones[Zone.FORBIDDEN]:
            self._pointed_out = self._unspent(bool)
            raise Refusal(_("Nobody may use a Forbidden cube."))
        if cube not in self._unspent(bool) or face == "√":
            return
        wants_sign = last.isdecimal() or last == ")"
        if face.isdecimal() == wants_sign:
            self._pointed_out = self._unspent(lambda other: other.isdecimal() != wants_sign)
            raise Refusal(_("Now tap a sign.") if wants_sign else _("Now tap a number."))

    def hand_in(self) -> None:
        """If it is refused as unfinished, the cubes that are left light up."""
        self._pointed_out = self._unspent(bool)
        super().hand_in()

    def prompt(self) -> Remark:
        if (shown := self.try_shown) and not self.is_over:
            return Remark(shown.reason, "problem")
        if self.is_over:
            return Remark(self.ending_words()[0])
        if self.puzzle.kind is PuzzleKind.WRITE:
            return Remark(_("Make {goal}", goal=self.lesson.goal))
        if self.puzzle.kind is PuzzleKind.CALL:
            return Remark(_("Can it make {goal}?", goal=self.lesson.goal))
        return super().prompt()

    def read_prompt(self) -> None:
        """All that is on show, as one who cannot read would want it."""
        if self.remark:
            words = self.remark.text
        elif self.try_shown:
            words = sentences(*self.ending_words())
        else:
            words = sentences(self.lesson.idea or self.chapter.idea, self.prompt().text)
        self.app.read_aloud(words)

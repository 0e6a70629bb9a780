"""What the course adds to a puzzle: the hand leads each new kind, and a slip shows on the cubes."""

import re
from collections.abc import Collection
from dataclasses import replace

from swapsolve.core.messages import _, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.equations.course.lesson import CALLS, Chapter, Lesson, Point
from swapsolve.equations.puzzles.puzzle import PuzzleKind
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import plain
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.course.modes import lesson_title
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.guide import Pointed, next_tap
from swapsolve.play.ideas import LED, Idea
from swapsolve.play.mode import Purpose

#: Slips that are about which cubes were used, and not about what they make.
CUBE_SLIPS = ("required-unused", "resources")
_OUT_OF_ORDER = "out-of-order"


def _idea(name: str, moves: str = "^write", times: int = 1) -> Idea:
    return Idea(f"equations.{name}", re.compile(moves).search, times)


#: By what an answer holds. Adding and the signs like it need no showing.
_WAYS_OF_WRITING = {
    "-": _idea("minus", "^write.*[-−]"),
    "(": _idea("brackets", r"^write.*\("),
    "√": _idea("root", "^write.*√"),
}


def _ideas_of(lesson: Lesson) -> list[Idea]:
    if call := CALLS.get(lesson.point):
        return [_idea(f"call-{call}", f"^call {call}")]
    if lesson.point is Point.SAFE_MOVE:
        return [_idea("safe-move", "^move ")]
    ideas = [idea for sign, idea in _WAYS_OF_WRITING.items() if sign in lesson.answer]
    ideas += [_idea("required")] if lesson.required else []
    ideas += [_idea("one-more")] if lesson.point is Point.ONE_MORE else []
    return [*ideas, _idea("build", times=2)]


class Coach:
    def __init__(self, game: PuzzleController, chapter: Chapter, lesson: Lesson) -> None:
        self.game, self.chapter, self.lesson = game, chapter, lesson
        self.idea = lesson.idea or chapter.idea
        mat = game.mat
        hidden = [zone for zone in Zone if not (mat.zones[zone] or zone in chapter.areas)]
        game.mat = replace(mat, rules=replace(mat.rules, dots=chapter.has_counters), hidden=hidden)
        # The puzzle's own idea stays, so that other tables need not show it again.
        game.ideas = (*_ideas_of(lesson), *game.ideas)
        if game.puzzle.kind is not PuzzleKind.SAFE:
            game.question = lesson_title(lesson)
        game.writer.vet = self._vet
        if not game.hint_step and self.pointed != Pointed():
            game.history.once(LED)

    @property
    def pointed(self) -> Pointed:
        """The hand leads while something is new, and once a hint has given the answer."""
        game, hint = self.game, self.game.hint_shown
        is_known = game.mode.purpose is Purpose.REVISION or all(map(game.known.knows, game.ideas))
        if game.is_over or (is_known and not (hint and hint.move)):
            return Pointed()
        if game.puzzle.kind is not PuzzleKind.WRITE:
            return Pointed(erase=True) if game.try_shown else next_tap(game, "")
        # A child who starts from the other end, or has another Solution, is not sent back.
        written, answer = plain(game.writer.draft.text), self.lesson.answer
        ways = (way for way in (written, answer, answer[::-1]) if way and way.startswith(written))
        for way in ways:
            if check(way, game.puzzle.position, game.puzzle.challenge).correct:
                return next_tap(game, way)
        return Pointed(erase=True)

    @property
    def has_slipped(self) -> bool:
        """Whether a wrong try or a refusal is on the table."""
        shown, remark = self.game.try_shown, self.game.remark
        return bool((shown and not shown.right) or (remark and remark.tone == "problem"))

    @property
    def lit(self) -> Collection[int]:
        """The cubes that would put a slip right, or that caused it. Otherwise, a hint's."""
        game, shown = self.game, self.game.try_shown
        if game.remark and game.refused_for == _OUT_OF_ORDER:
            return list(filter(self._may_come_next, game.writer.unspent))
        if game.remark:
            return game.writer.unspent
        if shown and shown.slip in CUBE_SLIPS:
            unspent, zones = set(game.writer.unspent), game.mat.zones
            if shown.slip == "resources":
                return set(zones[Zone.RESOURCES]) - unspent
            return set(zones[Zone.REQUIRED]) & unspent
        return hint.cubes if (hint := game.hint_shown) else ()

    def _may_come_next(self, cube: int) -> bool:
        last = plain(self.game.writer.draft.text).strip()[-1:]
        return self.game.mat.cubes[cube].face.isdecimal() != (last.isdecimal() or last == ")")

    def _vet(self, cube: int) -> None:
        face = self.game.mat.cubes[cube].face
        if cube in self.game.mat.zones[Zone.FORBIDDEN]:
            raise Refusal(_("Nobody may use a Forbidden cube."))
        if cube in self.game.writer.unspent and face != "√" and not self._may_come_next(cube):
            reason = _("Now tap a sign.") if face.isdecimal() else _("Now tap a number.")
            raise Refusal(reason, _OUT_OF_ORDER)

    def read_prompt(self) -> None:
        """All that is on show, as one who cannot read would want it."""
        game = self.game
        if game.remark:
            game.read_prompt()
        else:
            lines = game.ending_words() if game.try_shown else (self.idea, game.prompt().text)
            game.app.read_aloud(sentences(*lines))

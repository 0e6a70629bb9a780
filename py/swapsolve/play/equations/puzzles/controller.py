"""Solving one puzzle of any kind.

One rule says what counts: a right answer solves the puzzle, and being shown the answer is a hint.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from swapsolve.core.messages import Words, _, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.cube_moves import CubeMove
from swapsolve.equations.hints.hint import Hint, Hints
from swapsolve.equations.hints.reasons import NOT_KNOWN
from swapsolve.equations.hints.writing import cubes_used
from swapsolve.equations.puzzles.game import KEY, WRITE, Solving, Try, answer_to
from swapsolve.equations.puzzles.hints import puzzle_hints
from swapsolve.equations.puzzles.puzzle import LEVELS, Call, Puzzle, PuzzleKind
from swapsolve.equations.puzzles.words import question
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.equations.solver.answer import Answer, Verdict
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.jobs import find_solution
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.mover import Mover
from swapsolve.play.equations.puzzles.game import (
    DOUBTFUL,
    IDEAS,
    SAW_ANSWER,
    SLIPPED,
    SOLVED,
    TIMED_OUT,
)
from swapsolve.play.equations.speech import said
from swapsolve.play.equations.writer import Writer
from swapsolve.play.ideas import Idea
from swapsolve.play.mode import Mode, Purpose
from swapsolve.play.stars import FIRST_TRY, Result
from swapsolve.storage.history import History
from swapsolve.storage.record import DRAFT, HINT_STEP

SOLVING_SECONDS = 6


class PuzzleController(Controller[Solving]):
    """A lesson of the course sets its own `mat`, `question` and `ideas`."""

    ideas: tuple[Idea, ...] = ()
    par_name = FIRST_TRY

    def __init__(self, mode: Mode, history: History[Solving]) -> None:
        super().__init__(mode, history)
        mat = Mat.of_position(self.puzzle.position)
        is_for_beginners = self.puzzle.level == LEVELS[0]
        self.mat = replace(mat, rules=replace(mat.rules, dots=True)) if is_for_beginners else mat
        self.question, self.ideas = question(self.puzzle), (IDEAS[self.puzzle.kind],)
        draft = Draft.from_json(history.note(DRAFT))
        self.writer = Writer(self.app, self._pad, self._keep_draft, draft)
        self.mover = Mover(self.app, lambda: self.mat, self._move_cube, self.take_back)
        #: Whether the last wrong try is still on the table.
        self._shows_try = False
        #: Of cubes with the same face, the one that the player moved.
        self._moved: int | None = None
        self._hints: Hints = ()
        #: The kind of the last refusal.
        self.refused_for = ""

    # What there is to see.

    @property
    def puzzle(self) -> Puzzle:
        return self.state.puzzle

    @property
    def result(self) -> Result:
        """Par is a right answer at the first try."""
        state, record = self.state, self.history.record
        has_slipped = state.slips or SLIPPED in record.counted
        return Result(state.solved, record.hints, made_par=not has_slipped)

    @property
    def offers_no_solution(self) -> bool:
        came_with_key = self.history.timeline[0].puzzle.has_key
        return self.history.note(DOUBTFUL) or self.puzzle.impossible or not came_with_key

    @property
    def try_shown(self) -> Try | None:
        """The try that is being answered or, if the player gave up, the right answer."""
        if self.state.gave_up:
            return answer_to(self.state.keyed)
        return self.state.tries[-1] if self.is_over or self._shows_try else None

    @property
    def hints(self) -> Hints:
        if not self._hints and self.puzzle.has_key:
            self._hints = puzzle_hints(self.puzzle, self.mat.zones)
        return self._hints

    @property
    def hint_shown(self) -> Hint | None:
        shown = self.hints[: self.hint_step] if self.hint_step and not self.is_over else ()
        return shown[-1] if shown else None

    def mat_after(self, shown: Try) -> tuple[Mat, list[int], int | None]:
        """The mat after a try, the cubes of the Solution that is shown, and any cube moved."""
        mat, position, cube = self.mat, self.puzzle.position, None
        if move := shown.move:
            resources = mat.zones[Zone.RESOURCES]
            cube = resources[position.resources.index(move.cube)]
            cube = self._moved if self._moved is not None else cube
            changed = {
                Zone.RESOURCES: [other for other in resources if other != cube],
                move.zone: [*mat.zones[move.zone], cube],
            }
            mat = replace(mat, zones={**mat.zones, **changed})
            for zone, cubes in changed.items():
                position = position.with_cubes(zone, tuple(mat.cubes[other] for other in cubes))
        return mat, list(cubes_used(shown.solution, position, Challenge.NEVER, mat.zones)), cube

    def prompt(self) -> Remark:
        if self.host.waiting():
            return Remark(_("Thinking…"))
        is_aiming = self.mover.selected is not None
        return Remark(_("Now tap where it goes.") if is_aiming else self.question)

    def ending_words(self) -> tuple[Words, Words]:
        """They are said of a wrong try too."""
        shown = self.try_shown
        assert shown is not None
        headline = _("Right!") if shown.right else _("Not quite.")
        if self.state.gave_up:
            is_late = TIMED_OUT in self.history.record.counted
            headline = _("Time is up.") if is_late else _("Here is the answer.")
        return headline, said(shown.reason, shown.solution, self.mat.rules)

    # Answering.

    def start(self) -> None:
        self._count()
        super().start()

    def hand_in(self) -> None:
        self.play(f"{WRITE} {self.writer.equation()}")

    def say_no_solution(self) -> None:
        self._with_key(partial(self.play, "none"))

    def call(self, call: Call) -> None:
        self.play(f"call {call}")

    def _move_cube(self, cube: int, zone: Zone) -> None:
        self.play(f"move {CubeMove(self.mat.cubes[cube], zone).name(self.mat.rules)}")
        self._moved = cube

    def play(self, move: str) -> None:
        self.host.forget("answer")
        self.history.play(move)
        self._shows_try, self._moved, self.mover.selected = True, None, None
        if not self.state.solved:
            self.history.once(SLIPPED)
        if self.is_over:
            self._count()
            self.moved("")
        else:
            self.remark = None
            self.close_hint()
            self.mode.keep_address(is_over=False)
            self.app.sound("wrong")
            self.app.say(sentences(*self.ending_words()))

    def give_up(self) -> None:
        """End the puzzle unsolved, as when a mode's time is up."""
        self._with_key(partial(self.play, "show"))

    def refused(self, refusal: Refusal) -> None:
        self.refused_for = refusal.kind
        super().refused(refusal)

    def take_back(self) -> None:
        """Clear a wrong try, or a refusal, off the table."""
        self._shows_try, self.remark = False, None

    def restart(self) -> None:
        """Hints and slips are remembered, and a puzzle that ended unsolved showed its answer."""
        if self.is_over and not self.state.solved:
            self.history.count_hint()
            self.history.once(SAW_ANSWER)
        self.take_back()
        super().restart()

    def _count(self) -> None:
        """A puzzle is counted once, however often it is solved."""
        was_solved = self.history.record.counts.get(SOLVED) or self.state.solved
        self.history.count_as({SOLVED: int(was_solved)})

    def _pad(self) -> Pad | None:
        is_writing = self.puzzle.kind is PuzzleKind.WRITE and not self.is_over
        return Pad(self.mat, self.puzzle.challenge) if is_writing else None

    def _keep_draft(self, draft: Draft) -> None:
        self.take_back()
        self.mode.keep_address(is_over=False)
        self.history.set_note(DRAFT, draft.to_json())

    # Help.

    def hint(self) -> None:
        if self.mode.purpose is Purpose.RACE:
            raise Refusal(_("A rush has no hints."))
        self._with_key(lambda: self._show_hint(self.hint_step + 1))

    def show_answer(self) -> None:
        self._with_key(lambda: self._show_hint(len(self.hints)))

    def read_hint(self) -> None:
        if hint := self.hint_shown:
            self.app.read_aloud(said(hint.text, hint.solution, self.mat.rules))

    def follow_hint(self) -> None:
        if (hint := self.hint_shown) and hint.move:
            self.play(hint.move)

    def _show_hint(self, step: int) -> None:
        if self.is_over:
            return
        self.advance_hint()
        self.history.set_note(HINT_STEP, step := min(step, len(self.hints)))
        hint = self.hints[step - 1]
        if hint.move:
            self.history.once(SAW_ANSWER)
        self.take_back()
        self.mode.keep_address(is_over=False)
        self.app.say(said(hint.text, hint.solution, self.mat.rules))

    def _with_key(self, then: Callable[[], None]) -> None:
        """A position from a link has no key, and the solver is asked only once one is needed."""

        def keyed(answer: Answer) -> None:
            if answer.verdict is Verdict.UNKNOWN:
                raise Refusal(NOT_KNOWN)
            self.history.play(f"{KEY} {answer.solution or ''}".strip())
            then()

        puzzle = self.puzzle
        if puzzle.has_key:
            then()
        else:
            self.take_back()
            self.host.ask(
                find_solution, puzzle.position, puzzle.challenge, SOLVING_SECONDS, then=keyed
            )

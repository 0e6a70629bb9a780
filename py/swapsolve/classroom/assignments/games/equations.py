"""Equations in assignments: each kind of puzzle at each level, mixtures, then the variations."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from swapsolve.classroom.assignments.short_code import FIRST_BANKS, GameId, Own, Pick
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.assignments.task import Assignable, Outcome, PuzzleSet, Task, Topic
from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged
from swapsolve.equations.course.chapters import CHAPTERS, PLACES
from swapsolve.equations.course.lesson import Chapter
from swapsolve.equations.puzzles import bank, game
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.puzzles.puzzle import KIND_TITLES, Puzzle, PuzzleKind
from swapsolve.equations.referee.mat_check import check_position
from swapsolve.equations.rules.choices import variation_named
from swapsolve.equations.rules.position import (
    ZONES,
    Challenge,
    position_from_link,
    position_to_link,
    read_challenge,
)
from swapsolve.equations.solver.answer import Verdict
from swapsolve.play.equations.puzzles.game import DOUBTFUL
from swapsolve.play.mode import Opening

# Codes depend on these orders, so they are spelled out here, and may only be added to at the end.
_PUZZLE_KINDS = (PuzzleKind.WRITE, PuzzleKind.CALL, PuzzleKind.SAFE)
_LEVELS = (1, 2, 3, 4, 5)
_VARIATIONS = (
    *("sideways", "upside-down", "0-wild", "factorial", "multiple-operations", "three-operations"),
    *("remainder", "two-digit", "lcm", "gcf", "smallest-prime", "factors", "average", "percent"),
    *("decimal-point", "base", "multiple-of", "exponent", "powers-of-base"),
)
_FIELDS = ("goal", *ZONES, "challenge", "rules", "variation")
_CALLS = ["call now", "call never", "call neither"]

#: Each topic: the kinds that take turns in it, its title and its idea.
_TOPICS = {
    (PuzzleKind.WRITE,): (
        KIND_TITLES[PuzzleKind.WRITE],
        _("Reach the Goal with the cubes on the mat."),
    ),
    (PuzzleKind.CALL,): (
        KIND_TITLES[PuzzleKind.CALL],
        _("Judge which challenge would win. One try each."),
    ),
    (PuzzleKind.SAFE,): (
        KIND_TITLES[PuzzleKind.SAFE],
        _("Move a cube without handing over a challenge."),
    ),
    _PUZZLE_KINDS: (_("All three kinds"), _("The three kinds of puzzle, in turn.")),
}
_SKILLS = {
    PuzzleKind.WRITE: Skill.MAKE_GOAL,
    PuzzleKind.CALL: Skill.CHALLENGE,
    PuzzleKind.SAFE: Skill.SAFE_MOVE,
}
_LEVEL_BANKS = dict(enumerate(product(_TOPICS, _LEVELS), FIRST_BANKS[GameId.EQUATIONS]))
_PRACTICE_BANKS = dict(enumerate(_VARIATIONS, max(_LEVEL_BANKS) + 1))
#: The last of this game's banks, which leaves room for more variations.
_COURSE = FIRST_BANKS[GameId.BALANCE] - 1
_PUZZLES, _PRACTICE = "#/equations/puzzles", "#/equations/practice"
_SOLVING_SECONDS = 6.0
#: Parts the fields of an own mat. No cube or Solution has it.
_BETWEEN = "&"


@dataclass(frozen=True)
class EquationTask(Task):
    puzzle: Puzzle
    lesson: str = ""
    idea: Words = ""

    @property
    def note(self) -> Words:
        return KIND_TITLES[self.puzzle.kind]

    def opening(self, all_set: Sequence[Task]) -> Opening:
        # On every one, or the offer of "There is no Solution" would give the answer away.
        return Opening(self.puzzle.to_json(), DOUBTFUL.holding(True))

    def start(self) -> Solving:
        return Solving(self.puzzle)

    def play(self, state: Solving, move: str) -> Solving:
        return game.play(state, move)

    def legal_moves(self, state: Solving) -> list[str]:
        if self.puzzle.kind is PuzzleKind.SAFE:
            faces = sorted({cube.face for cube in self.puzzle.position.resources})
            zones = ("forbidden", "permitted", "required")
            return ["show", *(f"move {face} {zone}" for face in faces for zone in zones)]
        return ["show", *(_CALLS if self.puzzle.kind is PuzzleKind.CALL else ["none"])]

    def outcome(self, state: Solving, mistakes: Counter[str]) -> Outcome:
        tries, solved = len(state.tries), state.solved
        return Outcome(state.is_over, solved, tries, solved and tries == 1, tuple(state.slips))


def _banked(pick: Pick) -> EquationTask:
    if pick.bank == _COURSE:
        chapter, place = PLACES[pick.place]
        lesson = chapter.lessons[place]
        idea = lesson.idea or chapter.idea
        return EquationTask(lesson.puzzle(chapter.rules), chapter.lesson_id(place), idea)
    if pick.bank in _PRACTICE_BANKS:
        deal = bank.practice_deal(_PRACTICE_BANKS[pick.bank], pick.place)
    else:
        kinds, level = _LEVEL_BANKS[pick.bank]
        place, turn = divmod(pick.place, len(kinds))
        deal = bank.banked_deal(kinds[turn], level, place)
    return EquationTask(Puzzle.from_json(deal))


def _topics() -> list[Topic]:
    def level_set(number: int, kinds: tuple[PuzzleKind, ...], level: int) -> PuzzleSet:
        title = _("{topic}, level {level}", topic=_TOPICS[kinds][0], level=level)
        places, skills = range(bank.SHELF_SIZE * len(kinds)), tuple(map(_SKILLS.__getitem__, kinds))
        return PuzzleSet(str(level), title, number, places, skills, _PUZZLES)

    def practice_set(number: int, name: str) -> PuzzleSet:
        title, places = variation_named(name).title, range(bank.PRACTICE_SIZE)
        return PuzzleSet(title, title, number, places, (Skill.VARIATIONS,), _PRACTICE)

    def levels(kinds: tuple[PuzzleKind, ...]) -> list[PuzzleSet]:
        return [level_set(at, *pair) for at, pair in _LEVEL_BANKS.items() if pair[0] == kinds]

    def skills(chapter: Chapter) -> list[Skill]:
        return [_SKILLS[one.puzzle(chapter.rules).kind] for one in chapter.lessons]

    practice = [practice_set(*pair) for pair in _PRACTICE_BANKS.items()]
    return [
        *(Topic(*words, _("Level"), levels(kinds)) for kinds, words in _TOPICS.items()),
        Topic(_("Variations"), _("Practice for the Tournament rules."), _("Variation"), practice),
        Topic.course(_COURSE, "#/equations/course", ((one.title, skills(one)) for one in CHAPTERS)),
    ]


def _make_own(fields: Mapping[str, str]) -> Own:
    from swapsolve.equations.solver.slices import solve_further

    position = position_from_link(fields)
    challenge = read_challenge(fields.get("challenge", Challenge.NEVER))
    check_position(position)
    answer = solve_further(position, challenge, _SOLVING_SECONDS)
    if answer.verdict is Verdict.UNKNOWN:
        raise Refusal(_("The solver can’t tell if this has a Solution, so it could not be marked."))
    mat = position_to_link(position, challenge)
    parts = (answer.solution or "", *(mat.get(name, "") for name in _FIELDS))
    return Own(GameId.EQUATIONS, _BETWEEN.join(part.replace(_BETWEEN, " ") for part in parts))


def _read_own(text: str) -> EquationTask:
    solution, *parts = text.split(_BETWEEN)
    if len(parts) != len(_FIELDS):
        raise Damaged(_("This puzzle is damaged, or from a newer version."))
    mat = {str(name): part for name, part in zip(_FIELDS, parts, strict=True) if part}
    key = {"solution": solution, "impossible": not solution}
    return EquationTask(Puzzle.from_json({"kind": PuzzleKind.WRITE.value, "mat": mat, **key}))


def _own_skill(text: str) -> Skill:
    return Skill.MAKE_GOAL if text.endswith(_BETWEEN) else Skill.VARIATIONS


GAME = Assignable(_topics, _banked, _make_own, _read_own, _own_skill, _PUZZLES)

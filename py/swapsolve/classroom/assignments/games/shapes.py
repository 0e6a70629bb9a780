"""Shape Exchange in assignments. Bank 0 is the course; then come each topic's levels."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from swapsolve.classroom.assignments.short_code import GameId, Own, Pick
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.assignments.task import Assignable, Outcome, PuzzleSet, Task, Topic
from swapsolve.core.budget import Budget
from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged
from swapsolve.play.mode import Opening
from swapsolve.play.shapes import links
from swapsolve.play.shapes.game import puzzle_opening
from swapsolve.shapes.puzzles import banks, course
from swapsolve.shapes.puzzles.puzzle import Puzzle, read_puzzle, write_puzzle
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.deal import Goal, read_deal
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.rules.moves import fitting_moves

_COURSE = 0
_BANKS = dict(enumerate(product(banks.TOPICS, banks.LEVELS), _COURSE + 1))
_CANT_WIN = "cant-win"
#: Its lessons speak of keeping and using shortcut cards, which an assignment does not offer.
_LEMMAS = "lemmas"
#: By the id of a topic or a chapter. The others practise swapping.
_SKILLS = {
    **dict.fromkeys(("plan", "few", "draw"), Skill.PLAN),
    **dict.fromkeys(("grow", "letters", _LEMMAS), Skill.GROW),
    _CANT_WIN: Skill.DISPROVE,
}
_SOLVING_SECONDS = 4.0


@dataclass(frozen=True)
class ShapeTask(Task):
    #: An own puzzle has par 0 if it can be won, but its par could not be proved.
    puzzle: Puzzle
    #: Whether it comes from a set in which some deals can't be won.
    is_doubtful: bool
    lesson: str = ""
    #: A lesson keeps its opening words, and its letters in place of shapes.
    idea: Words = ""
    letters: bool = False

    @property
    def note(self) -> Words:
        par = self.puzzle.par
        if not par:
            return _("Can’t be won") if par is None else _("Can be won")
        return {
            Goal.STEPS: _("Par {number}", number=par),
            Goal.DRAW: _("Par {number} drawn", number=par),
            Goal.FEW: _("Par {number} used", number=par),
        }[self.puzzle.deal.goal]

    def opening(self, all_set: Sequence[Task]) -> Opening:
        return puzzle_opening(self.puzzle, honest=any_is_doubtful(all_set))

    def start(self) -> State:
        return game.begin(self.puzzle.deal)

    def play(self, state: State, move: str) -> State:
        state = game.play(state, move)
        if state.lemmas or (state.claimed and self.puzzle.winnable):
            raise Refusal(_("That move is not on offer in this assignment."))
        return state

    def legal_moves(self, state: State) -> list[str]:
        return [game.DRAW, game.CLAIM, *sorted(set(map(game.write_move, fitting_moves(state))))]

    def is_dead_end(self, state: State) -> bool:
        """No swap makes the board smaller, and there is nothing left to draw."""
        can_shrink = any(not move.swap.grows for move in fitting_moves(state))
        return not (state.is_over or state.pile or can_shrink)

    def outcome(self, state: State, mistakes: Counter[str]) -> Outcome:
        is_best = state.claimed or (state.is_won and state.score <= (self.puzzle.par or 0))
        return Outcome(state.is_over, state.is_over, state.step_count, is_best)


def any_is_doubtful(tasks: Iterable[Task]) -> bool:
    """If one deal may be unwinnable, all must look it, or the look would give it away."""
    return any(isinstance(task, ShapeTask) and task.is_doubtful for task in tasks)


def _banked(pick: Pick) -> ShapeTask:
    if pick.bank != _COURSE:
        topic, level = _BANKS[pick.bank]
        return ShapeTask(banks.bank_puzzle(topic.id, level, pick.place), topic.id == _CANT_WIN)
    lesson = course.LESSONS[pick.place]
    chapter = course.chapter_of(lesson.id)
    idea = _("Get down to one card.") if chapter.id == _LEMMAS else lesson.idea
    return ShapeTask(lesson.puzzle, chapter.is_doubtful, lesson.id, idea, chapter.letters)


def _topics() -> list[Topic]:
    def level_set(bank: int, topic: banks.Topic, level: int) -> PuzzleSet:
        title = _("{topic}, level {level}", topic=topic.title, level=level)
        places, skill = range(banks.bank_size(topic.id, level)), _SKILLS.get(topic.id, Skill.SWAP)
        return PuzzleSet(str(level), title, bank, places, (skill,), f"{links.ENDLESS}/{level}")

    def levels(topic: banks.Topic) -> list[PuzzleSet]:
        return [level_set(bank, *pair) for bank, pair in _BANKS.items() if pair[0] is topic]

    def skills(chapter: course.Chapter) -> list[Skill]:
        return [_SKILLS.get(chapter.id, Skill.SWAP)] * len(chapter.lessons)

    return [
        *(Topic(topic.title, topic.idea, _("Level"), levels(topic)) for topic in banks.TOPICS),
        Topic.course(_COURSE, links.COURSE, ((one.title, skills(one)) for one in course.CHAPTERS)),
    ]


def _make_own(fields: Mapping[str, str]) -> Own:
    from swapsolve.shapes.solver.answer import Verdict
    from swapsolve.shapes.solver.par import best_play

    deal = read_deal(fields)
    if game.begin(deal).is_over:
        raise Refusal(_("That puzzle is solved already."))
    best = best_play(deal, Budget(_SOLVING_SECONDS))
    if best.score is None and best.answer.verdict is not Verdict.UNWINNABLE:
        raise Refusal(_("The solver can’t tell if this can be won, so it could not be marked."))
    par = best.score if best.proved or best.score is None else 0
    return Own(GameId.SHAPES, write_puzzle(deal, par))


def _read_own(text: str) -> ShapeTask:
    par, *words = text.split() or [""]
    has_form = len(words) >= 2 and all(word.count("=") == 1 for word in words[2:])
    if not (has_form and (par == "-" or (par.isdecimal() and len(par) < 6))):
        raise Damaged(_("This puzzle is damaged, or from a newer version."))
    # With the claim on every own deal, its presence gives nothing away.
    return ShapeTask(read_puzzle("own", text), is_doubtful=True)


def _own_skill(text: str) -> Skill:
    return Skill.DISPROVE if text.startswith("-") else Skill.SWAP


GAME = Assignable(_topics, _banked, _make_own, _read_own, _own_skill, links.ENDLESS)

"""Balance in assignments. Its first bank is the course; then comes one for each chapter's skill."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from swapsolve.balance.notation.cards import every_card
from swapsolve.balance.puzzles import course
from swapsolve.balance.puzzles.endless import numbered_deal
from swapsolve.balance.rules import game
from swapsolve.balance.rules.deal import Deal, Look, read_deal, write_deal
from swapsolve.balance.rules.game import State
from swapsolve.balance.rules.mistakes import MISTAKE_NAMES
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.hints import hint, own_deal
from swapsolve.classroom.assignments.short_code import BANK_ROOM, FIRST_BANKS, GameId, Own, Pick
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.assignments.task import Assignable, Outcome, PuzzleSet, Task, Topic
from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.play.balance.game import COURSE_LINK, ENDLESS_LINK, GUIDED, PAR
from swapsolve.play.mode import Opening

_COURSE = FIRST_BANKS[GameId.BALANCE]
#: By the id of a chapter. Codes depend on this order, which may only be added to at the end.
_SKILLS = {
    "swap": Skill.SUBSTITUTE,
    "take": Skill.ONE_STEP,
    "digits": Skill.ONE_STEP,
    "share": Skill.TWO_STEPS,
    "both": Skill.BOTH_SIDES,
    "balloons": Skill.NEGATIVES,
    "bags": Skill.BRACKETS,
    "fractions": Skill.FRACTIONS,
    "claims": Skill.NONE_OR_ALL,
    "pairs": Skill.PAIRS,
    "writing": Skill.WRITTEN,
}
_BANKS = dict(enumerate(_SKILLS, _COURSE + 1))
_LESSONS = [(chapter, lesson) for chapter in course.CHAPTERS for lesson in chapter.lessons]
#: The fields of an own deal, and what each is when it is left out.
_FIELDS = {"equation": "", "look": Look.LETTERS.value, "kit": "all", "cards": ""}
_WRITE = game.line_move("")


@dataclass(frozen=True)
class BalanceTask(Task):
    deal: Deal
    #: Only the course's is known without a search.
    par: int | None = None
    lesson: str = ""
    idea: Words = ""
    is_guided: bool = False

    @property
    def note(self) -> Words:
        if self.deal.look is Look.WRITTEN:
            return _("Write each line")
        return _("Par {number}", number=self.par) if self.par else _("On the scale")

    def opening(self, all_set: Sequence[Task]) -> Opening:
        notes = PAR.holding(self.par or 0) | GUIDED.holding(self.is_guided)
        return Opening(write_deal(self.deal), notes)

    def start(self) -> State:
        return game.begin(self.deal)

    def play(self, state: State, move: str) -> State:
        if not move.startswith(_WRITE):
            move = game.answered(state, game.read_move(move)[0])
        return game.play(state, move)

    def legal_moves(self, state: State) -> list[str]:
        return sorted(map(game.write_move, game.on_offer(state)))

    def shortened(self, move: str) -> str:
        """A move is made only once its sums are right, so they need not be kept."""
        if move.startswith(_WRITE):
            return _WRITE + _unspaced(move.removeprefix(_WRITE))
        return move.partition(" = ")[0]

    def is_dead_end(self, state: State) -> bool:
        return not state.is_over and hint(state) is None

    def is_mistake(self, kind: str) -> bool:
        return kind in MISTAKE_NAMES

    def outcome(self, state: State, mistakes: Counter[str]) -> Outcome:
        is_best = state.score <= self.par if self.par else not mistakes
        return Outcome(state.is_over, state.is_over, state.score, state.is_over and is_best)


def _unspaced(text: str) -> str:
    """Only the spaces around a sign, as one between digits makes a mixed number."""
    return re.sub(r" *([-−+=×÷;]) *", r"\1", text)


def _banked(pick: Pick) -> BalanceTask:
    if pick.bank != _COURSE:
        return BalanceTask(read_deal(numbered_deal(_BANKS[pick.bank], pick.place)))
    chapter, lesson = _LESSONS[pick.place]
    deal = read_deal(chapter.deal(lesson.text, lesson.look))
    return BalanceTask(deal, lesson.par, lesson.id, lesson.idea or chapter.idea, lesson.guided)


def _topics() -> list[Topic]:
    def skill_set(bank: int, name: str) -> PuzzleSet:
        title, more = course.CHAPTERS_BY_ID[name].title, f"{ENDLESS_LINK}/{name}"
        return PuzzleSet(title, title, bank, range(BANK_ROOM), (_SKILLS[name],), more)

    practice = [skill_set(*pair) for pair in _BANKS.items()]
    chapters = ((one.title, [_SKILLS[one.id]] * len(one.lessons)) for one in course.CHAPTERS)
    return [
        Topic.course(_COURSE, COURSE_LINK, chapters),
        Topic(_("More practice"), _("A hundred equations for each skill."), _("Skill"), practice),
    ]


def _make_own(fields: Mapping[str, str]) -> Own:
    deal = read_deal(fields) if "look" in fields else own_deal(fields.get("equation", ""))
    if game.begin(deal).is_over:
        raise Refusal(_("That puzzle is solved already."))
    saved = write_deal(deal)
    parts = (
        saved[name] if saved.get(name, usual) != usual else "" for name, usual in _FIELDS.items()
    )
    return Own(GameId.BALANCE, _unspaced("&".join(parts).rstrip("&")))


def _read_own(text: str) -> BalanceTask:
    given = {name: part for name, part in zip(_FIELDS, text.split("&"), strict=False) if part}
    return BalanceTask(read_deal(_FIELDS | given))


def _own_skill(text: str) -> Skill:
    """The latest in the course of those that the equation needs."""
    deal = _read_own(text).deal
    balance = deal.lines[0].balance
    cards = list(every_card(balance.cards))
    needs = {
        Skill.WRITTEN: deal.look is Look.WRITTEN,
        Skill.PAIRS: len(deal.lines) > 1,
        Skill.NONE_OR_ALL: deal.verdict is not Verdict.ONE,
        Skill.FRACTIONS: any(card.amount.denominator != 1 for card in cards),
        Skill.BRACKETS: any(card.is_bag for card in cards),
        Skill.NEGATIVES: any(card.amount < 0 for card in cards),
        Skill.SUBSTITUTE: bool(deal.cards),
        Skill.BOTH_SIDES: all(any(not card.is_number for card in pan) for pan in balance),
        Skill.TWO_STEPS: sum(card.size for card in cards if not card.is_number) > 1,
    }
    return next((skill for skill, is_needed in needs.items() if is_needed), Skill.ONE_STEP)


GAME = Assignable(_topics, _banked, _make_own, _read_own, _own_skill, ENDLESS_LINK)

"""The training room's modes: drills, the rush, practice sets, misses and lessons' puzzles."""

from collections.abc import Callable
from typing import Any, NamedTuple

from swapsolve.core.messages import Words, _, ngettext, sentences
from swapsolve.core.refusal import NothingYet, Refusal
from swapsolve.core.route import link_to
from swapsolve.core.saved import canonical
from swapsolve.equations.puzzles import bank
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.puzzles.learner import Grade
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.rules.choices import variation_named
from swapsolve.equations.rules.rulesets import MIDDLE
from swapsolve.equations.training import slips
from swapsolve.equations.training.lesson import WorkedLesson
from swapsolve.equations.training.lessons import TOPICS, written_lesson
from swapsolve.equations.training.plan import Plan
from swapsolve.play.equations.puzzles.game import DOUBTFUL, grade_of
from swapsolve.play.equations.training import misses
from swapsolve.play.equations.training.countdown import SPENT
from swapsolve.play.equations.training.jobs import fresh_drill, lesson_for
from swapsolve.play.equations.training.tallies import add_to, week_of
from swapsolve.play.host import Host
from swapsolve.play.mode import DEALING, Dealt, Mode, Opening, Opens, Purpose, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile, Setting
from swapsolve.storage.record import Note
from swapsolve.storage.versions import id_from

ROOM_LINK = "#/equations/training"
MISSES_LINK = f"{ROOM_LINK}/misses"
LESSONS_LINK = f"{ROOM_LINK}/lessons"
PRACTICE_LINK = "#/equations/practice"
ROOM_TITLE, MISSES_TITLE = _("Training room"), _("My misses")
DRILLS_TITLE, RUSH_TITLE = _("Drills"), _("Rush")
RUSH_SECONDS, RUSH_MISSES = 180, 3
LESSON_STARS = "equations.lessons"
#: An event of a puzzle's history, and the key of the pause before a rush goes on.
TIMED_OUT, ONWARD = "timed-out", "onward"

#: For each variation, one bit for each puzzle solved.
_PRACTICE_STARS = "equations.practice"
_SLOT = "equations-practice"
_NEXT = _("Next puzzle")
_AHEAD = "ahead"


class Training(Mode):
    """A miss is kept to come back, and every answer is counted."""

    parent = ROOM_LINK
    purpose = Purpose.TEST
    #: With no hints, and straight on from a right answer.
    is_race = False
    #: Whether the player is waiting for a deal that was asked for earlier.
    is_dealing = False

    def time_limit(self, puzzle: Puzzle) -> int:
        """In seconds, or 0 for none."""
        return 0

    def started(self, history: History[Solving]) -> None:
        """A puzzle has come to the table."""

    def finished(self, result: Result, history: History[Any]) -> None:
        if history.once("finished"):
            self.judged(history, grade_of(result, history) is Grade.CLEAN)

    def judged(self, history: History[Solving], is_clean: bool) -> None:
        profile, week = self.host.profile, week_of(self.host.app.today())
        if counts := slips.of_drill(history.state, history.moves, is_clean):
            add_to(profile, f"{week}-{profile.documents.device_id}", week, counts)
        if not is_clean:
            misses.keep_miss(profile, history.state.puzzle)


def drills_link(plan: Plan, clock: bool = False) -> str:
    return link_to("equations/training/drill", plan.to_link().items(), clock="on" if clock else "")


def plan_id(plan: Plan) -> str:
    return id_from(canonical(plan.to_link()))


def _plan_in(host: Host) -> Plan:
    fields = dict(host.route.query) | {"variation": ",".join(host.route.all("variation"))}
    return Plan.from_link(fields)


class Drills(Training):
    """Endless. The worker deals the next while this one is being solved."""

    repeats = False
    opens = Opens.UNFINISHED

    def __init__(self, host: Host, plan: Plan | None = None) -> None:
        self.plan = plan or _plan_in(host)
        self._is_timed = host.route.get("clock").strip().lower() in ("on", "1", "yes", "true")
        slot = f"{_SLOT}/drill-{plan_id(self.plan)}"
        super().__init__(host, DRILLS_TITLE, slot, drills_link(self.plan, self._is_timed))
        self._number = host.random.randrange(len(self.plan.on_offer) + 1)
        self._ready: Puzzle | None = None
        self._waiting: Dealt | None = None

    def time_limit(self, puzzle: Puzzle) -> int:
        seconds = MIDDLE.clocks.write if puzzle.kind is PuzzleKind.WRITE else MIDDLE.clocks.turn
        return seconds if self._is_timed else 0

    def started(self, history: History[Solving]) -> None:
        self._deal_ahead()

    def deal(self, then: Dealt) -> None:
        if puzzle := self._ready:
            self._ready = None
            then(self.opening(puzzle))
        else:
            self._waiting, self.is_dealing = then, True
            self._deal_ahead()

    def opening(self, puzzle: Puzzle) -> Opening:
        return Opening(puzzle.to_json())

    def ways_on(self) -> list[WayOn]:
        return [WayOn(_NEXT)]

    def _deal_ahead(self) -> None:
        if not (self._ready or self.host.waiting(_AHEAD)):
            self._number += 1
            asked = self.plan, self._number, self.host.random.getrandbits(32)
            self.host.ask(fresh_drill, *asked, then=self._dealt, otherwise=self._failed, key=_AHEAD)

    def _dealt(self, puzzle: Puzzle) -> None:
        self._ready = puzzle
        if self._waiting and self.is_dealing:
            self.is_dealing = False
            self.deal(self._waiting)

    def _failed(self, refusal: Refusal) -> None:
        """Nobody need hear of it unless they are waiting: the next tap asks again."""
        if self.is_dealing:
            self.is_dealing = False
            raise refusal


class Score(NamedTuple):
    solved: int = 0
    missed: int = 0


def rush_link(plan: Plan) -> str:
    return link_to("equations/training/rush", plan.to_link().items())


def rush_best(plan: Plan, clock_scale: int) -> Setting[int]:
    """Of two copies the higher stands, so an old backup never lowers it."""
    return Setting(f"equations.rush.{plan_id(plan)}.{clock_scale}", 0, lambda best: best)


#: As they stood when this puzzle was dealt, and the best when the rush began.
_SOLVED, _MISSED, _TO_BEAT = Note("solved", 0), Note("missed", 0), Note("to-beat", 0)


class Rush(Drills):
    """As many as can be solved in three minutes. Each puzzle's notes carry the rush so far."""

    is_race = True
    opens = Opens.LAST

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        scale = host.app.preferences.clock_scale
        self.title, self.link = RUSH_TITLE, rush_link(self.plan)
        self.slot = f"{_SLOT}/rush-{plan_id(self.plan)}-{scale}"
        self.opens = Opens.NEW if "new" in host.route else Opens.LAST
        self._best = rush_best(self.plan, scale)
        self._history: History[Solving] | None = None

    def time_limit(self, puzzle: Puzzle) -> int:
        return RUSH_SECONDS

    def started(self, history: History[Solving]) -> None:
        self._history = history
        super().started(history)

    @property
    def score(self) -> Score:
        if not (history := self._history):
            return Score()
        state = history.state
        is_missed = state.is_over and not (state.solved or self._timed_out)
        return Score(history.note(_SOLVED) + state.solved, history.note(_MISSED) + is_missed)

    @property
    def _timed_out(self) -> bool:
        return self._history is not None and TIMED_OUT in self._history.record.counted

    @property
    def _has_ended(self) -> bool:
        return self._timed_out or self.score.missed >= RUSH_MISSES

    def opening(self, puzzle: Puzzle) -> Opening:
        last, score = self._history, self.score
        if last is None or self._has_ended:
            return Opening(
                puzzle.to_json(), _TO_BEAT.holding(self.host.profile.setting(self._best))
            )
        notes = _SOLVED.holding(score.solved) | _MISSED.holding(score.missed)
        notes |= SPENT.holding(last.note(SPENT)) | _TO_BEAT.holding(last.note(_TO_BEAT))
        return Opening(puzzle.to_json(), notes)

    def judged(self, history: History[Solving], is_clean: bool) -> None:
        """The puzzle on the table when the time ran out was not missed."""
        if not self._timed_out:
            super().judged(history, is_clean)
        if self.score.solved > self.host.profile.setting(self._best):
            self.host.profile.set_setting(self._best, self.score.solved)

    def praise(self) -> Words:
        if not (self._history and self._has_ended):
            return ""
        solved, best = self.score.solved, self._history.note(_TO_BEAT)
        return sentences(
            ngettext("Rush over: {count} solved.", "Rush over: {count} solved.", solved),
            _("A new best!") if solved > best else best_words(best),
        )

    def ways_on(self) -> list[WayOn]:
        if self._has_ended:
            return [WayOn(_("Play again")), WayOn(ROOM_TITLE, ROOM_LINK)]
        return [] if self.host.waiting(ONWARD) else [WayOn(_NEXT)]


def best_words(best: int) -> Words:
    return _("Your best is {best}.", best=best) if best else ""


def waiting_words(count: int) -> Words:
    if not count:
        return _("No misses are waiting.")
    return ngettext("{count} miss is waiting.", "{count} misses are waiting.", count)


class MyMisses(Training):
    repeats = False
    opens = Opens.UNFINISHED

    def __init__(self, host: Host) -> None:
        super().__init__(host, MISSES_TITLE, f"{_SLOT}/misses", MISSES_LINK)
        self._left = 0

    def deal(self, then: Dealt) -> None:
        puzzle = misses.next_miss(self.host.profile)
        if puzzle is None:
            about = _("A puzzle that you miss comes back here, until you solve it by yourself.")
            raise NothingYet(sentences(waiting_words(0), about), ROOM_TITLE, ROOM_LINK)
        then(Opening(puzzle.to_json(), DOUBTFUL.holding(True)))

    def finished(self, result: Result, history: History[Any]) -> None:
        super().finished(result, history)
        self._left = len(misses.waiting(self.host.profile))

    def judged(self, history: History[Solving], is_clean: bool) -> None:
        """It is not counted again, as its answer has been seen."""
        (misses.clear_miss if is_clean else misses.keep_miss)(
            self.host.profile, history.state.puzzle
        )

    def praise(self) -> Words:
        return waiting_words(self._left)

    def ways_on(self) -> list[WayOn]:
        return [WayOn(_NEXT) if self._left else WayOn(ROOM_TITLE, ROOM_LINK)]


def practice_link(variation: str, index: int) -> str:
    return link_to(f"equations/practice/{variation}", puzzle=index + 1)


def still_to_practise(profile: Profile, variation: str) -> list[int]:
    bits = profile.stars(_PRACTICE_STARS).get(variation, 0)
    size = bank.PRACTICE_SIZE if bank.has_practice(variation) else 0
    return [index for index in range(size) if not bits >> index & 1]


def practice(host: Host) -> Training:
    """A variation's frozen set, if it has one, and after that its drills."""
    variation, number = variation_named(host.route.last), host.route.get("puzzle", "1").strip()
    if not (number.isdecimal() and len(number) < 10 and int(number)):
        raise Refusal(_("Puzzles are numbered from 1."))
    if bank.has_practice(variation.name) and int(number) <= bank.PRACTICE_SIZE:
        return Practice(host, variation.name, int(number))
    return Drills(host, Plan.of_variation(variation))


class Practice(Training):
    """One puzzle of a variation's frozen set."""

    parent = PRACTICE_LINK

    def __init__(self, host: Host, variation: str, number: int) -> None:
        self._variation, self._index = variation, number - 1
        self.intro = variation_named(variation).explanation
        title = _("Practice {number} of {puzzles}", number=number, puzzles=bank.PRACTICE_SIZE)
        slot = f"{_SLOT}/{variation}-{number}"
        super().__init__(host, title, slot, practice_link(variation, self._index))

    def deal(self, then: Dealt) -> None:
        then(Opening(bank.practice_deal(self._variation, self._index)))

    def finished(self, result: Result, history: History[Any]) -> None:
        super().finished(result, history)
        if result.solved:
            self.host.profile.award(_PRACTICE_STARS, self._variation, 1 << self._index)

    def ways_on(self) -> list[WayOn]:
        return [WayOn(_NEXT, practice_link(self._variation, self._index + 1))]


def lesson_link(name: str) -> str:
    return f"{LESSONS_LINK}/{name}"


def try_link(name: str) -> str:
    return f"{ROOM_LINK}/try/{name}"


def lesson_title(name: str) -> Words:
    """Refuses a name that has no lesson."""
    return TOPICS[name].title if name in TOPICS else variation_named(name).title


def fetch_lesson(host: Host, name: str, then: Callable[[WorkedLesson], None]) -> None:
    if lesson := written_lesson(name):
        then(lesson)
    else:
        host.ask(lesson_for, name, then=then, key=DEALING)


class LessonTry(Training):
    """The puzzle with which a lesson ends."""

    opens = Opens.UNFINISHED

    def __init__(self, host: Host) -> None:
        self._name = name = host.route.last
        super().__init__(host, lesson_title(name), f"{_SLOT}/lesson-{name}", try_link(name))
        self.parent = lesson_link(name)

    def deal(self, then: Dealt) -> None:
        fetch_lesson(self.host, self._name, lambda lesson: then(Opening(lesson.to_try.to_json())))

    def finished(self, result: Result, history: History[Any]) -> None:
        if result.solved:
            self.host.profile.award(LESSON_STARS, self._name, 1)

    def ways_on(self) -> list[WayOn]:
        name = self._name
        plan = TOPICS[name].plan if name in TOPICS else Plan.of_variation(variation_named(name))
        return [WayOn(DRILLS_TITLE, drills_link(plan)), WayOn(_("Lessons"), LESSONS_LINK)]

"""Endless drills, with or without a clock."""

from collections.abc import Callable
from typing import Any

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route, link_to
from swapsolve.core.saved import canonical
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.puzzles.learner import Grade
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.rules.rulesets import MIDDLE
from swapsolve.equations.training import slips
from swapsolve.equations.training.plan import Plan
from swapsolve.play.equations.puzzles.controller import PuzzleController
from swapsolve.play.equations.puzzles.game import grade_of
from swapsolve.play.equations.training.countdown import Countdown
from swapsolve.play.equations.training.jobs import fresh_drill
from swapsolve.play.equations.training.misses import keep_miss
from swapsolve.play.equations.training.room import ROOM_LINK, SLOT
from swapsolve.play.equations.training.tallies import add_to, week_of
from swapsolve.play.host import Host
from swapsolve.play.mode import DEALING, NEXT_PUZZLE, Dealt, Mode, Opening, Opens, Purpose
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.versions import id_from

DRILLS_TITLE = _("Drills")
_AHEAD = "ahead"


def drills_link(plan: Plan, clock: bool = False) -> str:
    return link_to("equations/training/drill", plan.to_link().items(), clock="on" if clock else "")


def plan_id(plan: Plan) -> str:
    return id_from(canonical(plan.to_link()))


def plan_in(route: Route) -> Plan:
    return Plan.from_link(dict(route.query) | {"variation": ",".join(route.all("variation"))})


def count_answer(host: Host, result: Result, history: History[Solving]) -> None:
    """It goes into the week's tally, and a miss is kept to come back."""
    profile, week = host.profile, week_of(host.app.today())
    is_clean = grade_of(result, history) is Grade.CLEAN
    if counts := slips.of_drill(history.state, history.moves, is_clean):
        add_to(profile, f"{week}-{profile.documents.device_id}", week, counts)
    if not is_clean:
        keep_miss(profile, history.state.puzzle)


class DrillSupply:
    """The worker deals the next drill while this one is being solved."""

    def __init__(self, host: Host, plan: Plan) -> None:
        self._host = host
        self._plan = plan
        self._number = host.random.randrange(len(plan.on_offer) + 1)
        self._ready: Puzzle | None = None

    def take(self, then: Callable[[Puzzle], None]) -> None:
        puzzle, self._ready, self._then = self._ready, None, then
        if puzzle:
            then(puzzle)
        else:
            # So that the table shows that it is waiting.
            self._host.hold(DEALING, lambda: None)
            self.deal_ahead()

    def deal_ahead(self) -> None:
        host = self._host
        if not (self._ready or host.waiting(_AHEAD)):
            self._number += 1
            asked = self._plan, self._number, host.random.getrandbits(32)
            host.ask(fresh_drill, *asked, then=self._dealt, otherwise=self._failed, key=_AHEAD)

    def _dealt(self, puzzle: Puzzle) -> None:
        self._ready = puzzle
        if self._host.waiting(DEALING):
            self._host.forget(DEALING)
            self.take(self._then)

    def _failed(self, refusal: Refusal) -> None:
        """Nobody need hear of it unless they are waiting: the next tap asks again."""
        if self._host.waiting(DEALING):
            self._host.forget(DEALING)
            raise refusal


class Drills(Mode):
    purpose = Purpose.TEST
    opens = Opens.UNFINISHED
    repeats = False
    parent = ROOM_LINK

    def __init__(self, host: Host, plan: Plan | None = None) -> None:
        plan = plan or plan_in(host.route)
        self._is_timed = host.route.get("clock").strip().lower() in ("on", "1", "yes", "true")
        slot, link = f"{SLOT}/drill-{plan_id(plan)}", drills_link(plan, self._is_timed)
        super().__init__(host, DRILLS_TITLE, slot, link, NEXT_PUZZLE)
        self._supply, self.countdown = DrillSupply(host, plan), Countdown(host)

    def deal(self, then: Dealt) -> None:
        self._supply.take(lambda puzzle: then(Opening(puzzle.to_json())))

    def started(self, game: PuzzleController) -> None:
        self._supply.deal_ahead()
        if self._is_timed:
            is_written = game.puzzle.kind is PuzzleKind.WRITE
            self.countdown.start(game, MIDDLE.clocks.write if is_written else MIDDLE.clocks.turn)

    def left(self) -> None:
        self.countdown.stop()

    def returned(self) -> None:
        self.countdown.run()

    def finished(self, result: Result, history: History[Any]) -> None:
        self.countdown.stop()
        if history.once("finished"):
            count_answer(self.host, result, history)

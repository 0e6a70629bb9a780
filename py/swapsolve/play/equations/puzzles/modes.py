"""The ways to play Equations puzzles: daily, endless, and a position in a link."""

from typing import Any
from zlib import crc32

from swapsolve.core.messages import Words, _
from swapsolve.core.saved import JsonObject
from swapsolve.equations.puzzles import bank
from swapsolve.equations.puzzles.learner import Learner
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.referee.goals import check_settable
from swapsolve.equations.rules.position import read_challenge
from swapsolve.play.daily import Daily
from swapsolve.play.equations.jobs import fresh_puzzle
from swapsolve.play.equations.links import position_in, position_link
from swapsolve.play.equations.puzzles.game import grade_of
from swapsolve.play.host import Host
from swapsolve.play.mode import NEXT_PUZZLE, Dealt, Linked, Mode, Opening, Opens, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile, Setting

PUZZLES_LINK = "#/equations/puzzles"
ENDLESS_LINK = "#/equations/puzzles/play"
#: It is progress: of two copies, the one at the higher level is kept.
_LEARNER = Setting("equations.learner", JsonObject(), lambda data: Learner.from_json(data).level)


def daily(host: Host) -> Mode:
    return Daily(host, "equations", lambda day: Opening(bank.daily_deal(day)), PUZZLES_LINK)


def learner_of(profile: Profile) -> Learner:
    return Learner.from_json(profile.setting(_LEARNER))


def keep_learner(profile: Profile, learner: Learner) -> None:
    profile.set_setting(_LEARNER, learner.to_json())


class Following(Mode):
    """Endless puzzles, at a level that follows the player. `?kind=call` starts with that kind."""

    parent = PUZZLES_LINK
    repeats = False

    def __init__(self, host: Host) -> None:
        super().__init__(host, _("Puzzles"), "equations-puzzles", ENDLESS_LINK, NEXT_PUZZLE)
        kind = host.route.get("kind").strip().lower()
        self._first_kind = PuzzleKind(kind) if kind in list(PuzzleKind) else None
        self._fresh: Puzzle | None = None
        self._level_played = 0
        # "Play" on the list asks for a puzzle to solve; a reload asks for what was there.
        last = next(host.profile.games.newest_first(self.slot), None)
        is_waiting = last and not last.over and last.deal.get("level") == self._learner.level
        if self._first_kind or ("next" in host.route and not is_waiting):
            self.opens = Opens.NEW
        host.app.set_link(self.link)

    @property
    def _learner(self) -> Learner:
        return learner_of(self.host.profile)

    def deal(self, then: Dealt) -> None:
        """Nobody waits: with no fresh puzzle ready, the bank has one."""
        learner, random, fresh = self._learner, self.host.random, self._fresh
        kind = self._first_kind or learner.next_kind(random)
        self._first_kind = self._fresh = None
        if fresh and fresh.level == learner.level:
            then(Opening(fresh.to_json()))
        else:
            then(Opening(bank.banked_deal(kind, learner.level, random.randrange(bank.SHELF_SIZE))))

    def finished(self, result: Result, history: History[Any]) -> None:
        host, puzzle = self.host, history.state.puzzle
        self._level_played = puzzle.level
        if history.once("finished"):
            keep_learner(host.profile, self._learner.after(puzzle, grade_of(result, history)))
            host.app.say(self.praise())
        # The worker makes the next puzzle while this one's answer is being read.
        learner, seed = self._learner, host.random.getrandbits(32)
        kind = learner.next_kind(host.random)
        host.ask(fresh_puzzle, kind, learner.level, seed, then=self._keep_fresh, key="fresh")

    def _keep_fresh(self, puzzle: Puzzle | None) -> None:
        self._fresh = puzzle

    def praise(self) -> Words:
        level = self._learner.level
        if level > self._level_played:
            return _("You are up to level {level}!", level=level)
        return _("Next comes level {level}.", level=level) if level < self._level_played else ""


def linked(host: Host) -> Mode:
    """The position in the link, to write a Solution for."""
    challenge = read_challenge(host.route.get("challenge").strip() or "never")
    position = position_in(host.route)
    check_settable(position.goal, position.rules)
    link = position_link("equations", position, challenge)
    slot = f"equations-link/{crc32(link.encode()):08x}"
    deal = Puzzle(PuzzleKind.WRITE, position, challenge).to_json()
    return Linked(host, _("Puzzle"), slot, link, deal, WayOn(_("More puzzles"), PUZZLES_LINK))

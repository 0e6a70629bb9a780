"""Stepping through a finished shake, while the worker goes on with the turns that are not known."""

from dataclasses import replace
from functools import partial

from swapsolve.core.messages import Words, _, sentences
from swapsolve.core.refusal import NothingYet, Refusal
from swapsolve.core.route import link_to
from swapsolve.equations.hints.review import Comment, Review
from swapsolve.equations.match.setup import Seat
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.solver.answer import Answer, Verdict, Why
from swapsolve.play.equations.jobs import find_solution
from swapsolve.play.equations.matches import MATCH, RESULT_LINK, SLOT, TABLE_LINK
from swapsolve.play.equations.replay import PLAY_ON_LINK, PLAY_ON_SLOT, PlayOn, Replay
from swapsolve.play.equations.review import words
from swapsolve.play.equations.speech import said
from swapsolve.play.host import Host

SLICE_SECONDS = 0.25
#: About a minute of work on one shake, to spare a battery.
_MOST_SLICES = 240
_PATH = "equations/review"
_NOTHING_YET = _("There is nothing to review yet. Play a shake of Equations first.")
_GAVE_UP = Answer(Verdict.UNKNOWN, why=Why.TOO_LARGE)


class ReviewController:
    """The link names the match (`match`, `of`, or else the latest), the shake and the turn."""

    def __init__(self, host: Host) -> None:
        self._host = host
        route = host.route
        self._source = [(name, route.get(name)) for name in ("match", "of") if name in route]
        self._replay, self.way_back = self._find_match()
        try:
            self._timeline = MATCH.replay(*self._replay)
        except Refusal as refusal:
            reason = sentences(
                _("The match in this link cannot be played through."), refusal.reason
            )
            raise Refusal(reason) from None
        match = self._timeline[-1]
        self.shakes = sum(shake.phase is Phase.OVER for shake in match.shakes)
        if not self.shakes:
            raise NothingYet(_NOTHING_YET, _("Play a match"), TABLE_LINK)
        self.number = self._numbered("shake", self.shakes, default=self.shakes)
        self.review = Review(match.shakes[self.number - 1])
        self.match = replace(match, shake=self.review.shake)
        if "match" in route:
            # The reader sits in as an onlooker, so that no player is called "You".
            seats = (*match.setup.seats, Seat(), Seat())
            self.match = replace(self.match, setup=replace(match.setup, seats=seats))
        self.end = len(self.review.turns)
        self.step = self._numbered("turn", self.end + 1, default=1) - 1
        #: One for each step; None until it has been looked at.
        self.comments: list[Comment | None] = [None] * (self.end + 1)
        self._slices = 0

    def _find_match(self) -> tuple[Replay, str]:
        host = self._host
        if "match" in host.route:
            return Replay.from_code(host.route.get("match")), "#/"
        is_again = host.route.get("of") == "again"
        rules, slot = (PlayOn.rules, PLAY_ON_SLOT) if is_again else (MATCH, SLOT)
        history = host.resume(rules, slot, looking=True)
        if history is None:
            raise NothingYet(_NOTHING_YET, _("Play a match"), TABLE_LINK)
        return Replay.of(history), PLAY_ON_LINK if is_again else RESULT_LINK

    def _numbered(self, field: str, most: int, default: int) -> int:
        text = self._host.route.get(field, str(default)).strip()
        if text not in map(str, range(1, most + 1)):
            link = f"{field}={text[:20]}"
            raise Refusal(_("This match has no “{link}” to review.", link=link))
        return int(text)

    def link_to(self, shake: int, turn: int | None = None) -> str:
        return link_to(_PATH, self._source, shake=shake, turn=turn)

    def share_link(self) -> str:
        """It holds the finished shakes, and gives away nothing of one that is in play."""
        over = (at for at, match in enumerate(self._timeline) if match.shake.phase is Phase.OVER)
        return link_to(
            _PATH, match=Replay(self._replay.deal, self._replay.moves[: max(over)]).code()
        )

    def play_from_here(self) -> None:
        """Begin a game on the mat that is shown. It is then in play at PLAY_ON_LINK."""
        placements = self.review.turns[min(self.step, self.end - 1)].shake.placements
        played = next(
            at
            for at, match in enumerate(self._timeline)
            if len(match.shakes) == self.number
            and match.shake.goal
            and match.shake.placements == placements
        )
        deal = self._replay.deal_after(played, self.number)
        self._host.begin(PlayOn.rules, PLAY_ON_SLOT, deal, link=PLAY_ON_LINK)

    # Stepping.

    @property
    def is_ending(self) -> bool:
        return self.step == self.end

    @property
    def next_slip(self) -> int | None:
        later = enumerate(self.comments[self.step + 1 :], self.step + 1)
        return next((step for step, comment in later if comment and comment.is_slip), None)

    def headline(self, step: int) -> Words:
        return words.what_was_done(self.match, self.review, step)

    def step_by(self, steps: int) -> None:
        self.go(self.step + steps)

    def go(self, step: int) -> None:
        self.step = max(0, min(step, self.end))
        self._host.app.set_link(self.link_to(self.number, self.step + 1))
        self._host.app.say(self.headline(self.step))
        self._say_comment()

    def _say_comment(self) -> None:
        if comment := self.comments[self.step]:
            told = sentences(words.heading(comment), words.explanation(self.review, self.step))
            missed = words.missed(self.match, self.review, self.step)
            self._host.app.say(
                sentences(said(told, comment.solution, self.match.shake.rules), missed)
            )

    # Thinking.

    @property
    def is_thinking(self) -> bool:
        """With no worker, more than one look at each question would hold up the page."""
        may_go_on = self._host.app.has_worker and self._slices < _MOST_SLICES
        return not self.review.is_settled and (may_go_on or not self.review.has_asked_all)

    def think(self) -> None:
        if self.is_thinking:
            self._slices += 1
            step, challenge = self.review.next_question(self.step)
            learn = partial(self._learn, step, challenge)
            share = self.review.share_of_slice(step, challenge) if self._host.app.has_worker else 1
            question = self.review.position(step), challenge, SLICE_SECONDS * share
            self._host.ask(
                find_solution, *question, then=learn, otherwise=lambda _refusal: learn(_GAVE_UP)
            )

    def _learn(self, step: int, challenge: Challenge, answer: Answer) -> None:
        self.review.learn(step, challenge, answer)
        shown = self.comments[self.step]
        self.comments = [self.review.comment(step) for step in range(self.end + 1)]
        if self.comments[self.step] != shown:
            self._say_comment()
        self.think()

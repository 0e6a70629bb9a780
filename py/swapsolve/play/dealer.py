"""Brings a mode's games to the table: resumes one, deals the next, or brings back the last."""

from collections.abc import Callable
from typing import Generic, TypeVar

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import last_game_link
from swapsolve.play.mode import Mode, Opening, Opens
from swapsolve.storage.history import Game, History
from swapsolve.storage.record import GameRecord

State = TypeVar("State")


class Dealer(Generic[State]):
    def __init__(
        self, rules: Game[State], mode: Mode, lay_out: Callable[[History[State]], None]
    ) -> None:
        self._rules = rules
        self._mode = mode
        self._host = mode.host
        self._games = mode.host.profile.games
        self._lay_out = lay_out
        #: The game that the present one put away, if dealing gives a new game each time.
        self.last_game: GameRecord | None = None

    def open(self) -> None:
        mode = self._mode
        if mode.linked:
            self._open_linked(mode.linked)
        elif mode.opens is Opens.NEW:
            self.deal()
        else:
            history = self._host.resume(self._rules, mode.slot)
            shows_finished = mode.opens is Opens.LAST or self._host.route.asks_for_last_game
            if history and (shows_finished or not self._rules.is_over(history.state)):
                self._take_up(history)
            else:
                mode.deal(self._begin)

    def deal(self) -> None:
        """Unlike Restart this begins a new game, so earlier hints no longer cost a star."""
        self._mode.deal(self.begin)

    def begin(self, opening: Opening) -> None:
        """Start a game. The one that was in the slot is put away, not lost."""
        self._mode.linked = None
        self._mode.keep_address(is_over=False)
        self._begin(opening)

    def bring_back(self) -> None:
        history = self.last_game and self._bring_out(self.last_game)
        if not history:
            raise Refusal(_("The last game is no longer kept."))
        self._mode.linked = None
        self._host.app.set_link(last_game_link(self._mode.link))
        self._take_up(history)

    def _begin(self, opening: Opening) -> None:
        slot, link = self._mode.slot, self._mode.link
        self._take_up(
            self._host.begin(self._rules, slot, opening.deal, link=link, notes=opening.notes)
        )

    def _open_linked(self, opening: Opening) -> None:
        words = [value for value in opening.deal.values() if isinstance(value, str)]
        alike = self._games.newest_first(self._mode.slot, holding=words)
        record = next((game for game in alike if game.deal == opening.deal), None)
        if history := record and self._bring_out(record):
            self._take_up(history)
        else:
            self._begin(opening)

    def _bring_out(self, wanted: GameRecord) -> History[State] | None:
        """Put an earlier game in play, leaving a way back to the one that was there."""
        front = next(self._games.newest_first(self._mode.slot), None)
        # Read afresh, as another tab may have played on.
        record = self._games.fresh(wanted)
        if record and front and record.id != front.id:
            # A game with no moves needs no way back.
            (self._games.bring_out if front.moves else self._games.bring_to_front)(record)
        history = self._host.resume(self._rules, self._mode.slot, looking=True)
        return history if history and history.record.id == wanted.id else None

    def _take_up(self, history: History[State]) -> None:
        replaced = "" if self._mode.repeats else history.record.replaced
        self.last_game = self._games.get(self._mode.slot, replaced) if replaced else None
        self._lay_out(history)

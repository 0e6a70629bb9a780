"""Tables that deal one game after another, and the wait while the worker finds the next."""

from htpy import Node, div, p

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import last_game_link
from swapsolve.storage.record import GameRecord
from swapsolve.web.shapes.pieces import card_board
from swapsolve.web.shapes.table.picks import Picks
from swapsolve.web.shapes.table.screen import Table
from swapsolve.web.shapes.table.sitting import Opening, Seat, Sitting
from swapsolve.web.shapes.table.words import Message
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import link_button, menu_item

_BRING_BACK = "Back to the last game"


class RedealingTable(Table):
    """A new game puts the last one away, from where it can be brought back."""

    keeps_finished_game = False

    def sit_down(self, sitting: Sitting) -> None:
        super().sit_down(sitting)
        last = None if sitting.history.record.moves else self._last_game()
        self._put_away_unfinished_game = bool(last and last.moves and not last.over)

    @property
    def is_untouched(self) -> bool:
        return self.picks == Picks() and not self.history.record.moves

    def prompt(self) -> Message:
        if self.is_untouched and self._put_away_unfinished_game:
            return Message("A new game.", offer=(_BRING_BACK, "bring_back"))
        return super().prompt()

    def menu(self) -> Node:
        has_last = bool(self.history.record.replaced)
        bring_back = menu_item(_BRING_BACK, act("bring_back"), "undo") if has_last else None
        return [bring_back, super().menu()]

    def on_new_game(self) -> None:
        self.deal()

    def on_bring_back(self) -> None:
        last = self._last_game()
        if last is None:
            raise Refusal("The last game is no longer kept.")
        self.bring_out(last)
        self.app.go(last_game_link(self.seat().link), replace=True)

    def bring_out(self, wanted: GameRecord) -> None:
        """Put an earlier game on the table, leaving a way back to the one that was there."""
        games = self.profile.games
        in_play = games.latest(self.seat().slot)[0]
        if in_play.id != wanted.id:
            # A game with no moves needs no way back.
            (games.bring_out if in_play.moves else games.bring_to_front)(wanted)

    def _last_game(self) -> GameRecord | None:
        games = self.profile.games.latest(self.seat().slot)
        return next((game for game in games if game.id == self.history.record.replaced), None)


class Shuffling(Screen):
    """Stands in for a table until its deal is found. A subclass asks for it, and calls `sit_at`."""

    layout = "table"
    _problem = ""

    def sit_at(self, seat: Seat, opening: Opening) -> None:
        Sitting.begin(self, seat, opening)
        self.app.go(seat.link, replace=True)

    def refused(self, refusal: Refusal) -> None:
        self._problem = str(refusal)
        self.say(self._problem)

    def view(self) -> Node:
        if self._problem:
            way_on = link_button("Choose a game", self.parent, kind="primary")
            return div(".shapes-waiting")[p(".problem")[self._problem], way_on]
        return div(".shapes-waiting", role="status")[card_board("TSC"), p(".lead")["Shuffling…"]]

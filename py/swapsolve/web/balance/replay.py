"""A finished game played again move by move, or the same puzzle as a teacher would do it."""

from collections.abc import Callable

from htpy import Node, div

from swapsolve.balance.rules.game import State, lean
from swapsolve.balance.solver.hints import follow_hints
from swapsolve.core.messages import _
from swapsolve.play.balance.controller import BalanceController
from swapsolve.play.balance.words import shown
from swapsolve.web.balance.cards import style_of
from swapsolve.web.balance.pieces import plain_scale
from swapsolve.web.play.replay import replay_controls
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices

_WAYS = {"own": _("Your way"), "taught": _("A teacher’s way")}


class Replay:
    def __init__(self, game: BalanceController) -> None:
        self._game = game
        self.won = game.state
        self.replay_way("own")

    @property
    def state(self) -> State:
        return self._states[self._at]

    def replay_way(self, way: str) -> None:
        played = self._game.history.states
        self._way, self._at = way, 0
        self._states = played if way == "own" else follow_hints(played[0])
        self._game.app.focus("replay-on")

    def replay_step(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._states) - 1))
        self._game.app.announce(shown(self.state.working[-1].text, self._game.shapes))

    def view(self, close: Callable[[], None]) -> Node:
        position, last = self.state.position, len(self._states) - 1
        done = button(_("Done"), act(close), id="replay-done")
        tips = lean(position.scale, self.state.deal) if position.waiting or position.claim else 0
        return [
            div(".balance-ways")[choices(_("Replay"), _WAYS, self._way, self.replay_way)],
            plain_scale(position.scale, style_of(self._game), tips),
            div(".balance-dock")[replay_controls(self._at, last, self.replay_step, done)],
        ]

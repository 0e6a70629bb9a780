"""The base of every screen: it holds screen state, takes actions and says what to draw."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar, TypeVarTuple

from htpy import Node

from swapsolve.core.messages import Words, is_right_to_left
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route
from swapsolve.core.saved import JsonObject
from swapsolve.play.host import BACKSTAGE
from swapsolve.storage.history import Game, History
from swapsolve.web.device import Cancel
from swapsolve.web.shell.app import App
from swapsolve.web.shell.forms import KeptForm

State = TypeVar("State")
Result = TypeVar("Result")
Args = TypeVarTuple("Args")


def _unseen(step: Callable[[], None]) -> str:
    step()
    return BACKSTAGE


class Key(NamedTuple):
    """A keyboard shortcut. `key` is as KeyboardEvent.key has it, with letters in lower case."""

    key: str
    does: Words
    action: Callable[[], object]

    @property
    def to_press(self) -> str:
        """Back and Next change places on a page that runs right to left, and so do their keys."""
        turned = {"ArrowLeft": "ArrowRight", "ArrowRight": "ArrowLeft"}
        return turned.get(self.key, self.key) if is_right_to_left() else self.key


class Screen:
    """A button made with `act(self.pick, 3)` calls `self.pick(3)`, and the page is then redrawn.

    An action may raise Refusal, whose reason is shown to the player.
    """

    title: Words = ""
    #: Where the back button in the bar leads.
    parent = "#/"
    #: Whether it leads to wherever the player came from instead, if that is known.
    goes_back = False
    #: A "page" scrolls and has a reading width; a "table" fills the window.
    layout: Literal["page", "table"] = "page"
    keys: tuple[Key, ...] = ()

    def __init__(self, app: App, route: Route) -> None:
        self.app = app
        self.route = route
        self.profile = app.profiles.current
        self.random = app.random
        #: What is typed in each named input. Draw inputs from it, or a redraw will empty them.
        self.fields: dict[str, str] = {}
        self.form = KeptForm(app.tab, self.profile.id, self.fields)
        self._history: History[Any] | None = None
        self._pending: dict[str, Cancel] = {}

    # What a screen overrides.

    def open(self) -> None:
        """Set up the state. A Refusal here, as for a bad link, is shown in place of the screen."""

    def view(self) -> Node:
        raise NotImplementedError

    def toolbar(self) -> Node:
        """A few small things for the bar at the top."""
        return None

    def menu(self) -> Node:
        """Rows made with `menu_item`, for the bar's menu."""
        return None

    def refused(self, refusal: Refusal) -> None:
        self.app.sound("wrong")
        self.app.notify(refusal.reason, tone="problem")

    def dropped(self, piece: str, place: str) -> None:
        """An element marked data-drag was let go on one marked data-drop."""

    def hidden(self) -> None:
        """The screen is being left, or its tab has gone out of sight."""

    def shown(self) -> None:
        """The tab is in sight again."""

    # Saved games.

    def resume(
        self, game: Game[State], slot: str, *, looking: bool = False
    ) -> History[State] | None:
        """A screen that only shows games is always `looking`; a table is if its link says so."""
        looking = looking or self.route.asks_for_last_game
        self._history = History.resume(self.profile.games, game, slot, looking=looking)
        return self._history

    def begin(
        self,
        game: Game[State],
        slot: str,
        deal: JsonObject,
        *,
        link: str,
        notes: JsonObject | None = None,
    ) -> History[State]:
        """Start and save a game. `link` leads back to it from the home screen."""
        self._history = History.begin(self.profile.games, game, slot, deal, link=link, notes=notes)
        return self._history

    @property
    def outdated(self) -> bool:
        """Whether another tab has moved on with this screen's game."""
        return self._history is not None and self._history.outdated

    # Work for later. A second call under one key replaces the first; leaving drops them all.

    def ask(
        self,
        function: Callable[[*Args], Result],
        *args: *Args,
        then: Callable[[Result], None],
        otherwise: Callable[[Refusal], None] | None = None,
        key: str = "answer",
    ) -> None:
        """Run a top-level function in the worker. Call `forget` when the question has gone.

        A job that is refused goes to `otherwise`, or else to `refused`.
        """
        self.forget(key)

        def take(result: Callable[[], Result]) -> None:
            try:
                answer = result()
            except Refusal as refusal:
                (otherwise or self.refused)(refusal)
            else:
                then(answer)

        def deliver(result: Callable[[], Result]) -> None:
            self._resolve(key, lambda: take(result))

        self._pending[key] = self.app.ask(function, args, deliver)

    def load(self, pack: str, then: Callable[[], None]) -> None:
        """As `App.load`, but `then` is dropped if this screen has been left."""
        wanted = [then]
        self.forget(pack)
        self._pending[pack] = wanted.clear

        def arrived() -> None:
            if wanted:
                del self._pending[pack]
                then()

        self.app.load(pack, arrived)

    def after(self, seconds: float, then: Callable[[], None], key: str = "timer") -> None:
        self.forget(key)
        self._pending[key] = self.app.device.after(seconds, lambda: self._resolve(key, then))

    def hold(self, key: str, release: Cancel) -> None:
        """For something that must not outlive the screen, such as the camera."""
        self.forget(key)
        self._pending[key] = release

    def waiting(self, key: str = "answer") -> bool:
        return key in self._pending

    def forget(self, *keys: str) -> None:
        """Drop the answers and timers under these keys, or all of them."""
        for key in keys or list(self._pending):
            if cancel := self._pending.pop(key, None):
                cancel()

    def _resolve(self, key: str, then: Callable[[], None]) -> None:
        self._pending.pop(key, None)
        # A tab that is behind stays still until it is looked at again.
        if not self.outdated:
            self.app.run(partial(_unseen, then) if key == BACKSTAGE else then)

    def set_title(self, title: Words) -> None:
        self.title = title

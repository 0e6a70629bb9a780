"""What a controller or a mode needs from the screen that it runs on."""

from collections.abc import Callable
from random import Random
from typing import Literal, Protocol, TypeVar, TypeVarTuple

from swapsolve.core.messages import Words
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route
from swapsolve.core.saved import JsonObject
from swapsolve.play.preferences import Preferences
from swapsolve.storage.history import Game, History
from swapsolve.storage.profile import Profile

State = TypeVar("State")
Answer = TypeVar("Answer")
Args = TypeVarTuple("Args")

Sound = Literal["tap", "move", "wrong", "win", "tick"]


class Clock(Protocol):
    def now(self) -> float:
        """The date in seconds, which anyone can set forward or back."""

    def steady_now(self) -> float:
        """Seconds since the page opened."""


#: The key for work that changes nothing on the page, so that no redraw follows it.
BACKSTAGE = "backstage"


class Services(Protocol):
    """The app, as far as play uses it."""

    link: str
    preferences: Preferences

    @property
    def device(self) -> Clock: ...

    @property
    def has_worker(self) -> bool: ...

    def today(self) -> str: ...

    def set_link(self, link: str) -> None: ...

    def focus(self, element_id: str) -> None: ...

    def notify(self, text: Words) -> None: ...

    def announce(self, text: Words) -> None: ...

    def say(self, text: Words, *, aloud: bool | None = None) -> None: ...

    def read_aloud(self, text: Words) -> None: ...

    def sound(self, sound: Sound) -> None: ...


class Host(Protocol):
    route: Route
    profile: Profile
    random: Random

    @property
    def app(self) -> Services: ...

    def set_title(self, title: Words) -> None: ...

    def resume(
        self, game: Game[State], slot: str, *, looking: bool = False
    ) -> History[State] | None: ...

    def begin(
        self,
        game: Game[State],
        slot: str,
        deal: JsonObject,
        *,
        link: str,
        notes: JsonObject | None = None,
    ) -> History[State]: ...

    def ask(
        self,
        function: Callable[[*Args], Answer],
        *args: *Args,
        then: Callable[[Answer], None],
        otherwise: Callable[[Refusal], None] | None = None,
        key: str = "answer",
    ) -> None: ...

    def after(self, seconds: float, then: Callable[[], None], key: str = "timer") -> None: ...

    def hold(self, key: str, release: Callable[[], None]) -> None: ...

    def waiting(self, key: str = "answer") -> bool: ...

    def forget(self, *keys: str) -> None: ...

"""A mode says which game comes to the table, where it is saved, and what follows it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from swapsolve.core.messages import Words, _
from swapsolve.core.route import last_game_link
from swapsolve.core.saved import JsonObject
from swapsolve.play.host import Host
from swapsolve.play.stars import Result
from swapsolve.storage.history import History


class Opening(NamedTuple):
    """All that a new game starts with."""

    deal: JsonObject
    #: Made with `Note.holding`.
    notes: JsonObject | None = None


#: Takes an opening once there is one, which may be after the worker has made it.
Dealt = Callable[[Opening], None]
#: Ask the worker for a deal under this key, and the table shows that it is waiting.
DEALING = "dealing"


class WayOn(NamedTuple):
    """A button at a game's end. It follows its link, or lays out its opening, or deals again."""

    label: Words
    link: str = ""
    opening: Opening | None = None


NEXT_PUZZLE = WayOn(_("Next puzzle"))


class Purpose(Enum):
    """Why a game is played, which settles what help is given."""

    PLAY = auto()
    #: A lesson that had been solved before, so the guiding hand does not lead it again.
    REVISION = auto()
    #: There is one go at each answer, which the hand must not give away.
    TEST = auto()
    #: A test with no hints, and no way back to the last puzzle.
    RACE = auto()
    #: A test that a teacher has set, who is there to be asked for help.
    CLASS_WORK = auto()


class Opens(Enum):
    """Which game a mode's link brings to the table. A reload always keeps the one that is there."""

    LAST = auto()
    #: The last if it is not over, and else a new one.
    UNFINISHED = auto()
    NEW = auto()


class Mode:
    purpose = Purpose.PLAY
    opens = Opens.LAST
    #: The very deal that the link names, if it does. Opening the link again carries on with it.
    linked: Opening | None = None
    #: Whether dealing again gives the same puzzle.
    repeats = True
    #: Where the back button leads.
    parent = "#/"
    #: Words above the table until the first move, such as a lesson's idea.
    intro: Words = ""
    #: Whether cards are shown as letters whatever the setting, as in the algebra chapters.
    always_letters = False
    #: Where the stars of a solved puzzle are kept, if they are: a group, and a name in it.
    stars_at: tuple[str, str] | None = None

    def __init__(self, host: Host, title: Words, slot: str, link: str, *ways_on: WayOn) -> None:
        self.host = host
        self.title = title
        self.slot = slot
        #: Opens the slot.
        self.link = link
        self._ways_on = ways_on

    @property
    def offers_extras(self) -> bool:
        """Whether the deal's link, the best win and the player's own shortcuts are on offer."""
        return self.purpose is not Purpose.CLASS_WORK

    def deal(self, then: Dealt) -> None:
        raise NotImplementedError

    def finished(self, result: Result, history: History[Any]) -> None:
        """Record a game that is over. It may be called more than once for one game."""
        if result.solved and self.stars_at:
            self.host.profile.award(*self.stars_at, int(result.stars))

    def going_back(self, history: History[Any], to_start: bool) -> None:
        """The player is about to undo, or to restart."""

    def left(self) -> None:
        """The table is being left, or has gone out of sight."""

    def returned(self) -> None:
        """The table is in sight again."""

    def ways_on(self) -> list[WayOn]:
        """The first is the main one."""
        return list(self._ways_on)

    @property
    def shows_way_on(self) -> bool:
        """Whether the guiding hand points at the main way on."""
        return False

    def praise(self) -> Words:
        """A line for the end of a game, such as a streak."""
        return ""

    def keep_address(self, is_over: bool) -> None:
        """Make a reload come back to this game: after midnight, say, or once it is won."""
        link = last_game_link(self.link) if is_over and self.opens is not Opens.LAST else self.link
        if not self.linked and self.host.app.link != link:
            self.host.app.set_link(link)


class Linked(Mode):
    """One puzzle, which its link holds whole."""

    def __init__(
        self, host: Host, title: Words, slot: str, link: str, deal: JsonObject, way_on: WayOn
    ) -> None:
        super().__init__(host, title, slot, link, way_on)
        self.linked = self._opening = Opening(deal)

    def deal(self, then: Dealt) -> None:
        then(self._opening)

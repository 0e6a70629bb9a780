"""One player's progress. Each call reads what is stored now, so tabs see each other's work."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from swapsolve.core.saved import is_showable
from swapsolve.storage.copies import Copy, changed, read_copies, seen_by_any
from swapsolve.storage.documents import Documents
from swapsolve.storage.games import Games
from swapsolve.storage.shelf import Shelf, ShelfFormat
from swapsolve.storage.totals import Totals

T = TypeVar("T")

DEFAULT_NAME = "Player"
PICTURES = ("cat", "bear", "rabbit", "frog", "owl", "fox", "mouse", "pig", "chick", "robot")


class Setting(NamedTuple, Generic[T]):
    """A JSON value that a player has chosen or reached."""

    name: str
    default: T
    #: Of values set apart on two devices the later stands or, given this, the one it ranks highest.
    progress: Callable[[T], float] = lambda _value: 0


class Profile:
    def __init__(self, documents: Documents, profile_id: str) -> None:
        self.id = profile_id
        self.prefix = f"p:{profile_id}:"
        self.documents = documents
        self.totals = Totals(documents, profile_id)
        self.games = Games(documents, self.prefix, self.totals)

    # Who it is.

    @property
    def name(self) -> str:
        """As shown on this device, where a namesake may have made it "Sam (2)"."""
        about = self._about()
        names = (about.get("shown_as"), about.get("name"))
        sound = (name for name in names if name and isinstance(name, str) and is_showable(name))
        return next(sound, DEFAULT_NAME)

    @property
    def picture(self) -> str:
        picture = self._about().get("picture")
        return str(picture) if picture in PICTURES else PICTURES[0]

    @property
    def exists(self) -> bool:
        return self.documents.exists(self.prefix + "player")

    @property
    def is_active(self) -> bool:
        """Neither deleted nor erased."""
        return self.exists and not self._about().get("deleted")

    @property
    def is_blank(self) -> bool:
        """Whether nobody has named it, or saved anything in it."""
        is_unnamed = (self.name, self.picture) == (DEFAULT_NAME, PICTURES[0])
        return is_unnamed and self.documents.names(self.prefix) == [self.prefix + "player"]

    def describe(self, **fields: object) -> None:
        self.documents.save_fields(self.prefix + "player", **fields)

    # What it holds.

    def setting(self, setting: Setting[T]) -> T:
        """The saved value, or the default if there is none of the default's type."""
        saved = (copy.data for copy in self._copies(setting.name))
        values = [value for value in saved if isinstance(value, type(setting.default))]
        return max(values, key=setting.progress, default=setting.default)

    def set_setting(self, setting: Setting[T], value: T) -> None:
        seen = seen_by_any(copy.seen for copy in self._copies(setting.name))
        copy = Copy(changed(seen, self.documents.device_id, self.documents.now()), value)
        self.documents.save(self.prefix + "settings", {setting.name: [copy.to_json()]})

    def total(self, name: str) -> int:
        return self.totals.all().get(name, 0)

    def add(self, name: str, amount: int = 1) -> None:
        """Add to a total for good. For what an undo takes back, see `History.count_as`."""
        self.totals.add({name: amount})

    def stars(self, group: str) -> dict[str, int]:
        """What each puzzle of a group has earned, one bit for each kind of star."""
        return self.documents.load(f"{self.prefix}stars:{group}")

    def award(self, group: str, puzzle: str, bits: int) -> None:
        self.documents.save(f"{self.prefix}stars:{group}", {puzzle: bits})

    def shelf(self, saved_as: ShelfFormat[T]) -> Shelf[T]:
        return Shelf(self.documents, f"{self.prefix}kept:{saved_as.name}:", saved_as)

    def _about(self) -> dict[str, object]:
        return self.documents.fields(self.prefix + "player")

    def _copies(self, setting: str) -> list[Copy]:
        return read_copies(self.documents.load(self.prefix + "settings").get(setting, []))

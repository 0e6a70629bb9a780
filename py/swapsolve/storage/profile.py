"""One player's progress.

Each change reads the stored document afresh, so two tabs add to each other's work. Totals and
stars only grow, so two devices can be merged in any order, any number of times.
"""

from typing import NamedTuple, TypeVar

from swapsolve.core.saved import JsonObject, checked, read, read_dict
from swapsolve.storage.games import Games
from swapsolve.storage.names import clean_name
from swapsolve.storage.shelf import Shelf
from swapsolve.storage.surroundings import Surroundings

Setting = TypeVar("Setting")

DEFAULT_NAME = "Player"
PICTURES = ("cat", "bear", "rabbit", "frog", "owl", "fox", "mouse", "pig", "chick", "robot")


class Badge(NamedTuple):
    """How a profile is shown in the list."""

    name: str = DEFAULT_NAME
    picture: str = PICTURES[0]
    deleted: bool = False

    @classmethod
    def from_json(cls, data: JsonObject) -> "Badge":
        picture = read(data, "picture", str)
        return cls(
            clean_name(read(data, "name", str)),
            picture if picture in PICTURES else PICTURES[0],
            read(data, "deleted", bool, False),
        )


def parse_totals(data: JsonObject) -> dict[str, dict[str, int]]:
    """Each total, as the share that each device has added."""
    return {name: read_dict(data, name, int) for name in data}


def parse_stars(data: JsonObject) -> dict[str, int]:
    return {puzzle: checked(bits, int, "stars") for puzzle, bits in data.items()}


class Profile:
    def __init__(self, around: Surroundings, profile_id: str, device_id: str) -> None:
        self.id = profile_id
        self.prefix = f"p:{profile_id}:"
        self.games = Games(around, self.prefix + "game:")
        self._vault = around.vault
        self._share = f"{device_id}.{profile_id}"

    @property
    def badge(self) -> Badge:
        return self._vault.load(self.prefix + "badge", Badge.from_json) or Badge()

    @badge.setter
    def badge(self, badge: Badge) -> None:
        self._vault.save(self.prefix + "badge", badge._asdict())

    @property
    def is_blank(self) -> bool:
        """Whether nobody has named it, or saved anything in it."""
        return self.badge == Badge() and self._vault.names(self.prefix) == [self.prefix + "badge"]

    def setting(self, name: str, default: Setting) -> Setting:
        """A saved JSON value, or the default if there is none of the default's type."""
        value = self._settings().get(name)
        return value if isinstance(value, type(default)) else default

    def set_setting(self, name: str, value: object) -> None:
        self._vault.save(self.prefix + "settings", {**self._settings(), name: value})

    def total(self, name: str) -> int:
        return sum(self._totals().get(name, {}).values())

    def add(self, name: str, amount: int = 1) -> None:
        """Add to a total, such as "shapes.wins". Totals never go down."""
        totals = self._totals()
        shares = totals.setdefault(name, {})
        shares[self._share] = shares.get(self._share, 0) + max(amount, 0)
        self._vault.save(self.prefix + "totals", totals)

    def stars(self, group: str) -> dict[str, int]:
        """What each puzzle of a group has earned, one bit for each kind of star."""
        return self._vault.load(f"{self.prefix}stars:{group}", parse_stars) or {}

    def award(self, group: str, puzzle: str, bits: int) -> None:
        stars = self.stars(group)
        stars[puzzle] = stars.get(puzzle, 0) | bits
        self._vault.save(f"{self.prefix}stars:{group}", stars)

    def shelf(self, kind: str) -> Shelf:
        return Shelf(self._vault, f"{self.prefix}shelf:{kind}:")

    def _settings(self) -> JsonObject:
        return self._vault.load(self.prefix + "settings", dict) or {}

    def _totals(self) -> dict[str, dict[str, int]]:
        return self._vault.load(self.prefix + "totals", parse_totals) or {}
